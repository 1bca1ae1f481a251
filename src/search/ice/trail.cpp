#include "search/ice/trail.hpp"

#include <string>
#include <utility>

#include "search/bits.hpp"

namespace waygrid {
namespace {

// Only the first cells settled in a run slide along it, so the nearest kick behind a stop is as
// early as the one that led there.
Cell kick_behind(const Tiling& tiling, const IceTrail::Notes* notes, Cell stop, Direction way) {
  const Direction back = opposite(way);
  const Cell from = neighbour(stop, back);
  const Tile line = line_through(bit_of(from), way);
  const bool towards_low_bits = back == Direction::Up || back == Direction::Left;
  const Tile behind = towards_low_bits ? bit_of(from) | (bit_of(from) - 1) : ~(bit_of(from) - 1);
  TileId tile = tiling.tile_of(from);
  Tile kicks = notes[tile].kicks[axis_of(way)] & line & behind;
  while (kicks == 0) {
    tile = tiling.beside(tile, back);
    kicks = notes[tile].kicks[axis_of(way)] & line;
  }
  if (towards_low_bits) kicks = ~(kWholeTile >> 1) >> std::countl_zero(kicks);
  return tiling.first_of(tile, kicks);
}

}  // namespace

Route IceTrail::read_back(const Tiling& tiling, const Finish& finish) const {
  auto left = static_cast<std::size_t>(finish.moves);
  std::string letters(left, '\0');
  Cell cell = finish.cell;
  while (left > 0) {
    const Notes& notes = notes_[tiling.tile_of(cell)];
    const Direction way = notes.arrows.at(bit_of(cell));
    if ((notes.stepped & bit_of(cell)) != 0) {
      letters[--left] = letter_of(opposite(way));
      cell = neighbour(cell, opposite(way));
    } else {
      cell = kick_behind(tiling, notes_, cell, way);
    }
    letters[--left] = letter_of(way);
  }
  return {cell, finish.cell, std::move(letters)};
}

}  // namespace waygrid
