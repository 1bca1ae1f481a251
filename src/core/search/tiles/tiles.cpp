#include "core/search/tiles/ice/ice.hpp"
#include "core/search/tiles/walk/walk.hpp"

namespace waygrid::detail {

RouteAnswer route_by_tiles(TileWorkspace& workspace, RouteRequest& request) {
  const Task& task = request.task;
  const Query& query = task.query;
  Walk rules = rules_for_tiles(task);
  rules.breaks = request.breaks;
  const WalkResult result =
      task.rules.walks() ? walk_near_fires_first(workspace, {task.planes, query, rules, query.fires,
                                                             request.wants_route, &request})
                         : WalkResult{search_ice(workspace, task, request.wants_route)};
  if (result.gave_up) return {SearchEnd::Declined};
  const std::optional<Finish>& finish = result.finish;
  // It is not said why there is none, so a partial route goes on to try the cells around the goals.
  if (!finish) return {SearchEnd::Unreachable};
  RouteAnswer answer{SearchEnd::Found, {finish->moves + (query.to_edge ? 1 : 0)}, finish->breaks};
  if (!request.wants_route || finish->breaks > task.rules.walk.breaks) return answer;
  answer.route =
      task.rules.walks()
          ? workspace.walk_parents.trace_route(task.planes, *finish, query.to_edge)
          : trace_route(workspace.ice_parents, task.planes, *finish, task.rules.skates());
  return answer;
}

}  // namespace waygrid::detail
