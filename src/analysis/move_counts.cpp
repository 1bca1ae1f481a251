#include "analysis/move_counts.hpp"

#include <vector>

#include "analysis/ice_search.hpp"
#include "analysis/walk_sweep.hpp"

namespace waygrid {

Counts moves_from_starts(const FlatMap& map, const FireTimes& fire, const Query& query) {
  const auto* walk = std::get_if<Walk>(&query.rules);
  if (walk == nullptr) return reach_on_ice(map, query, AtGoals::PlayOn).moves;
  return walking_moves(map, fire, map.spots_of(query.starts), walk->breaks);
}

Counts moves_to_win(const FlatMap& map, const Query& query) {
  const auto* walk = std::get_if<Walk>(&query.rules);
  if (walk == nullptr) return wins_on_ice(map, query).moves;

  // A walk breaks the same walls backwards as forwards.
  std::vector<Spot> ends;
  for (Spot spot = 0; spot < map.size(); ++spot) {
    if (!map.is_outside(spot) && map.finishes(spot) != 0) ends.push_back(spot);
  }
  Counts moves = walking_moves(map, FireTimes(), ends, walk->breaks);
  for (Spot spot = 0; spot < map.size(); ++spot) {
    if (moves[spot] == kNoCount) continue;
    moves[spot] = map.is_wall(spot) ? kNoCount : moves[spot] + map.moves_to_finish();
  }
  return moves;
}

}  // namespace waygrid
