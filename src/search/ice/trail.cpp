#include "search/ice/trail.hpp"

#include <bit>
#include <string>
#include <utility>

#include "search/arrows.hpp"
#include "search/bits.hpp"
#include "search/patches.hpp"

namespace waygrid {
namespace {

Tile noted(const IceTrail& trail, IceNote note, TileId tile) {
  return *trail.place_of<Tile>(note, tile);
}

// Only the first cells settled in a run slide along it, so the nearest kick behind a stop is as
// early as the one that led there.
Patch kick_behind(const IceTrail& trail, const Tiling& tiling, Patch stop, Direction way) {
  const Tile line = line_through(stop.cells, way);
  const bool is_onwards = Arrows::is_onwards(way);
  const Tile behind = is_onwards ? stop.cells - 1 : ~(stop.cells | (stop.cells - 1));
  TileId tile = stop.tile;
  Tile kicks = noted(trail, kicked_along(way), tile) & line & behind;
  while (kicks == 0) {
    tile = tiling.beside(tile, opposite(way));
    kicks = noted(trail, kicked_along(way), tile) & line;
  }
  return {tile, is_onwards ? std::bit_floor(kicks) : kicks & ~(kicks - 1)};
}

// The end of a run is reached by a slide sooner than by a step, so the stops that were reached by a
// step are just those with ice ahead of their arrows.
Tile stepped_on(const Planes& planes, TileId tile, const Arrows& arrows) {
  Tile stops = 0;
  for_each_heading([&](auto way) {
    const Tile ahead = planes.open()[planes.tiling().beside(tile, way)];
    stops |= facing<way>(planes.open()[tile], ahead) & arrows.pointing(way);
  });
  return stops;
}

// The stops whose arrows come from a kick in the next cell of the same tile.
Tile next_to_kicks(const IceTrail& trail, TileId tile, const Arrows& arrows) {
  Tile stops = 0;
  for_each_heading([&](auto way) {
    stops |= moved<way>(noted(trail, kicked_along(way), tile)) & arrows.pointing(way);
  });
  return stops;
}

}  // namespace

Route read_back(const IceTrail& trail, const Planes& planes, const Finish& finish, bool has_steps) {
  const Tiling tiling = planes.tiling();
  std::string letters(static_cast<std::size_t>(finish.moves), '\0');
  char* const first = letters.data();
  char* letter = first + finish.moves;
  Patch at{tiling.tile_of(finish.cell), bit_of(finish.cell)};
  while (letter != first) {
    const Arrows arrows{noted(trail, IceNote::Sideways, at.tile),
                        noted(trail, IceNote::Onwards, at.tile)};
    const Tile stepped = has_steps ? stepped_on(planes, at.tile, arrows) : 0;
    // The longest routes consist of slides of one cell.
    for (const Tile quick = next_to_kicks(trail, at.tile, arrows) & ~stepped;
         (at.cells & quick) != 0 && letter - first > 1;) {
      *--letter = letter_of(arrows.at(at.cells));
      at.cells = arrows.behind(at.cells);
    }
    const Direction way = arrows.at(at.cells);
    if ((stepped & at.cells) != 0) {
      *--letter = letter_of(opposite(way));
      const Cell from = neighbour(tiling.first_of(at.tile, at.cells), opposite(way));
      at = {tiling.tile_of(from), bit_of(from)};
    } else {
      at = kick_behind(trail, tiling, at, way);
    }
    *--letter = letter_of(way);
  }
  return {tiling.first_of(at.tile, at.cells), finish.cell, std::move(letters)};
}

}  // namespace waygrid
