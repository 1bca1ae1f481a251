// A maze's front is a few lone cells, and tiles gain nothing on those. But a corridor, whose cells
// have at most two open neighbours, can be walked to its end at once, ahead of the clock. Whoever
// would have entered it from the other end meanwhile could only have come to this end, which is
// already settled. What remains is Dijkstra's search over the junctions.
//
// It is only for a walker who breaks no walls, since a hole would make any cell a junction.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/tiles/bits.hpp"
#include "search/tiles/finish.hpp"
#include "search/tiles/goals.hpp"
#include "search/tiles/walk/arrival.hpp"
#include "search/tiles/walk/ground.hpp"
#include "search/tiles/walk/trail.hpp"

namespace waygrid::detail {

/// Goes on from `arrivals`, which must hold the whole front. If the corridors give out, `arrivals`
/// is the front again.
Handback walk_corridors(const Ground& ground, const ShortLedger& ledger, const Goals& goals,
                        WalkTrail::Pen pen, std::vector<Arrival>& arrivals);

}  // namespace waygrid::detail
