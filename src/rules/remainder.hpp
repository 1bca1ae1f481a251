#pragma once

#include "rules/play.hpp"

namespace waygrid::detail {

/// What is left of a game on `level`, as a level of its own that the same moves would win, so that
/// a solver can give a hint. The runner must be on the map and not lost.
Level remainder_of(const Level& level, const Play& play);

}  // namespace waygrid::detail
