// The pieces are the puzzle cells that the generator places: keys, doors, portals and arrows.
#pragma once

#include <vector>

#include "generate/random.hpp"
#include "waygrid/generate.hpp"

namespace waygrid::detail {

/// Each key and then its door, both ends of each portal, and then the arrows. Their letters are not
/// the template's. Throws `Error` if too few are left.
std::vector<PuzzleCell> pieces_for(const Recipe& recipe);

/// The piece as it is or, for an arrow, one that points any way.
PuzzleCell turned_at_random(PuzzleCell piece, Random& random);

}  // namespace waygrid::detail
