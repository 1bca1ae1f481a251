// Searches under `Slide` and `Skate` that cross each cell once in each direction.
//
// A skater who slides away and back stops beside the block that the first kick grew. So skating is
// sliding on the original map, plus a step to a neighbour for two moves, and the shortest routes of
// the two match one for one.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/flat_map.hpp"

namespace waygrid::detail {

enum class AtGoals { PlayOn, Stop };

struct IceReach {
  Counts moves;          ///< The fewest moves from a start to stand on each spot.
  std::int64_t touched;  ///< How many cells those and all other moves pass over or stop on.
};

IceReach reach_on_ice(const FlatMap& map, const Query& query, AtGoals at_goals);

struct IceWins {
  Counts moves;                      ///< The fewest moves to win from each spot.
  std::vector<std::uint8_t> routes;  ///< How many routes do that: 0, 1, or 2 for more.
};

IceWins wins_on_ice(const FlatMap& map, const Query& query);

}  // namespace waygrid::detail
