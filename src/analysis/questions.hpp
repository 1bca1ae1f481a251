// The questions of a report, one at a time, for callers that need only some. Each is defined at
// `Report`, and throws `Error` for a query that makes no sense.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "waygrid/level.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail {

/// Under any rule. False if there is no route.
bool has_unique_route(const Grid& grid, const Query& query);

/// Under any rule. Empty if there is no goal cell, or if every start burns.
std::optional<Cell> nearest_reachable(const Grid& grid, const Query& query);

/// Under `Walk`.
std::optional<std::int64_t> fewest_breaks(const Grid& grid, const Query& query);

/// Under `Walk`, given the answer of `fewest_breaks`.
std::vector<MovesWithBreaks> moves_by_breaks(const Grid& grid, const Query& query,
                                             std::int64_t fewest);

/// Under `Walk`: whether a route is left once the fire has spread as far as it can.
bool any_wait_wins(const Grid& grid, const Query& query);

/// Under `Walk`: the largest `wait` that wins, among those that `Walk` can hold.
std::optional<std::int64_t> latest_start(const Grid& grid, const Query& query);

/// Under `Slide`.
std::vector<Cell> stuck_cells(const Grid& grid, const Query& query);

/// Under `Slide`.
std::int64_t touched_count(const Grid& grid, const Query& query);

}  // namespace waygrid::detail
