// Where a walk has got to: the last three levels, and the arrivals still to come.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "search/tiles/walk/bucket.hpp"
#include "search/tiles/walk/heuristic.hpp"
#include "search/tiles/walk/queued_state.hpp"
#include "search/tiles/walk/walk_map.hpp"

namespace waygrid::detail {

using AnyHeuristic = std::variant<ZeroHeuristic, ManhattanHeuristic, EdgeHeuristic>;
using AnyVisited = std::variant<TwoBitVisited, PerLayerVisited, BitSlicedVisited>;

struct Front {
  WalkMap map;
  AnyVisited visited;
  std::int64_t breaks;
  std::array<Bucket*, 3>
      buckets;  ///< By age, which is the cost of a step from there to this level.
  std::vector<QueuedState>& queued;  ///< The soonest comes last.
  AnyHeuristic heuristic{};
  std::span<const Cell> fires_to_light{};  ///< At level 0: too many to be arrivals.
  std::ptrdiff_t queued_runners = 0;
  std::int64_t f_value = 0;

  /// How many moves it took to reach a cell that was settled `age` levels ago.
  std::int64_t moves_to(Cell cell, std::size_t age = 0) const;

  /// Turns the steps that the waves have yet to take into arrivals, which suit any compass. It may
  /// be done in the middle of a level.
  void requeue();

  /// Drops the latest patches that have no break and no step left. It needs the `ShortLedger`.
  void prune();

  /// Takes up a compass, when the front is all arrivals.
  void set_heuristic(const AnyHeuristic& next);
};

}  // namespace waygrid::detail
