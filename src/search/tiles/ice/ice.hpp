#pragma once

#include <optional>

#include "search/tiles/finish.hpp"
#include "search/tiles/workspace.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

/// Slides or skates, as the query says. If the route is wanted, its parents are left in the
/// workspace's `ice_parents`.
std::optional<Finish> search_ice(Workspace& workspace, const Planes& planes, const Query& query,
                                 bool wants_route);

}  // namespace waygrid::detail
