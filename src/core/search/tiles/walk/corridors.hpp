// A maze's front is a few lone cells, and tiles gain nothing on those. But a corridor, whose cells
// have at most two open neighbours, can be settled to its end at once, out of the order of moves.
// Whoever would have entered it from the other end meanwhile could only have come to this end,
// which is already settled. What remains is Dijkstra's search over the junctions.
//
// It is only for a walker who breaks no walls, since a hole would make any cell a junction.
#pragma once

#include "core/search/tiles/walk/front.hpp"

namespace waygrid::detail {

/// Goes on from a front whose states are all queued, and leaves it so. It gives up, and returns
/// false, where junctions are too dense for it to beat the tiles, or a dilation.
bool walk_corridors(Front& front, bool could_dilate);

}  // namespace waygrid::detail
