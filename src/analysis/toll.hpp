// Lower bounds on what is left of a walk, by which a search drops routes that cannot matter.
#pragma once

#include <cstdint>

#include "analysis/flat_map.hpp"

namespace waygrid::detail {

/// Weighs a route's moves and its broken walls into one number.
struct Toll {
  std::uint64_t per_move;
  std::uint64_t per_wall;

  std::uint64_t of(std::uint64_t moves, std::uint64_t walls) const {
    return moves * per_move + walls * per_wall;
  }
};

constexpr Toll kWallsAlone{0, 1};

/// The least toll on a way from each spot to a winning spot, its own wall included, if there were
/// no fire. One too large to hold becomes the largest that fits. No way goes through a spot that
/// has no count in `reach`, if that is given.
Counts least_tolls(const FlatMap& map, Toll toll, const Counts& reach = {});

}  // namespace waygrid::detail
