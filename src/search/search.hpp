// `Solver`'s two questions, on a workspace that the caller can look into.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "search/states/runner_search.hpp"
#include "search/tiles/workspace.hpp"
#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail {

/// All that a `Solver` keeps from one search to the next.
struct Workspace : TileWorkspace {
  std::unique_ptr<RunnerSearch> states;  ///< Made when it is first needed.
};

std::optional<std::int64_t> find_moves(Workspace& workspace, const Grid& grid, const Query& query);
std::optional<Route> find_route(Workspace& workspace, const Grid& grid, const Query& query);

}  // namespace waygrid::detail
