// A short search backwards from the goals. When they are walled off in a small space, that is far
// quicker to see from inside than by searching all the rest of the map.
#pragma once

#include <cstdint>

#include "waygrid/level.hpp"
#include "world/compiler.hpp"
#include "world/planes.hpp"

namespace waygrid::detail {

/// The work that a search should have done before the check is worth its cost.
inline std::int64_t work_before_enclosure_check(const Tiling& tiling) {
  return 1024 + std::int64_t{tiling.rows()} + tiling.cols();
}

/// True only if no path of floor joins any start to a goal. It gives up, with false, after a small
/// part of the map.
WAYGRID_NOINLINE bool goals_are_enclosed(const Planes& planes, const Query& query);

}  // namespace waygrid::detail
