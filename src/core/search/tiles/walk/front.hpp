// A walk in progress, which each strategy takes up and hands back. Its frontier is the last three
// buckets, whose steps are still to be taken, and the queued states.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "core/search/tiles/goals.hpp"
#include "core/search/tiles/walk/bucket.hpp"
#include "core/search/tiles/walk/heuristic.hpp"
#include "core/search/tiles/walk/parents.hpp"

namespace waygrid::detail {

using AnyHeuristic = std::variant<ZeroHeuristic, ManhattanHeuristic, EdgeHeuristic>;
using AnyVisited = std::variant<TwoBitVisited, PerLayerVisited, BitSlicedVisited>;

struct WalkMap {
  Tiling tiling;
  const Tile* open;
  const Tile* wall;
  TileStore* store;
};

struct WalkState {
  Cell cell;
  Layer layer;
};

/// A single state that is known to be reachable, and waits for its bucket: a start, a fire, or a
/// step off the front when the heuristic was changed.
struct QueuedState {
  Cell cell;
  Layer layer = 0;
  std::int64_t moves = 0;
  Direction way = Direction::Up;  ///< Of the last move, if there was one.
  std::int64_t f_value = 0;
};

/// What a search has settled, and the work that it took.
struct Yield {
  std::int64_t cells = 0;
  std::int64_t work = 0;

  bool is_below(const Yield& other) const {
    return static_cast<double>(cells) * static_cast<double>(other.work) <
           static_cast<double>(other.cells) * static_cast<double>(work);
  }
};

struct Front {
  WalkMap map;
  AnyVisited visited;
  Goals goals;
  WalkParents* parents;  ///< Null if no route is wanted.
  std::int64_t breaks;
  std::array<Bucket*, 3> buckets;    ///< By age, which is the reduced cost of a step to the newest.
  std::vector<QueuedState>& queued;  ///< The soonest comes last.
  AnyHeuristic heuristic{};
  std::span<const Cell> fires_to_light{};  ///< At f-value 0: too many to be queued.
  std::ptrdiff_t queued_runners = 0;
  std::int64_t f_value = 0;
  std::int64_t work = 0;
  Yield yield{};                   ///< Of the buckets, if a dilation could take over from them.
  std::optional<Finish> finish{};  ///< The nearest goal that has been reached.

  std::int64_t estimate(Cell cell) const {
    return std::visit([cell](const auto& each) { return each.estimate(cell); }, heuristic);
  }

  /// How many moves it took to reach a cell that was settled `age` buckets ago.
  std::int64_t moves_to(Cell cell, std::size_t age = 0) const {
    return f_value - static_cast<std::int64_t>(age) - estimate(cell);
  }

  bool is_dominated(const QueuedState& state);

  void reach(const Finish& goal) {
    if (!finish || goal.moves < finish->moves) finish = goal;
  }

  /// Touches a square of tiles, given the first of each row. Says whether a goal there can be
  /// entered.
  template <std::size_t Side>
  bool touch_square(const std::array<TileId, Side>& rows) const {
    bool has_goal = false;
    WAYGRID_UNROLL(8)
    for (const TileId first : rows) {
      if (!goals.is_known_goalless(first) || !goals.is_known_goalless(first + Side - 1))
        has_goal |= touch_row(first, Side);
    }
    return has_goal;
  }
  WAYGRID_NOINLINE bool touch_row(TileId first, TileId count) const;

  /// Empties the buckets, and queues the states that their steps lead to, so that the heuristic can
  /// be changed. It may be called in the middle of a bucket.
  void requeue();

  /// Queues the states that are one step from cells which were settled `age` buckets ago.
  void queue_steps_from(const Patch& source, Layer layer, std::size_t age = 0);

  /// Drops from the newest bucket the patches that have no break and no step left.
  void prune();

  /// Orders the queued states by another heuristic. The buckets must be empty.
  void set_heuristic(const AnyHeuristic& next);
};

/// Sees each bucket once it is settled, and returns false to end the search. It does not go with
/// the strategies that skip buckets.
using BucketObserver = std::function<bool(const Front&)>;

}  // namespace waygrid::detail
