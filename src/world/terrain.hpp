#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "waygrid/grid.hpp"

namespace waygrid::detail {

inline constexpr std::array<Terrain, 5> kTerrains{Terrain::Floor, Terrain::Wall, Terrain::Bedrock,
                                                  Terrain::Rough, Terrain::Pit};

/// Whether a runner can stand there and a fire burn there.
constexpr bool is_standable(Terrain terrain) {
  return terrain == Terrain::Floor || terrain == Terrain::Rough;
}

constexpr bool is_rough_or_pit(Terrain terrain) {
  return terrain == Terrain::Rough || terrain == Terrain::Pit;
}

/// The terrain's symbol in plain text.
constexpr char symbol_of(Terrain terrain) { return ".#X_O"[static_cast<std::size_t>(terrain)]; }

/// The terrain as it is called in a sentence.
constexpr std::string_view name_of(Terrain terrain) {
  constexpr std::array<std::string_view, 5> kNames{"floor", "a wall", "bedrock", "rough floor",
                                                   "a pit"};
  return kNames[static_cast<std::size_t>(terrain)];
}

}  // namespace waygrid::detail
