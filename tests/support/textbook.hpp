#pragma once

#include <optional>

#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail::test {

/// A shortest route by Dijkstra's search over single cells, which shares no code with the fast
/// solvers. It stands in for the brute force on maps too large for that.
std::optional<Route> textbook_route(const Grid& grid, const Query& query);

}  // namespace waygrid::detail::test
