// A breadth-first search for wide fronts, which takes eight ticks in each visit (temporal
// blocking).
//
// The map is cut into *panes* of 6 x 6 tiles. A visit loads a pane with a *halo* of one tile all
// round, and spreads the search through that window (window.hpp). What lies outside is missing, but
// the error creeps in by one cell a tick, so the pane itself stays exact for eight. A *round*
// visits each pane whose window holds a cell of the front. A pane's new cells are written back
// only once its neighbours have had their turn.
//
// There are two fronts. The *inner* one is the runner's while a fire that keeps pace is the *outer*
// one. With no fire, the inner one is the runner's while a wall may still be broken, and the outer
// one is the runner's after that.
#pragma once

#include <cstdint>
#include <optional>

#include "core/search/tiles/walk/beam.hpp"
#include "core/search/tiles/walk/walk.hpp"

namespace waygrid::detail {

/// Searches afresh, for at most one break or else with fire. No goal may have been reached. It may
/// do `credit` more work than the tiles would. It gives up where the front is too thin to pay, or
/// the beam too narrow: then it returns false, and has added only to the front's work. It keeps its
/// parents in `spare` meanwhile.
bool search_in_panes(Front& front, const WalkTask& task, WalkParents& spare, std::int64_t credit,
                     const std::optional<Beam>& beam);

}  // namespace waygrid::detail
