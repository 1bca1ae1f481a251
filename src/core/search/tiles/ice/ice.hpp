#pragma once

#include <optional>

#include "core/search/tiles/arrivals.hpp"

namespace waygrid::detail {

/// Slides or skates, as the query says. If the route is wanted, its parents are left in the
/// workspace's `ice_parents`.
std::optional<Finish> search_ice(TileWorkspace& workspace, const Task& task, bool wants_route);

Route trace_route(const IceFlags<true>& parents, const Planes& planes, const Finish& finish,
                  bool has_steps);

void slide_everywhere(TileWorkspace& workspace, const Task& task, Arrivals& arrivals);

}  // namespace waygrid::detail
