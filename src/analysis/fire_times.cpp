#include "analysis/fire_times.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace waygrid::detail {

FireTimes::FireTimes(const FlatMap& map, const Query& query) {
  if (query.fires.empty()) return;
  rules_ = std::get<Walk>(query.rules);
  spreads_.assign(map.size(), kNoCount);
  std::vector<Spot> front = map.spots_of(query.fires);
  for (const Spot fire : front) spreads_[fire] = 0;
  for (std::vector<Spot> next; !front.empty(); front.swap(next)) {
    next.clear();
    for (const Spot source : front) {
      for (const Spot step : map.steps()) {
        const Spot spot = source + step;
        if (spreads_[spot] != kNoCount || (rules_.safe_goals && map.is_goal(spot))) continue;
        if (map.is_floor(spot) || map.is_wall(spot)) spreads_[spot] = spreads_[source] + 1;
        if (map.is_floor(spot)) next.push_back(spot);
      }
    }
  }
}

Count FireTimes::spreads_by(Count move) const {
  const std::uint64_t ticks = static_cast<std::uint64_t>(rules_.wait) + move;
  const std::uint64_t spreads = ticks / static_cast<std::uint64_t>(rules_.fire_every);
  return static_cast<Count>(std::min<std::uint64_t>(spreads, kNoCount - 1));
}

double FireTimes::tick(Spot spot) const {
  const Count spreads = spreads_to_reach(spot);
  if (spreads == kNoCount) return std::numeric_limits<double>::quiet_NaN();
  return spreads * static_cast<double>(rules_.fire_every);
}

double FireTimes::margin(Spot spot, Count moves) const {
  const Count spreads = spreads_to_reach(spot);
  if (spreads == kNoCount) return std::numeric_limits<double>::infinity();
  // The wait is taken off in integers, so that a small margin between two huge times is exact.
  const std::int64_t to_next_spread = rules_.fire_every - rules_.wait % rules_.fire_every;
  const std::int64_t further_spreads = spreads - rules_.wait / rules_.fire_every - 1;
  return static_cast<double>(further_spreads) * static_cast<double>(rules_.fire_every) +
         static_cast<double>(to_next_spread - moves);
}

}  // namespace waygrid::detail
