#pragma once

#include <optional>

#include "rules/rule_set.hpp"
#include "search/tiles/arrivals.hpp"
#include "search/tiles/finish.hpp"
#include "search/tiles/workspace.hpp"

namespace waygrid::detail {

/// Slides or skates, as the query says. If the route is wanted, its parents are left in the
/// workspace's `ice_parents`.
std::optional<Finish> search_ice(TileWorkspace& workspace, const Task& task, bool wants_route);

void slide_everywhere(TileWorkspace& workspace, const Task& task, Arrivals& arrivals);

}  // namespace waygrid::detail
