// How a walk shortens as more walls may be broken.
//
// One sweep finds every step of that staircase, from the quickest route to the one that breaks
// least, but it visits each cell once for each budget. Where the budgets are many, the staircase is
// taken a stretch at a time. A route of at most M moves and B breaks pays at most the toll of M
// moves and B walls, whatever the toll is. So a sweep may drop every route that is bound to pay
// more, and still misses nothing within M and B. That leaves a narrow band of the map if a wall's
// toll is about the moves that one more break saves on this stretch; it doubles from each stretch
// to the next. The tolls decide only how fast the answer comes.
#pragma once

#include <vector>

#include "analysis/fire_times.hpp"
#include "analysis/flat_map.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail {

/// `Report::moves_by_breaks`, for the budgets from `fewest`, the smallest that wins, to `most`.
std::vector<MovesWithBreaks> trade_off(const FlatMap& map, const FireTimes& fire,
                                       const std::vector<Spot>& starts, Count fewest, Count most);

}  // namespace waygrid::detail
