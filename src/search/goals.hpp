// Where a search may end, by tile. A search for the edge ends on the map's rim, one move short.
#pragma once

#include "search/bits.hpp"
#include "search/tile_store.hpp"
#include "waygrid/level.hpp"

namespace waygrid {

class Goals {
 public:
  Goals(const Tiling& tiling, const Query& query, TileStore& store)
      : tiling_(tiling), to_edge_(query.to_edge) {
    if (query.goals.size() == 1) {
      only_tile_ = tiling.tile_of(query.goals.front());
      only_cell_ = bit_of(query.goals.front());
    } else if (!to_edge_) {
      Tile* const plane = store.lend<Tile>();
      for (const Cell goal : query.goals) {
        plane[tiling.tile_of(goal)] |= bit_of(goal);
        store.touch(tiling.tile_of(goal));
      }
      plane_ = plane;
    }
  }

  Tile in(TileId tile) const {
    if (only_cell_ != 0) return tile == only_tile_ ? only_cell_ : 0;
    return to_edge_ ? rim_in(tile) : plane_[tile];
  }

 private:
  Tile rim_in(TileId tile) const {
    const Cell corner = tiling_.corner_of(tile);
    const int last_row = tiling_.rows() - 1 - corner.row;
    const int last_col = tiling_.cols() - 1 - corner.col;
    if (std::min({corner.row, corner.col, last_row, last_col}) >= kTileSide) return 0;
    return first_rows(1 - corner.row) | first_columns(1 - corner.col) | ~first_rows(last_row) |
           ~first_columns(last_col);
  }

  Tiling tiling_;
  bool to_edge_;
  TileId only_tile_ = 0;
  Tile only_cell_ = 0;
  const Tile* plane_ = nullptr;
};

}  // namespace waygrid
