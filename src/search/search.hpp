// `Solver`'s two questions, on a workspace that the caller can look into.
#pragma once

#include <cstdint>
#include <optional>

#include "search/tiles/workspace.hpp"
#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail {

std::optional<std::int64_t> find_moves(Workspace& workspace, const Grid& grid, const Query& query);
std::optional<Route> find_route(Workspace& workspace, const Grid& grid, const Query& query);

}  // namespace waygrid::detail
