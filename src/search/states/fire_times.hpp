// When the fire reaches each cell of the unbroken map.
//
// That is all that a search needs. Fire that came through a hole and caught the runner would have
// traced a shorter safe route through no other walls. So every route that is shortest for its
// budget by these times is safe in real play, and real play has no others.
#pragma once

#include <cstdint>

#include "rules/rule_set.hpp"
#include "search/states/state_table.hpp"

namespace waygrid::detail {

/// Times are kept as spreads, which are few, since ticks can pass any integer's range.
class FireTimes {
 public:
  explicit FireTimes(const Task& task);

  /// Whether the cell burns, or is hot, once the wait and `ticks` more have gone by.
  bool is_alight(Cell cell, std::int64_t ticks) const {
    const std::int64_t spreads = spreads_to_reach(cell);
    if (spreads == kNever || spreads - spreads_waited_ > most_spreads_) return false;
    return spreads <= spreads_waited_ ||
           static_cast<std::uint64_t>(spreads - spreads_waited_) *
                   static_cast<std::uint64_t>(period_) <=
               static_cast<std::uint64_t>(ticks) + static_cast<std::uint64_t>(ticks_waited_);
  }

  /// The tick at which the cell burns or turns hot; NaN if it never does.
  double tick(Cell cell) const;
  /// The ticks that are left to a runner who stands there, alive, after so many.
  double margin(Cell cell, std::int64_t ticks) const;

 private:
  static constexpr std::int64_t kNever = -1;

  std::int64_t spreads_to_reach(Cell cell) const {
    return spreads_.size() == 0 ? kNever : std::int64_t{spreads_[index_(cell)]} - 1;
  }

  CellIndex index_;
  ZeroedArray<std::uint32_t> spreads_;  // Plus one.
  std::int64_t period_;
  std::int64_t spreads_waited_;
  std::int64_t ticks_waited_;  // Since the last of those spreads.
  std::int64_t most_spreads_;  // Whose ticks fit in 64 bits.
};

}  // namespace waygrid::detail
