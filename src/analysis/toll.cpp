#include "analysis/toll.hpp"

#include <algorithm>
#include <queue>

namespace waygrid::detail {

// Dijkstra's search. A step costs one of two amounts, so a queue for each stays in order by itself,
// and since the amount depends only on the spot stepped to, the first way to a spot is the best.
Counts least_tolls(const FlatMap& map, Toll toll, const Counts& reach) {
  Counts tolls(map.size(), kNoCount);
  std::queue<Spot> floors;
  std::queue<Spot> walls;
  const auto arrive = [&](Spot spot, std::uint64_t paid) {
    const bool is_wall = map.is_wall(spot);
    if (tolls[spot] != kNoCount || !(is_wall || map.is_floor(spot))) return;
    if (!reach.empty() && reach[spot] == kNoCount) return;
    tolls[spot] = static_cast<Count>(
        std::min<std::uint64_t>(paid + (is_wall ? toll.per_wall : 0), kNoCount - 1));
    (is_wall ? walls : floors).push(spot);
  };
  for (const Spot end : map.winning_spots()) arrive(end, 0);
  while (!floors.empty() || !walls.empty()) {
    const bool wall_is_next =
        floors.empty() || (!walls.empty() && tolls[walls.front()] < tolls[floors.front()]);
    std::queue<Spot>& queue = wall_is_next ? walls : floors;
    const Spot from = queue.front();
    queue.pop();
    for (const Spot step : map.steps()) arrive(from + step, tolls[from] + toll.per_move);
  }
  return tolls;
}

}  // namespace waygrid::detail
