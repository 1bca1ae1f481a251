// Settles a walk's states level after level, under one compass.
#pragma once

#include <cstdint>

#include "search/tiles/goals.hpp"
#include "search/tiles/walk/blaze.hpp"
#include "search/tiles/walk/front.hpp"
#include "search/tiles/walk/helm.hpp"
#include "search/tiles/walk/trail.hpp"

namespace waygrid::detail {

struct Orders {
  const Goals& goals;
  WalkTrail* trail;  ///< This and the next two are null if there is none.
  Blaze* blaze;
  Helm* helm;
  bool in_tailwind;
  std::int64_t dash;  ///< For this many tiles of the first level, the one nearest the aim is next.
  std::int64_t last_level;
  std::int64_t most_work;
  std::size_t most_patches;  ///< In one wave.
};

struct Halt {
  enum class Why { Exhausted, Goal, Thin, Widened, LastLevel, MostWork, MostPatches };

  Why why = Why::Exhausted;
  std::int64_t work = 0;
  Patch goals{};  ///< Those that were reached, and in which layer.
  Layer layer = 0;
};

Halt run_levels(Front& front, const Orders& orders);

}  // namespace waygrid::detail
