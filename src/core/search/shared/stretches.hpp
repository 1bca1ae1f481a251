// Over open ground, the best routes to a cell are so many moves in one direction and so many in
// another, in any order.
#pragma once

#include <array>

#include "core/world/compiler.hpp"
#include "core/world/direction.hpp"

namespace waygrid::detail {

/// Some moves in one direction.
struct Stretch {
  Direction way;
  std::int32_t moves;
};

using Stretches = std::array<Stretch, 2>;

/// Any diagonal one comes first.
WAYGRID_INLINE inline Stretches stretches_between(Cell from, Cell to, bool goes_diagonally) {
  const Stretch vertical{direction_along(true, to.row > from.row), std::abs(to.row - from.row)};
  const Stretch across{direction_along(false, to.col > from.col), std::abs(to.col - from.col)};
  if (!goes_diagonally) return {vertical, across};
  const std::int32_t diagonals = std::min(vertical.moves, across.moves);
  return {Stretch{diagonal_between(vertical.way, across.way), diagonals},
          Stretch{vertical.moves > across.moves ? vertical.way : across.way,
                  vertical.moves + across.moves - 2 * diagonals}};
}

}  // namespace waygrid::detail
