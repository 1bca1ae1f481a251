#include "search/ice/trail.hpp"

#include <bit>
#include <string>
#include <utility>

#include "search/bits.hpp"
#include "search/patches.hpp"

namespace waygrid {
namespace {

// Only the first cells settled in a run slide along it, so the nearest kick behind a stop is as
// early as the one that led there.
Patch kick_behind(const Tiling& tiling, const IceTrail::Notes* notes, Patch stop, Direction way) {
  const Tile line = line_through(stop.cells, way);
  const bool is_onwards = Arrows::is_onwards(way);
  const Tile behind = is_onwards ? stop.cells - 1 : ~(stop.cells | (stop.cells - 1));
  TileId tile = stop.tile;
  Tile kicks = notes[tile].kicks[axis_of(way)] & line & behind;
  while (kicks == 0) {
    tile = tiling.beside(tile, opposite(way));
    kicks = notes[tile].kicks[axis_of(way)] & line;
  }
  return {tile, is_onwards ? std::bit_floor(kicks) : kicks & ~(kicks - 1)};
}

// The stops that were reached by a slide from the next cell of the same tile.
Tile after_short_slides(const IceTrail::Notes& notes) {
  Tile stops = 0;
  for_each_heading([&](auto way) {
    stops |= moved<way>(notes.kicks[axis_of(way)]) & notes.arrows.pointing(way);
  });
  return stops & ~notes.stepped;
}

}  // namespace

Route IceTrail::read_back(const Tiling& tiling, const Finish& finish) const {
  std::string letters(static_cast<std::size_t>(finish.moves), '\0');
  char* const first = letters.data();
  char* letter = first + finish.moves;
  Patch at{tiling.tile_of(finish.cell), bit_of(finish.cell)};
  while (letter != first) {
    const Notes notes = notes_[at.tile];
    // The longest routes consist of these.
    for (const Tile quick = after_short_slides(notes);
         (at.cells & quick) != 0 && letter - first > 1;) {
      *--letter = letter_of(notes.arrows.at(at.cells));
      at.cells = notes.arrows.behind(at.cells);
    }
    const Direction way = notes.arrows.at(at.cells);
    if ((notes.stepped & at.cells) != 0) {
      *--letter = letter_of(opposite(way));
      const Cell from = neighbour(tiling.first_of(at.tile, at.cells), opposite(way));
      at = {tiling.tile_of(from), bit_of(from)};
    } else {
      at = kick_behind(tiling, notes_, at, way);
    }
    *--letter = letter_of(way);
  }
  return {tiling.first_of(at.tile, at.cells), finish.cell, std::move(letters)};
}

}  // namespace waygrid
