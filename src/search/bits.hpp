// The vocabulary of the searches: moving a set of cells within its tile, and out of it.
//
// `Cells` is a `Tile`, or a vector of tiles to which the same thing is done.
#pragma once

#include <algorithm>
#include <type_traits>

#include "world/tile.hpp"

namespace waygrid {

template <Direction Way>
using Heading = std::integral_constant<Direction, Way>;

/// Calls `visit` with each direction as a constant, so that its shifts are constants too.
template <class Visit>
constexpr void for_each_heading(Visit visit) {
  visit(Heading<Direction::Up>{});
  visit(Heading<Direction::Down>{});
  visit(Heading<Direction::Left>{});
  visit(Heading<Direction::Right>{});
}

constexpr Tile kTopRow = 0x0101010101010101;
constexpr Tile kLeftColumn = 0xFF;

/// The first `count` rows or columns of a tile; `count` may be anything.
constexpr Tile first_rows(int count) {
  return kTopRow * ((Tile{1} << std::clamp(count, 0, kTileSide)) - 1);
}
constexpr Tile first_columns(int count) {
  return count >= kTileSide ? kWholeTile : (Tile{1} << (std::max(count, 0) * kTileSide)) - 1;
}

/// The cells `Steps` on. Those that would leave the tile are dropped.
template <Direction Way, int Steps = 1, class Cells>
constexpr Cells moved(Cells cells) {
  if constexpr (Way == Direction::Up) return (cells >> Steps) & first_rows(kTileSide - Steps);
  if constexpr (Way == Direction::Down) return (cells << Steps) & ~first_rows(Steps);
  if constexpr (Way == Direction::Left) return cells >> (Steps * kTileSide);
  return cells << (Steps * kTileSide);
}

/// The cells that leave the tile in one step, as cells of the tile that they enter.
template <Direction Way, class Cells>
constexpr Cells crossed(Cells cells) {
  return moved<opposite(Way), kTileSide - 1>(cells);
}

/// The cells one step away in any direction, within the tile.
template <class Cells>
constexpr Cells around(Cells cells) {
  return moved<Direction::Up>(cells) | moved<Direction::Down>(cells) |
         moved<Direction::Left>(cells) | moved<Direction::Right>(cells);
}

/// The cells, and all that they reach by going straight on through `room`.
template <Direction Way, class Cells>
constexpr Cells run(Cells cells, Cells room) {
  if constexpr (Way == Direction::Down) {
    // A column is a byte, so the carry of one addition runs down it.
    room &= ~kTopRow;
    const Cells entered = (cells << 1) & room;
    return cells | entered | (((entered + room) ^ room) & room);
  } else {
    // One cell, then two, then four. Once `room` lacks the far edge, nothing wraps around.
    room &= moved<Way>(kWholeTile);
    constexpr int kBits = is_vertical(Way) ? 1 : kTileSide;
    const auto shift = [](Cells set, int steps) {
      return Way == Direction::Right ? set << (steps * kBits) : set >> (steps * kBits);
    };
    cells |= room & shift(cells, 1);
    room &= shift(room, 1);
    cells |= room & shift(cells, 2);
    room &= shift(room, 2);
    return cells | (room & shift(cells, 4));
  }
}

/// Calls `visit` with each cell of a set, in the map's coordinates.
template <class Visit>
void for_each_cell_of(const Tiling& tiling, TileId tile, Tile cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(tiling.first_of(tile, cells));
}

}  // namespace waygrid
