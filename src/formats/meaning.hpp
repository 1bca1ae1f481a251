// What a symbol, a number, a colour or a tile stands for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/messages.hpp"
#include "waygrid/grid.hpp"

namespace waygrid::detail {

enum class Role : std::uint8_t { None, Start, Goal, Fire };

/// The cost of a meaning that ends in a bare `cost`, until it is known which number it is for.
constexpr std::int32_t kOwnNumber = 0;

struct Meaning {
  Terrain terrain = Terrain::Floor;
  Role role = Role::None;
  PuzzleCell puzzle{};
  std::int32_t cost = 1;  ///< Or `kOwnNumber`.

  friend bool operator==(const Meaning&, const Meaning&) = default;
};

/// The two meanings that readers may write straight into the bit planes.
constexpr Meaning kPlainFloor{Terrain::Floor};
constexpr Meaning kPlainWall{Terrain::Wall};

/// Reads the right side of a legend's entry. Throws `Error`, with no position.
Meaning parse_meaning(std::string_view text);

/// The meaning for a cell that holds `word`. Empty if it should be its own cost, and cannot be.
std::optional<Meaning> for_number(Meaning meaning, std::string_view word);

/// What `parse_meaning` reads as this meaning.
std::string to_string(const Meaning& meaning);

}  // namespace waygrid::detail
