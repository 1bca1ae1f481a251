#pragma once

#include "search/tile_store.hpp"
#include "search/walk/ledger.hpp"

namespace waygrid {

/// The terrain of a walk, and the notes on it.
struct Ground {
  Tiling tiling;
  const Tile* open;
  const Tile* wall;
  WalkNotes* notes;
  TileStore* store;
};

}  // namespace waygrid
