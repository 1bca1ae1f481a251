// The fewest moves to or from each spot, under whichever rule the query has.
#pragma once

#include "analysis/fire_times.hpp"
#include "analysis/flat_map.hpp"

namespace waygrid::detail {

/// To stand on each spot alive. Play does not end at goals.
Counts moves_from_starts(const FlatMap& map, const FireTimes& fire, const Query& query);

/// To win from each spot on which one may start, if there were no fire.
Counts moves_to_win(const FlatMap& map, const Query& query);

}  // namespace waygrid::detail
