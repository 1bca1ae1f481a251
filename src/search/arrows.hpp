#pragma once

#include "search/bits.hpp"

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
    return direction_along((sideways & cell) == 0, (onwards & cell) != 0);
  }

  Tile pointing(Direction way) const {
    return (is_vertical(way) ? ~sideways : sideways) & (is_onwards(way) ? onwards : ~onwards);
  }

  /// The cells one step against their arrows, within the tile.
  Tile behind(Tile cells) const {
    Tile from = 0;
    for_each_heading([&](auto way) { from |= moved<opposite(way)>(cells & pointing(way)); });
    return from;
  }
};

}  // namespace waygrid
