#include "core/search/tiles/goals.hpp"

#include "core/search/shared/bits.hpp"

namespace waygrid::detail {

Goals::Goals(const Tiling& tiling, const Query& query, TileStore& store)
    : tiling_(tiling),
      store_(&store),
      marks_(&store.mark(0)),
      to_edge_(query.to_edge),
      plane_(query.goals.size() > 1 ? store.allocate<Tile>() : nullptr) {
  for (const Cell goal : query.goals) {
    last_tile_ = tiling.tile_of(goal);
    last_cell_ = bit_of(goal);
    if (plane_ != nullptr) plane_[last_tile_] |= last_cell_;
    store.touch(last_tile_);
    store.mark(last_tile_) = TileStore::Mark::HasGoals;
  }
}

Tile Goals::touch_and_look(TileId tile) const {
  store_->touch(tile);
  TileStore::Mark& mark = store_->mark(tile);
  if (mark == TileStore::Mark::Touched) {
    // The groups that hold a listed goal were marked at the outset.
    const Cell corner = tiling_.corner_of(tile - tile % TileStore::kGroup);
    const bool is_on_rim =
        corner.row <= 0 || corner.col <= 0 || corner.row + kTileSide >= tiling_.rows() ||
        corner.col + kTileSide * std::int32_t{TileStore::kGroup} >= tiling_.cols();
    mark = to_edge_ && is_on_rim ? TileStore::Mark::HasGoals : TileStore::Mark::HasNoGoals;
  }
  return mark == TileStore::Mark::HasGoals ? in(tile) : 0;
}

Tile Goals::rim_in(TileId tile) const {
  const Cell corner = tiling_.corner_of(tile);
  return first_rows(1 - corner.row) | ~first_rows(tiling_.rows() - 1 - corner.row) |
         first_columns(1 - corner.col) | ~first_columns(tiling_.cols() - 1 - corner.col);
}

}  // namespace waygrid::detail
