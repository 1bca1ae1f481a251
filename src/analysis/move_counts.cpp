#include "analysis/move_counts.hpp"

#include "analysis/ice_search.hpp"
#include "analysis/walk_sweep.hpp"

namespace waygrid::detail {

Counts moves_from_starts(const FlatMap& map, const FireTimes& fire, const Query& query) {
  const auto* walk = std::get_if<Walk>(&query.rules);
  if (walk == nullptr) return reach_on_ice(map, query, AtGoals::PlayOn).moves;
  return walking_moves(map, fire, map.spots_of(query.starts), walk->breaks);
}

Counts moves_to_win(const FlatMap& map, const Query& query) {
  const auto* walk = std::get_if<Walk>(&query.rules);
  if (walk == nullptr) return wins_on_ice(map, query).moves;

  // A walk breaks the same walls backwards as forwards.
  Counts moves = walking_moves(map, FireTimes(), map.winning_spots(), walk->breaks);
  for (Spot spot = 0; spot < map.size(); ++spot) {
    if (moves[spot] == kNoCount) continue;
    moves[spot] = map.is_wall(spot) ? kNoCount : moves[spot] + map.moves_to_finish();
  }
  return moves;
}

}  // namespace waygrid::detail
