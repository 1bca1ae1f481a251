// Decides when a walk should change its heuristic.
//
// In a corridor that leads away from the goal, each bucket holds a single cell. Any consistent
// heuristic gives exact distances, so the search may switch to a *corridor heuristic*: the distance
// to the corner of the map that the corridor runs towards. Its steps then cost 0, and one flood
// takes them all. The search goes back to the goal heuristic as soon as the front widens.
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

  /// Called after each bucket, with its size and the number of queued states. Returns true once the
  /// front has been thin for long enough to pay for a change.
  bool wants_change(std::size_t patches, std::size_t queued) {
    if (patches > thin_front_) {
      thin_buckets_ = 0;
      wide_patches_ += patches;
      return false;
    }
    if (++thin_buckets_ < delay_ + queued) return false;
    // A change costs about as much as a few buckets. If the last one led to no large bucket, it
    // gained nothing, and the delay doubles.
    wait_for(wide_patches_ > 0 ? kLeastDelay : 2 * delay_);
    return true;
  }

  ManhattanHeuristic corridor_heuristic(const Tiling& tiling, std::span<const QueuedState> queued) {
    turn_towards(tiling, queued);
    return {tiling, corner_};
  }

  /// Called when a corridor heuristic is given up because the front widened into these states.
  /// Often they are just the walls along one side of the corridor, so the next one should aim their
  /// way.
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

  // Moves the target corner the way that most of the states were heading, along that axis only.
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
