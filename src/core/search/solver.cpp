#include "waygrid/solver.hpp"

#include <utility>

#include "core/rules/settings_table.hpp"
#include "core/search/direct/direct.hpp"
#include "core/search/keys/key_graph.hpp"
#include "core/search/nearest.hpp"
#include "core/search/workspace.hpp"

namespace waygrid::detail {
namespace {

// The graph of keys begins with passes over the map, so the engines that need none go first, for a
// small share of that time.
RouteAnswer route_by_key_graph(Workspace& workspace, RouteRequest& request) {
  const std::int64_t cost = work_of_key_graph(request.task, request.movement());
  if (cost == 0) return {};
  if ((workspace.allowed & only(Engine::Sweeps)) == 0) return find_route_in_key_graph(request);
  constexpr int kFewestKeys = 3;
  constexpr std::int64_t kShare = 8;
  if (request.movement().key_count() < kFewestKeys) return {};
  request.allow_work(cost / kShare);
  RouteAnswer answer = sweeps::find_route(workspace.sweeps, request);
  if (answer.end == SearchEnd::Declined && request.work() == 0) {
    answer = route_by_states(workspace.states(), request);
  }
  return answer.end == SearchEnd::Declined ? find_route_in_key_graph(request) : answer;
}

RouteAnswer route_by(Engine engine, Workspace& workspace, RouteRequest& request) {
  switch (engine) {
    case Engine::Direct:
      return direct_route(request, workspace.direct);
    case Engine::Tiles:
      return route_by_tiles(workspace.tiles, request);
    case Engine::Jumps:
      return jumps::find_route(workspace.jumps, request);
    case Engine::KeyGraph:
      return route_by_key_graph(workspace, request);
    case Engine::Sweeps:
      return sweeps::find_route(workspace.sweeps, request);
    default:
      return route_by_states(workspace.states(), request);
  }
}

Task solvable_task(Workspace& workspace, const Grid& grid, const Query& query) {
  const Task task = resolve_playable(grid, query, workspace.views.seen_in(grid, query));
  require_solvable(task);
  return task;
}

RouteAnswer winning_route(Workspace& workspace, const Task& task, bool wants_route) {
  workspace.request.flood.forget();
  const bool has_goal_areas = task.has_goal() && !GoalArea(task.rules.walk).is_just_the_goal();
  if (!task.query.to_edge && !has_goal_areas && !can_enter_any(task, task.query.goals))
    return {SearchEnd::Unreachable};
  RouteRequest request(task, workspace.request, wants_route);
  return search_route(workspace, request);
}

}  // namespace

RouteAnswer search_route(Workspace& workspace, RouteRequest& request) {
  const std::int64_t budget = request.breaks;
  RouteAnswer answer;
  const auto answers_by = [&](Engine engine) {
    const std::int64_t before = request.work();
    answer = route_by(engine, workspace, request);
    workspace.work[static_cast<std::size_t>(engine)] += request.work() - before;
    return answer.end != SearchEnd::Declined;
  };
  lift_budget_first(budget, [&](std::int64_t breaks) {
    request.breaks = breaks;
    workspace.ask(request.task, request.only_nears ? kRouteToNearCells : kWinningRoute, answers_by);
    return answer.breaks <= budget;
  });
  return answer;
}

std::optional<double> find_cost(Workspace& workspace, const Grid& grid, const Query& query) {
  const RouteAnswer answer = winning_route(workspace, solvable_task(workspace, grid, query), false);
  return answer.end == SearchEnd::Found ? std::optional(to_double(answer.cost)) : std::nullopt;
}

std::optional<std::int64_t> find_moves(Workspace& workspace, const Grid& grid, const Query& query) {
  const Task task = solvable_task(workspace, grid, query);
  const RouteAnswer answer = winning_route(workspace, task, !each_move_costs_one(task));
  if (answer.end != SearchEnd::Found) return std::nullopt;
  return answer.route ? answer.route->moves() : answer.cost.whole;
}

std::optional<Route> find_route(Workspace& workspace, const Grid& grid, const Query& query) {
  const Task task = solvable_task(workspace, grid, query);
  RouteAnswer answer = winning_route(workspace, task, true);
  if (answer.route || !query.partial || query.goals.empty()) return std::move(answer.route);
  return route_to_nearest(workspace, task, answer.end);
}

}  // namespace waygrid::detail

namespace waygrid {

using namespace detail;

Solver::Solver() : workspace_(std::make_unique<Workspace>()) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::optional<double> Solver::cost(const Grid& grid, const Query& query) {
  const InterruptScope scope(workspace_->says_stop);
  return find_cost(*workspace_, grid, query);
}

std::optional<std::int64_t> Solver::moves(const Grid& grid, const Query& query) {
  const InterruptScope scope(workspace_->says_stop);
  return find_moves(*workspace_, grid, query);
}

void Solver::set_interrupt(std::function<bool()> says_stop) {
  workspace_->says_stop = std::move(says_stop);
}

}  // namespace waygrid
