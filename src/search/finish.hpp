#pragma once

#include <cstdint>

#include "waygrid/grid.hpp"

namespace waygrid {

/// Where a search ended. A route to the edge has one more move, off the map.
struct Finish {
  Cell cell;
  std::int64_t moves = 0;
  std::int64_t breaks = 0;
};

}  // namespace waygrid
