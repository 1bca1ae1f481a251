// A breadth-first search for thin fronts that keep turning, which takes eight ticks in each visit.
//
// The front is held in *clusters* of 2 x 2 tiles. A visit loads the 4 x 4 tiles around one into a
// window (window.hpp), and dilates it there eight times. It pays no heed to the visited set until
// the end, since another visit may just have marked cells that this one reaches sooner. The cells
// of the last tick that are not yet visited make the next clusters.
//
// Such a cell may be one that a later visit of the round reaches sooner. It then lags behind the
// true front, and finds nothing new. The rounds take their clusters in opposite orders, so that it
// dies in the next. The fire goes before the runner, and so wins ties.
//
// It keeps no parents, and leaves the search to the tiles whenever a goal is near.
#pragma once

#include "core/search/tiles/walk/front.hpp"

namespace waygrid::detail {

/// Goes on from a front with a `TwoBitVisited` whose states are all queued, and leaves it so. It
/// stops after `most_work` more, or once it yields less than `to_beat`.
void dilate_front(Front& front, Yield to_beat, std::int64_t most_work);

}  // namespace waygrid::detail
