#pragma once

#include "search/tiles/bits.hpp"

namespace waygrid::detail {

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

  /// Points a cell that has no arrow yet away from its neighbour.
  void add_step(Tile from, Tile to) {
    sideways |= to & (moved<Direction::Left>(from) | moved<Direction::Right>(from));
    onwards |= to & ~(from - 1);
  }

  void copy(Tile cells, const Arrows& from) {
    sideways = (sideways & ~cells) | (from.sideways & cells);
    onwards = (onwards & ~cells) | (from.onwards & cells);
  }

  Direction at(Tile cell) const {
    return direction_along((sideways & cell) == 0, (onwards & cell) != 0);
  }

  Tile pointing(Direction way) const {
    return (is_vertical(way) ? ~sideways : sideways) & (is_onwards(way) ? onwards : ~onwards);
  }
};

}  // namespace waygrid::detail
