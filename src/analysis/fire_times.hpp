#pragma once

#include <cstdint>

#include "analysis/flat_map.hpp"

namespace waygrid::detail {

/// When the fire reaches each spot of the unbroken map. Times are kept as spreads, which are few,
/// since ticks can pass any integer's range.
class FireTimes {
 public:
  /// No fire.
  FireTimes() = default;
  FireTimes(const FlatMap& map, const Query& query);

  /// How often the fire has spread by the end of the runner's move of this number.
  Count spreads_by(Count move) const;
  bool is_alight(Spot spot, Count spreads) const { return spreads_to_reach(spot) <= spreads; }

  /// The tick at which the spot burns or turns hot; NaN if it never does.
  double tick(Spot spot) const;
  /// The ticks that are left to a runner who stands there, alive, after so many moves.
  double margin(Spot spot, Count moves) const;

 private:
  Count spreads_to_reach(Spot spot) const { return spreads_.empty() ? kNoCount : spreads_[spot]; }

  Walk rules_;
  Counts spreads_;
};

}  // namespace waygrid::detail
