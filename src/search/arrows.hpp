#pragma once

#include "world/tile.hpp"

namespace waygrid {

/// A direction for each cell of a tile, in two bits.
struct Arrows {
  Tile sideways;  ///< Left or right.
  Tile onwards;   ///< Down or right.

  static constexpr bool is_onwards(Direction way) {
    return way == Direction::Down || way == Direction::Right;
  }

  void point(Tile cells, Direction way) {
    sideways = is_vertical(way) ? sideways & ~cells : sideways | cells;
    onwards = is_onwards(way) ? onwards | cells : onwards & ~cells;
  }

  Direction at(Tile cell) const {
    return kDirections[((sideways & cell) != 0 ? 2U : 0U) + ((onwards & cell) != 0 ? 1U : 0U)];
  }

  Tile pointing(Direction way) const {
    return (is_vertical(way) ? ~sideways : sideways) & (is_onwards(way) ? onwards : ~onwards);
  }
};

}  // namespace waygrid
