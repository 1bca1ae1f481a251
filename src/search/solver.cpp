#include "waygrid/solver.hpp"

#include "rules/query.hpp"
#include "search/search.hpp"
#include "search/tiles/ice/ice.hpp"
#include "search/tiles/walk/relaxations.hpp"

namespace waygrid::detail {
namespace {

std::optional<Finish> find_finish(Workspace& workspace, const Grid& grid, const Query& query,
                                  bool wants_route) {
  require_playable(grid, query);
  if (query.goals.empty() && !query.to_edge) return std::nullopt;
  const Planes& planes = Planes::of(grid);
  try {
    const auto* walk = std::get_if<Walk>(&query.rules);
    if (walk == nullptr) return search_ice(workspace, planes, query, wants_route);
    Walk rules = *walk;
    rules.safe_goals &= !query.to_edge;  // The edge is no cell, and the rim burns as usual.
    return walk_with_relaxations(workspace, {planes, query, rules, query.fires, wants_route});
  } catch (...) {
    workspace = {};  // A search that ran out of memory has left records that nothing would clear.
    throw;
  }
}

}  // namespace

std::optional<std::int64_t> find_moves(Workspace& workspace, const Grid& grid, const Query& query) {
  const std::optional<Finish> finish = find_finish(workspace, grid, query, false);
  if (!finish) return std::nullopt;
  return finish->moves + (query.to_edge ? 1 : 0);
}

std::optional<Route> find_route(Workspace& workspace, const Grid& grid, const Query& query) {
  const std::optional<Finish> finish = find_finish(workspace, grid, query, true);
  if (!finish) return std::nullopt;
  const Planes& planes = Planes::of(grid);
  if (std::holds_alternative<Walk>(query.rules)) {
    return workspace.walk_parents.trace_route(planes, *finish, query.to_edge);
  }
  return trace_route(workspace.ice_parents, planes, *finish,
                     std::holds_alternative<Skate>(query.rules));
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
