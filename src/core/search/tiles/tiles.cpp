// Puts each question to the walk, or to the search on ice.
#include "core/search/shared/goal_rings.hpp"
#include "core/search/tiles/arrivals.hpp"
#include "core/search/tiles/walk/walk.hpp"

namespace waygrid::detail {
namespace {

Walk rules_for_tiles(const Task& task, std::int64_t breaks) {
  Walk rules = task.rules.walk;
  rules.breaks = breaks;
  rules.safe_goals &= !task.query.to_edge;  // The edge is no cell, and the rim burns as usual.
  return rules;
}

// From the workspace's `sources`, as a leg that has no end.
void walk_everywhere(TileWorkspace& workspace, const Task& task, std::int64_t moves_before,
                     Arrivals& arrivals) {
  const Query no_ends;
  const std::int64_t budget = task.rules.walk.breaks;
  lift_budget_first(budget, [&](std::int64_t breaks) {
    const Leg leg{workspace.sources, 0, {{}, kUnlimited, breaks}, task.query};
    bool is_over_budget = false;
    const auto record = [&](const Front& front) {
      const Bucket& bucket = *front.buckets[0];
      is_over_budget = bucket.highest() > budget;
      for (const Patch& patch : bucket.all().subspan(bucket.of(kFireLayer).size())) {
        if (!arrivals.record(patch.tile, patch.cells, moves_before + front.f_value)) return false;
      }
      return !is_over_budget;
    };
    search_walk(workspace, {.planes = task.planes,
                            .query = no_ends,
                            .rules = rules_for_tiles(task, breaks),
                            .fires = task.query.fires,
                            .leg = &leg,
                            .observer = std::cref(record)});
    if (is_over_budget) arrivals.forget();
    return !is_over_budget;
  });
}

}  // namespace

RouteAnswer route_by_tiles(TileWorkspace& workspace, RouteRequest& request) {
  const Task& task = request.task;
  const Query& query = task.query;
  if (!task.rules.walks()) return route_on_ice(workspace, request);
  const Walk rules = rules_for_tiles(task, request.breaks);
  WalkResult result = walk_near_fires_first(
      workspace, {task.planes, query, rules, query.fires, request.wants_route, &request});
  if (result.gave_up) return {SearchEnd::Declined};
  // It is not said why there is none, so a partial route goes on to try the cells around the goals.
  if (!result.finish) return {SearchEnd::Unreachable};
  const Cost cost{result.finish->moves + (query.to_edge ? 1 : 0)};
  return {SearchEnd::Found, cost, result.finish->breaks, std::move(result.route)};
}

void arrive_from_starts(TileWorkspace& workspace, const Task& task, Arrivals& arrivals) {
  if (!task.rules.walks()) return slide_everywhere(workspace, task, arrivals);
  workspace.sources.clear();
  for (const Cell start : task.query.starts) workspace.sources.push_back({start, 0});
  walk_everywhere(workspace, task, 0, arrivals);
}

void arrive_from_goals(TileWorkspace& workspace, const Task& task, Arrivals& arrivals) {
  const Grid& grid = task.grid;
  workspace.sources.clear();
  for_each_winning_cell(task, task.query.goals, [&](Cell goal) {
    // One step off the map is one move more than reaching its rim.
    const Cell last{std::clamp(goal.row, 0, grid.rows() - 1),
                    std::clamp(goal.col, 0, grid.cols() - 1)};
    const bool is_wall = task.planes.is_wall(last);
    if (is_wall || task.planes.is_open(last)) workspace.sources.push_back({last, is_wall ? 1 : 0});
  });
  walk_everywhere(workspace, task, task.query.to_edge ? 1 : 0, arrivals);
}

}  // namespace waygrid::detail
