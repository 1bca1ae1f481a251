#pragma once

#include "core/search/tiles/arrivals.hpp"

namespace waygrid::detail {

/// Both slide or skate, as the query says.
RouteAnswer route_on_ice(TileWorkspace& workspace, const RouteRequest& request);
void slide_everywhere(TileWorkspace& workspace, const Task& task, Arrivals& arrivals);

}  // namespace waygrid::detail
