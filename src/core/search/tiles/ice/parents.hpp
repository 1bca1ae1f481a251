// Reads a route on ice back from its end, by the flags that the search left.
#pragma once

#include <bit>
#include <string>
#include <utility>

#include "core/search/shared/interrupt.hpp"
#include "core/search/tiles/ice/flags.hpp"
#include "core/search/tiles/patches.hpp"
#include "core/search/tiles/trace.hpp"
#include "core/world/planes.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail {

using IceParents = IceFlags<true>;

// Only the first cells settled in a run slide along it, so the nearest kick behind a stop is as
// early as the one that led there.
inline Patch kick_behind(const IceParents& parents, const Tiling& tiling, Patch stop,
                         Direction way) {
  const Tile line = line_through(stop.cells, way);
  const bool is_forward = ParentDirections::is_forward(way);
  const Tile behind = is_forward ? stop.cells - 1 : ~(stop.cells | (stop.cells - 1));
  TileId tile = stop.tile;
  Tile kicks = parents.get<Tile>(kicked_along(way), tile) & line & behind;
  while (kicks == 0) {
    tile = tiling.beside(tile, opposite(way));
    kicks = parents.get<Tile>(kicked_along(way), tile) & line;
  }
  return {tile, is_forward ? std::bit_floor(kicks) : kicks & ~(kicks - 1)};
}

// The end of a run is reached by a slide sooner than by a step, so the stops that were reached by a
// step are just those with more ice ahead, in the direction in which they were entered.
inline Tile stepped_on(const Planes& planes, TileId tile, const ParentDirections& directions) {
  Tile stops = 0;
  for_each_heading([&](auto way) {
    const Tile ahead = planes.open()[planes.tiling().beside(tile, way)];
    stops |= facing<way>(planes.open()[tile], ahead) & directions.entered_by(way);
  });
  return stops;
}

// The stops that were reached from a kick in the next cell of the same tile.
inline Tile next_to_kicks(const IceParents& parents, TileId tile,
                          const ParentDirections& directions) {
  Tile stops = 0;
  for_each_heading([&](auto way) {
    stops |= moved<way>(parents.get<Tile>(kicked_along(way), tile)) & directions.entered_by(way);
  });
  return stops;
}

inline Route trace_on_ice(const IceParents parents, const Planes& planes, const Finish& finish,
                          bool has_steps) {
  const Tiling tiling = planes.tiling();
  std::string text;
  Letters letters(text, finish.moves);
  TileId tile = tiling.tile_of(finish.cell);
  Tile cell = bit_of(finish.cell);
  for (InterruptCountdown countdown; letters.missing() != 0; countdown.spend()) {
    const ParentDirections directions{parents.get<Tile>(IceFlag::Horizontal, tile),
                                      parents.get<Tile>(IceFlag::Forward, tile)};
    const Tile stepped = has_steps ? stepped_on(planes, tile, directions) : 0;
    // The longest routes consist of slides of one cell.
    cell =
        letters.trace_back(cell, directions, next_to_kicks(parents, tile, directions) & ~stepped);
    const Direction way = directions.at(cell);
    if ((stepped & cell) != 0) {
      letters.prepend(opposite(way));
      const Cell from = neighbour(tiling.first_of(tile, cell), opposite(way));
      tile = tiling.tile_of(from);
      cell = bit_of(from);
    } else {
      const Patch kick = kick_behind(parents, tiling, {tile, cell}, way);
      tile = kick.tile;
      cell = kick.cells;
    }
    letters.prepend(way);
  }
  return {tiling.first_of(tile, cell),
          finish.cell,
          std::move(text),
          {},
          static_cast<double>(finish.moves)};
}

}  // namespace waygrid::detail
