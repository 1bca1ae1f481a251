#include "waygrid/solver.hpp"

#include "search/plan.hpp"
#include "search/search.hpp"
#include "search/tiles/ice/ice.hpp"
#include "search/tiles/walk/relaxations.hpp"

namespace waygrid::detail {
namespace {

/// A search that ran out of memory has left records that nothing would clear.
template <class Search>
auto clearing_on_failure(Workspace& workspace, const Search& search) try {
  return search();
} catch (...) {
  workspace = {};
  throw;
}

std::optional<Finish> search_tiles(Workspace& workspace, const Task& task, bool wants_route) {
  return clearing_on_failure(workspace, [&] {
    if (!task.rules.walks()) return search_ice(workspace, task, wants_route);
    Walk rules = task.rules.walk;
    rules.safe_goals &= !task.query.to_edge;  // The edge is no cell, and the rim burns as usual.
    return walk_with_relaxations(workspace,
                                 {task.planes, task.query, rules, task.query.fires, wants_route});
  });
}

std::optional<Route> search_states(Workspace& workspace, const Task& task) {
  if (!workspace.states) workspace.states = std::make_unique<RunnerSearch>();
  return clearing_on_failure(workspace,
                             [&] { return find_route_in_states(*workspace.states, task); });
}

}  // namespace

std::optional<std::int64_t> find_moves(Workspace& workspace, const Grid& grid, const Query& query) {
  const Task task = resolve_playable(grid, query);
  const Engine engine = plan(task);
  if (!task.has_goal()) return std::nullopt;
  if (engine == Engine::States) {
    const std::optional<Route> route = search_states(workspace, task);
    return route ? std::optional(route->moves()) : std::nullopt;
  }
  const std::optional<Finish> finish = search_tiles(workspace, task, false);
  return finish ? std::optional(finish->moves + (query.to_edge ? 1 : 0)) : std::nullopt;
}

std::optional<Route> find_route(Workspace& workspace, const Grid& grid, const Query& query) {
  const Task task = resolve_playable(grid, query);
  const Engine engine = plan(task);
  if (!task.has_goal()) return std::nullopt;
  if (engine == Engine::States) return search_states(workspace, task);
  const std::optional<Finish> finish = search_tiles(workspace, task, true);
  if (!finish) return std::nullopt;
  if (engine == Engine::WalkTiles) {
    return workspace.walk_parents.trace_route(task.planes, *finish, query.to_edge);
  }
  return trace_route(workspace.ice_parents, task.planes, *finish, task.rules.skates());
}

}  // namespace waygrid::detail

namespace waygrid {

using namespace detail;

Solver::Solver() : workspace_(std::make_unique<Workspace>()) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::optional<std::int64_t> Solver::moves(const Grid& grid, const Query& query) {
  return find_moves(*workspace_, grid, query);
}

std::optional<Route> Solver::route(const Grid& grid, const Query& query) {
  return find_route(*workspace_, grid, query);
}

}  // namespace waygrid
