#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "core/search/shared/route_request.hpp"
#include "core/search/tiles/ice/stop_queue.hpp"
#include "core/search/tiles/strategies.hpp"
#include "core/search/tiles/walk/front.hpp"

namespace waygrid::detail {

template <class Cells>
using StopLists = std::array<PatchListOf<Cells>, 3>;

/// The buffers that the tile kernels keep from one search to the next.
struct TileWorkspace {
  TileStore store;
  Strategies strategies;
  /// Of visits to a tile or a strip, and of legs of routes. They depend only on the input, so tests
  /// use them to guard speed and memory.
  std::int64_t visits = 0;
  std::int64_t legs = 0;

  std::array<Bucket, 3> buckets;
  std::array<PatchList, 2> fire_patches;
  std::vector<QueuedState> queued;
  std::vector<WalkState> sources;
  std::vector<Cell> near_fires;
  WalkParents walk_parents;
  WalkParents pane_parents;  ///< Those take their place only if the panes finish the search.

  std::tuple<StopLists<Tile>, StopLists<Strip>> stop_lists;
  std::array<PatchListOf<Strip>, 4> slider_lists;
  StopQueue stop_queue;
};

/// By the walk or the search on ice. The task must suit the tiles.
RouteAnswer route_by_tiles(TileWorkspace& workspace, RouteRequest& request);
RouteAnswer route_on_ice(TileWorkspace& workspace, RouteRequest& request);

}  // namespace waygrid::detail
