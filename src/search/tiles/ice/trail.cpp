#include "search/tiles/ice/trail.hpp"

#include <bit>
#include <string>
#include <utility>

#include "search/tiles/arrows.hpp"
#include "search/tiles/bits.hpp"
#include "search/tiles/letters.hpp"
#include "search/tiles/patches.hpp"
#include "world/cpu.hpp"

namespace waygrid::detail {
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

Route trace(const IceTrail trail, const Planes& planes, const Finish& finish, bool has_steps) {
  const Tiling tiling = planes.tiling();
  std::string text;
  Letters letters(text, finish.moves);
  TileId tile = tiling.tile_of(finish.cell);
  Tile cell = bit_of(finish.cell);
  while (letters.missing() != 0) {
    const Arrows arrows{noted(trail, IceNote::Sideways, tile),
                        noted(trail, IceNote::Onwards, tile)};
    const Tile stepped = has_steps ? stepped_on(planes, tile, arrows) : 0;
    // The longest routes consist of slides of one cell.
    cell = letters.trace_back(cell, arrows, next_to_kicks(trail, tile, arrows) & ~stepped);
    const Direction way = arrows.at(cell);
    if ((stepped & cell) != 0) {
      letters.prepend(opposite(way));
      const Cell from = neighbour(tiling.first_of(tile, cell), opposite(way));
      tile = tiling.tile_of(from);
      cell = bit_of(from);
    } else {
      const Patch kick = kick_behind(trail, tiling, {tile, cell}, way);
      tile = kick.tile;
      cell = kick.cells;
    }
    letters.prepend(way);
  }
  return {tiling.first_of(tile, cell), finish.cell, std::move(text)};
}

}  // namespace

Route read_back(const IceTrail& trail, const Planes& planes, const Finish& finish, bool has_steps) {
  return on_scalar_path([&] { return trace(trail, planes, finish, has_steps); });
}

}  // namespace waygrid::detail
