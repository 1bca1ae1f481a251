// Where a search may end, by tile. A search for the edge ends on the map's rim, one move short.
#pragma once

#include "core/search/tiles/tile_store.hpp"
#include "core/world/compiler.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

class Goals {
 public:
  Goals(const Tiling& tiling, const Query& query, TileStore& store);

  Tile in(TileId tile) const {
    if (plane_ != nullptr) return plane_[tile];
    return to_edge_ ? rim_in(tile) : tile == last_tile_ ? last_cell_ : 0;
  }

  /// Touches the tile in the store, and gives its goals. Nearly always, that is a single test.
  Tile touch(TileId tile) const {
    if (is_known_goalless(tile)) [[likely]]
      return 0;
    return touch_and_look(tile);
  }

  /// Whether the tile's whole group has been touched, and has no goals.
  bool is_known_goalless(TileId tile) const {
    return marks_[tile / TileStore::kGroup] == TileStore::Mark::HasNoGoals;
  }

 private:
  WAYGRID_NOINLINE Tile touch_and_look(TileId tile) const;
  Tile rim_in(TileId tile) const;

  Tiling tiling_;
  TileStore* store_;
  const TileStore::Mark* marks_;
  bool to_edge_;
  Tile* plane_;  // Unless the last goal is the only one.
  TileId last_tile_ = 0;
  Tile last_cell_ = 0;
};

}  // namespace waygrid::detail
