// The main loop of a walk. It settles bucket after bucket under one heuristic, until it reaches a
// goal or has a reason to let walk.cpp choose the strategy again.
#pragma once

#include <cstdint>

#include "core/search/tiles/enclosure.hpp"
#include "core/search/tiles/walk/fire_front.hpp"
#include "core/search/tiles/walk/heuristic_switch.hpp"

namespace waygrid::detail {

struct LoopOptions {
  EnclosureCheck& enclosure;
  const BucketObserver& observer;
  FireFront* fire;  ///< This and the next are null if there is none.
  HeuristicSwitch* switcher;
  bool follows_corridor;
  /// For so many tiles of the first bucket, the nearest to the target goes first.
  std::int64_t greedy_tiles;
  std::int64_t last_f_value;
  std::int64_t most_work;
  std::size_t most_patches;  ///< In one bucket.
};

enum class LoopExit { Exhausted, Goal, Thin, Widened, LastFValue, MostWork, MostPatches };

LoopExit settle_buckets(Front& front, const LoopOptions& options);

}  // namespace waygrid::detail
