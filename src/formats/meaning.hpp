// What a symbol, a number, a colour or a tile stands for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "waygrid/grid.hpp"

namespace waygrid::detail {

enum class Role : std::uint8_t { None, Start, Goal, Fire };

struct Meaning {
  Terrain terrain = Terrain::Floor;
  Role role = Role::None;

  friend bool operator==(const Meaning&, const Meaning&) = default;
};

/// The two meanings that readers may write straight into the bit planes.
constexpr Meaning kPlainFloor{Terrain::Floor};
constexpr Meaning kPlainWall{Terrain::Wall};

/// Reads the right side of a legend's entry. Throws `Error`, with no position.
Meaning parse_meaning(std::string_view text);

/// What `parse_meaning` reads as this meaning.
std::string to_string(const Meaning& meaning);

}  // namespace waygrid::detail
