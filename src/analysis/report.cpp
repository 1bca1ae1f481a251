#include "waygrid/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/questions.hpp"
#include "analysis/reach.hpp"
#include "text/messages.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {
namespace {

bool every_start_burns(const Task& task) {
  const FireTimes fire(task);
  return std::all_of(task.query.starts.begin(), task.query.starts.end(),
                     [&](Cell start) { return fire.is_alight(start, 0); });
}

std::string why_no_route(const Task& task, const Report& found) {
  if (!task.has_goal()) return "there is no goal";
  if (task.rules.slides()) return "no slide that can be made stops on a goal";
  if (task.rules.skates()) return "walls close off every way";

  const std::optional<std::int64_t> walls =
      task.query.fires.empty() ? found.fewest_breaks : fewest_breaks_without_fire(task);
  if (!walls) return "bedrock or pits close off every way";
  if (const std::int64_t budget = task.rules.walk.breaks; *walls > budget) {
    return fmt::format("every way goes through at least {}, and {} may be broken",
                       counted(*walls, "wall"),
                       budget == 0 ? "none" : fmt::format("only {}", budget));
  }
  return every_start_burns(task) ? "the start burns before the first move"
                                 : "the fire cuts off every way";
}

}  // namespace

Report report_on(const Task& task, const OnProgress& on_progress) {
  require_small_enough_to_analyse(task.grid);
  Report found;
  bool may_win = true;
  if (task.rules.walks()) {
    found.fewest_breaks = fewest_breaks(task);
    if (found.fewest_breaks) {
      found.moves_by_breaks = moves_by_breaks(task, *found.fewest_breaks, on_progress);
    }
    may_win = found.fewest_breaks && *found.fewest_breaks <= task.rules.walk.breaks;
  }
  if (may_win) found.route = Solver().route(task.grid, task.query);
  if (found.route) {
    found.unique = has_unique_route(task, found.moves_by_breaks);
  } else {
    found.why = why_no_route(task, found);
    found.nearest = nearest_reachable(task);
  }
  if (!task.query.fires.empty()) {
    found.any_wait_wins = any_wait_wins(task);
    if (!found.any_wait_wins) found.latest_start = latest_start(task);
  }
  if (task.rules.slides()) {
    found.stuck = stuck_cells(task);
    found.touched = touched_count(task);
  }
  return found;
}

}  // namespace waygrid::detail

waygrid::Report waygrid::report(const Grid& grid, const Query& query) {
  return detail::report_on(detail::resolve_playable(grid, query));
}
