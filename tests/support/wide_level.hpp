// Random levels with costs, diagonals, turns, puzzle cells and the settings of the question.
#pragma once

#include "support/random_level.hpp"

namespace waygrid::detail::test {

/// Lays a few of those over a level under `Walk` or `Slide`, whether or not they go together.
void add_random_features(Dice& dice, Level& level);

/// Whether the manual says that the level's features are refused together.
bool is_refused(const Level& level);

/// One that is not.
Level wide_level(Dice& dice, int rows, int cols, const Rules& rule);

}  // namespace waygrid::detail::test
