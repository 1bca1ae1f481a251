#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "search/tiles/ice/later.hpp"
#include "search/tiles/ice/slider_lists.hpp"
#include "search/tiles/ice/trail.hpp"
#include "search/tiles/patches.hpp"
#include "search/tiles/tile_store.hpp"
#include "search/tiles/walk/arrival.hpp"
#include "search/tiles/walk/trail.hpp"
#include "search/tiles/walk/wave.hpp"

namespace waygrid::detail {

/// What the searches on a workspace have done. These counts depend only on the input, so tests use
/// them to guard speed, and to know that each strategy was tried.
struct Effort {
  std::int64_t patches = 0;  ///< Visits to a tile or a strip.
  std::int64_t lone_moves = 0;
  std::int64_t wide_moves = 0;
  std::int64_t widenings = 0;
  std::int64_t thinnings = 0;
  std::int64_t zigzags = 0;
  std::int64_t sortings = 0;
  std::int64_t corridor_walks = 0;
  std::int64_t hall_searches = 0;
  std::int64_t tailwinds = 0;
  std::int64_t homecomings = 0;
  std::int64_t prunings = 0;

  std::int64_t enclosures = 0;
  std::int64_t budgets_restored = 0;
  std::int64_t first_tries_won = 0;
  std::int64_t first_tries_lost = 0;
};

template <class Cells>
using StopLists = std::array<PatchListOf<Cells>, 3>;

/// The buffers that a `Solver` keeps from one search to the next.
struct Workspace {
  TileStore store;
  Effort effort;

  std::array<Wave, 3> waves;
  std::array<PatchList, 2> fire_fronts;
  std::vector<Arrival> arrivals;
  std::vector<Cell> near_fires;
  std::vector<std::uint64_t> hall_queue;
  WalkTrail walk_trail;

  std::tuple<StopLists<Tile>, StopLists<Strip>> stop_lists;
  SliderLists slider_lists;
  std::vector<std::uint64_t> listed_tiles;
  LaterStops later_stops;
  IceTrail ice_trail;
};

}  // namespace waygrid::detail
