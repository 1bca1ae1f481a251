// Decides when a walk should change its compass.
//
// In a corridor that leads uphill, each level settles a single cell. Any compass gives exact
// distances, so the search may borrow one that slopes the way the corridor runs, a *tailwind*, and
// flood it in one level. It goes back to its own as soon as the front widens.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "search/tiles/walk/heuristic.hpp"
#include "search/tiles/walk/queued_state.hpp"

namespace waygrid::detail {

class HeuristicSwitch {
 public:
  /// Each layer has a front of its own.
  explicit HeuristicSwitch(std::int64_t breaks)
      : thin_front_(12 +
                    4 * static_cast<std::size_t>(std::clamp<std::int64_t>(breaks - 1, 0, 16))) {}

  /// A front of more tiles than this is no longer thin.
  std::size_t thin_front() const { return thin_front_; }

  /// Hears of a level that settled `patches`; says whether to try a change.
  bool wants_change(std::size_t patches, std::size_t queued) {
    if (patches > thin_front_) {
      thin_buckets_ = 0;
      wide_patches_ += patches;
      return false;
    }
    if (++thin_buckets_ < delay_ + queued) return false;
    // A change costs about as much as a few levels, so changes that gain nothing become rare.
    wait_for(wide_patches_ > 0 ? kLeastDelay : 2 * delay_);
    return true;
  }

  ManhattanHeuristic corridor_heuristic(const Tiling& tiling, std::span<const QueuedState> queued) {
    turn_towards(tiling, queued);
    return {tiling, corner_};
  }

  /// The tailwind was given up because the front widened into these arrivals. Often they are just
  /// the walls on a corridor's uphill side, so the next tailwind should lean their way.
  void widened(const Tiling& tiling, std::span<const QueuedState> queued) {
    turn_towards(tiling, queued);
    wait_for(2 * delay_);
  }

 private:
  static constexpr std::size_t kLeastDelay = 4;
  static constexpr std::size_t kFirstDelay = 48;
  static constexpr std::size_t kMostDelay = 1024;

  void wait_for(std::size_t thin_buckets) {
    delay_ = std::min(thin_buckets, kMostDelay);
    thin_buckets_ = 0;
    wide_patches_ = 0;
  }

  // A tailwind slopes to a corner, which changes only along the axis that most arrivals head along.
  void turn_towards(const Tiling& tiling, std::span<const QueuedState> queued) {
    Cell drift;
    for (const QueuedState& each : queued)
      drift = each.moves > 0 ? neighbour(drift, each.way) : drift;
    if (std::abs(drift.row) >= std::abs(drift.col)) {
      if (drift.row != 0) corner_.row = drift.row < 0 ? -kTileSide : tiling.rows() + kTileSide;
    } else {
      corner_.col = drift.col < 0 ? -kTileSide : tiling.cols() + kTileSide;
    }
  }

  std::size_t thin_front_;
  Cell corner_{-kTileSide, -kTileSide};
  std::size_t delay_ = kFirstDelay;
  std::size_t thin_buckets_ = 0;
  std::size_t wide_patches_ = 0;
};

}  // namespace waygrid::detail
