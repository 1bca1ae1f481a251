#include "waygrid/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/fire_times.hpp"
#include "analysis/questions.hpp"
#include "text/messages.hpp"
#include "waygrid/solver.hpp"

namespace waygrid {

using namespace detail;

namespace {

bool every_start_burns(const Grid& grid, const Query& query) {
  const FlatMap map(grid, query);
  const FireTimes fire(map, query);
  return std::all_of(query.starts.begin(), query.starts.end(), [&](Cell start) {
    return fire.is_alight(map.spot_of(start), fire.spreads_by(0));
  });
}

std::string why_no_route(const Grid& grid, const Query& query) {
  if (query.goals.empty() && !query.to_edge) return "there is no goal";
  if (std::holds_alternative<Slide>(query.rules)) {
    return "no slide that can be made stops on a goal";
  }
  if (std::holds_alternative<Skate>(query.rules)) return "walls close off every way";

  Query without_fire = query;
  without_fire.fires.clear();
  const std::optional<std::int64_t> walls = fewest_breaks(grid, without_fire);
  if (!walls) return "bedrock or pits close off every way";
  if (const std::int64_t budget = std::get<Walk>(query.rules).breaks; *walls > budget) {
    return fmt::format("every way goes through at least {}, and {} may be broken",
                       counted(*walls, "wall"),
                       budget == 0 ? "none" : fmt::format("only {}", budget));
  }
  return every_start_burns(grid, query) ? "the start burns before the first move"
                                        : "the fire cuts off every way";
}

}  // namespace

Report report(const Grid& grid, const Query& query) {
  Report found;
  bool may_win = true;
  if (const auto* walk = std::get_if<Walk>(&query.rules)) {
    found.fewest_breaks = fewest_breaks(grid, query);
    if (found.fewest_breaks) {
      found.moves_by_breaks = moves_by_breaks(grid, query, *found.fewest_breaks);
    }
    may_win = found.fewest_breaks && *found.fewest_breaks <= walk->breaks;
  }
  if (may_win) found.route = Solver().route(grid, query);
  if (found.route) {
    found.unique = has_unique_route(grid, query);
  } else {
    found.why = why_no_route(grid, query);
    found.nearest = nearest_reachable(grid, query);
  }
  if (!query.fires.empty()) {
    found.any_wait_wins = any_wait_wins(grid, query);
    if (!found.any_wait_wins) found.latest_start = latest_start(grid, query);
  }
  if (std::holds_alternative<Slide>(query.rules)) {
    found.stuck = stuck_cells(grid, query);
    found.touched = touched_count(grid, query);
  }
  return found;
}

}  // namespace waygrid
