// Decides when a walk should change its heuristic.
//
// In a corridor that leads away from the goal, each bucket holds a single cell. Any consistent
// heuristic gives exact distances, so the search may switch to a *corridor heuristic*: the distance
// to the corner of the map that the corridor runs towards. Its steps then cost 0, and one flood
// takes them all. The search goes back to the goal heuristic as soon as the front widens.
//
// A change costs as much as a few buckets, so it is made for one of two reasons. The front has been
// thin for a while, which grows as long as changes gain nothing. Or it is seen to move steadily
// away from the corner, as it does in a corridor that zigzags, where no heuristic makes a long
// flood.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "core/search/tiles/thresholds.hpp"
#include "core/search/tiles/walk/front.hpp"

namespace waygrid::detail {

class HeuristicSwitch {
 public:
  /// Each layer has a front of its own.
  HeuristicSwitch(const Tiling& tiling, std::int64_t breaks)
      : tiling_(tiling),
        thin_front_(thresholds::kThinFront +
                    thresholds::kThinFrontPerLayer *
                        static_cast<std::size_t>(std::clamp<std::int64_t>(breaks - 1, 0, 16))) {}

  /// A front of more tiles than this is no longer thin.
  std::size_t thin_front() const { return thin_front_; }

  /// Called after each bucket, with the number of queued states.
  bool wants_change(Patches bucket, std::size_t queued, bool follows_corridor) {
    if (bucket.size() > thin_front_) {
      if (follows_corridor) delay_ = std::max(delay_ / 2, thresholds::kLeastSwitchDelay);
      thin_buckets_ = 0;
      has_been_wide_ = true;
      return false;
    }
    ++thin_buckets_;
    if (follows_corridor && thin_buckets_ % thresholds::kBucketsPerSample == 0 && !bucket.empty() &&
        turns_from_retreat(tiling_.corner_of(bucket.back().tile)))
      return true;
    if (thin_buckets_ < delay_ + queued) return false;
    wait_for(has_been_wide_ ? thresholds::kLeastSwitchDelay : 2 * delay_);
    return true;
  }

  /// Whether the change that is wanted is for a retreat.
  bool has_turned() const { return has_turned_; }

  ManhattanHeuristic corridor_heuristic(std::span<const QueuedState> queued) {
    if (!std::exchange(has_turned_, false)) turn_towards(queued);
    return {tiling_, corner_};
  }

  /// Called when a corridor heuristic is given up because the front widened into these states.
  /// Often they are just the walls along one side of the corridor, so the next one should aim their
  /// way.
  void widened(std::span<const QueuedState> queued) {
    turn_towards(queued);
    wait_for(2 * delay_);
  }

 private:
  void wait_for(std::size_t thin_buckets) {
    delay_ = std::min(thin_buckets, thresholds::kMostSwitchDelay);
    thin_buckets_ = 0;
    has_been_wide_ = false;
  }

  // Moves the corner the way of the drift, along its main axis only.
  void turn_along(Cell drift) {
    if (std::abs(drift.row) < std::abs(drift.col)) {
      corner_.col = drift.col < 0 ? -kTileSide : tiling_.cols() + kTileSide;
    } else if (drift.row != 0) {
      corner_.row = drift.row < 0 ? -kTileSide : tiling_.rows() + kTileSide;
    }
  }

  void turn_towards(std::span<const QueuedState> queued) {
    Cell drift;
    for (const QueuedState& each : queued)
      drift = each.moves > 0 ? neighbour(drift, each.way) : drift;
    turn_along(drift);
  }

  // A bucket takes one step away from the corner, so a longer way is another part of the front.
  bool turns_from_retreat(Cell sample) {
    const Cell last = std::exchange(last_sample_, sample);
    const auto retreat = [](std::int32_t drift, std::int32_t corner) {
      const std::int32_t away = corner < 0 ? drift : -drift;
      return away >= thresholds::kBucketsPerSample / 2 &&
                     away <= thresholds::kBucketsPerSample + kTileSide
                 ? drift
                 : 0;
    };
    const Cell drift{retreat(sample.row - last.row, corner_.row),
                     retreat(sample.col - last.col, corner_.col)};
    turn_along(drift);
    has_turned_ = drift != Cell{};
    return has_turned_;
  }

  Tiling tiling_;
  std::size_t thin_front_;
  Cell corner_{-kTileSide, -kTileSide};
  std::size_t delay_ = thresholds::kFirstSwitchDelay;
  std::size_t thin_buckets_ = 0;
  bool has_been_wide_ = false;
  Cell last_sample_;
  bool has_turned_ = false;
};

}  // namespace waygrid::detail
