#include "core/search/tiles/walk/parents.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/search/shared/interrupt.hpp"
#include "core/search/tiles/walk/heuristic.hpp"
#include "core/world/cpu.hpp"

namespace waygrid::detail {

bool WalkParents::has_planes_for(const Tiling& tiling, std::int64_t breaks) {
  constexpr std::size_t kFewTiles = 16384;  // In all the planes together.
  return breaks <= PerLayerVisited::kMostBreaks || breaks == kUnlimited ||
         static_cast<std::uint64_t>(breaks) < kFewTiles / tiling.tile_count();
}

void WalkParents::begin(const Tiling& tiling, std::int64_t breaks) {
  is_dense_ = has_planes_for(tiling, breaks);
  layer_stride_ = breaks == kUnlimited ? 0 : tiling.tile_count();
  if (is_dense_) {
    dense_.renew_if_under(tiling.tile_count() + static_cast<std::size_t>(breaks) * layer_stride_);
  } else {
    sparse_.reset();
  }
}

Route WalkParents::trace_route(const Planes& planes, const Finish& finish, bool step_off) {
  return on_scalar_path([this, &planes, finish, step_off] {
    const Tiling tiling = planes.tiling();
    const Tile* const open = planes.open();
    std::string text;
    Letters letters(text, finish.moves + (step_off ? 1 : 0));
    if (step_off) letters.prepend(EdgeHeuristic{tiling}.nearest_side(finish.cell));
    std::vector<Cell> broken;
    TileId tile = tiling.tile_of(finish.cell);
    Tile cell = bit_of(finish.cell);
    InterruptCountdown countdown;
    for (Layer layer = finish.breaks; letters.missing() != 0;) {
      countdown.spend();
      const Writer writer(*this, layer);
      const auto floor_of = [&](TileId each) { return layer > 0 ? open[each] : kWholeTile; };
      const ParentDirections directions = writer.directions(tile);

      // Back to the tile's edge, or to the wall that this layer began with, and one step more.
      const Tile last = letters.trace_back(cell, directions, floor_of(tile));
      const Direction way = directions.at(last);
      letters.prepend(way);
      const bool was_wall = (last & floor_of(tile)) == 0;
      if (was_wall) broken.push_back(tiling.first_of(tile, last));
      layer -= was_wall ? 1 : 0;
      if (was_wall || letters.missing() == 0) {
        const Cell from = neighbour(tiling.first_of(tile, last), opposite(way));
        tile = tiling.tile_of(from);
        cell = bit_of(from);
        continue;
      }
      tile = tiling.beside(tile, opposite(way));
      cell = crossed(last, opposite(way));

      // Long routes are mostly straight, and then a tile's whole line is taken at once.
      const Tile line = line_through(cell, way);
      while (letters.missing() >= kTileSide &&
             (line & ~(writer.directions(tile).entered_by(way) & floor_of(tile))) == 0) {
        letters.prepend_a_tile_of(way);
        tile = tiling.beside(tile, opposite(way));
      }
    }
    std::reverse(broken.begin(), broken.end());
    const auto cost = static_cast<double>(text.size());
    return Route(tiling.first_of(tile, cell), finish.cell, std::move(text), std::move(broken),
                 cost);
  });
}

}  // namespace waygrid::detail
