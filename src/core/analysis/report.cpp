#include "core/analysis/inquiry.hpp"
#include "core/search/nearest.hpp"

namespace waygrid::detail {
namespace {

std::string what_is_in_the_way(const Task& task, std::optional<std::int64_t> walls) {
  if (!walls) {
    return task.query.avoid.empty() ? "bedrock or pits close off every way"
                                    : "bedrock, pits or avoided cells close off every way";
  }
  const std::int64_t budget = task.rules.walk.breaks;
  return fill_in("every way goes through at least {}, and {} may be broken",
                 counted(*walls, "wall"), budget == 0 ? "none" : fill_in("only {}", budget));
}

std::string why_no_route(Solver& solver, const Task& task, const Report& found) {
  const Query& query = task.query;
  const Walk& walk = task.rules.walk;
  if (!task.has_goal()) return "there is no goal";
  if (query.limit && wins_once(solver, task, [](Query& eased) { eased.limit.reset(); })) {
    return fill_in("every way costs more than {}", *query.limit);
  }
  if (query.need_keys && wins_once(solver, task, [](Query& eased) { eased.need_keys = false; })) {
    return "no way gathers every key";
  }
  if (task.rules.slides()) return "no slide that can be made stops on a goal";
  if (task.rules.skates()) return "walls close off every way";
  if (begin_search(solver, task).next() == nullptr) {
    return fill_in("the start {} before the first move", kBurns.in(query));
  }
  if (takes_breaks(task)) {
    const bool is_calm = query.fires.empty() && !query.limit;
    const auto walls = is_calm ? found.fewest_breaks : fewest_walls_in_the_way(solver, task);
    if (!walls || *walls > walk.breaks) return what_is_in_the_way(task, walls);
  } else if (query.fires.empty() ||
             !wins_once(solver, task, [](Query& eased) { eased.fires.clear(); })) {
    return walk.size == 1 ? "every way is closed off"
                          : fill_in("no way has room for a runner of size {}", walk.size);
  }
  return fill_in("the {} cuts off every way", name_of_fire(query));
}

}  // namespace

Report report_on(Solver& solver, const Grid& grid, const Query& query,
                 const OnProgress& on_progress) {
  Workspace& workspace = workspace_of(solver);
  const InterruptScope scope(workspace.says_stop);
  // Each search below is for the same runner, so this task's view stays.
  const Task task = task_to_analyse(workspace, grid, query);
  Report found;
  bool may_win = true;
  if (takes_breaks(task)) {
    found.fewest_breaks = fewest_breaks(solver, task);
    if (found.fewest_breaks) {
      found.moves_by_breaks = moves_by_breaks(solver, task, *found.fewest_breaks, on_progress);
    }
    may_win = found.fewest_breaks && *found.fewest_breaks <= task.rules.walk.breaks;
  }
  if (may_win || query.partial) found.route = solver.route(grid, query);
  if (found.route && found.route->solved()) {
    found.unique = has_unique_route(solver, task, found.moves_by_breaks);
  } else {
    found.why = why_no_route(solver, task, found);
    found.nearest = found.route ? found.route->end() : nearest_reachable(workspace, task);
  }
  if (!query.fires.empty()) {
    found.any_wait_wins = any_wait_wins(solver, task);
    if (!found.any_wait_wins) found.latest_start = latest_start(solver, task);
  }
  if (task.rules.slides()) {
    found.stuck = stuck_cells(solver, task);
    found.touched = touched_count(solver, task);
  }
  return found;
}

}  // namespace waygrid::detail

waygrid::Report waygrid::Solver::report(const Grid& grid, const Query& query) {
  return detail::report_on(*this, grid, query, {});
}

waygrid::Report waygrid::report(const Grid& grid, const Query& query) {
  return Solver().report(grid, query);
}
