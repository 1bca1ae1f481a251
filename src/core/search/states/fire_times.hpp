// When the fire reaches each cell of the unbroken map.
//
// That is all that a search needs. Fire that came through a hole and caught the runner would have
// traced a shorter safe route through no other walls. So every route that is shortest for its
// budget by these times is safe in real play, and real play has no others.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules/cost.hpp"
#include "core/rules/rule_set.hpp"
#include "core/search/shared/cell_set.hpp"
#include "core/search/shared/state_table.hpp"

namespace waygrid::detail {

/// Times are kept as spreads, which are few, since ticks can pass any integer's range.
class FireTimes {
 public:
  static constexpr std::int64_t kNever = -1;

  FireTimes() = default;
  /// Only as far as matters within the task's limit.
  explicit FireTimes(const Task& task) { spread(task, task.query.limit); }

  /// Begins again, with the same buffers. The fire stops `horizon` ticks after the wait.
  void spread(const Task& task, std::optional<std::int64_t> horizon) {
    light(task);
    spread_until(horizon);
  }

  /// The same in two steps, the second of which may be repeated with later horizons.
  void light(const Task& task);
  void spread_until(std::optional<std::int64_t> horizon) {
    while (is_lit_ && !front_.empty() && (!horizon || has_spread(spreads_made_ + 1, *horizon))) {
      spread_once();
    }
  }

  std::int64_t spreads_to_reach(Cell cell) const {
    return is_lit_ ? std::int64_t{spreads_.get(index_(cell))} - 1 : kNever;
  }

  /// Whether the cell burns, or is hot, once the wait and `time` more have gone by.
  bool is_alight(Cell cell, Cost time) const {
    const std::int64_t spreads = spreads_to_reach(cell);
    return spreads != kNever && has_spread(spreads, time.roots == 0 ? time.whole : floor_of(time));
  }

  /// The tick at which the cell burns or turns hot; NaN if it never does.
  double tick(Cell cell) const;
  /// The time that is left to a runner who stands there, alive, after so much.
  double margin(Cell cell, Cost time) const;

 private:
  void spread_once();
  void reach(Cell cell);

  bool has_spread(std::int64_t spreads, std::int64_t ticks) const {
    const std::int64_t more = spreads - spreads_waited_;
    if (more <= 0 || more > most_spreads_) return more <= 0;
    return static_cast<std::uint64_t>(more) * static_cast<std::uint64_t>(period_) <=
           static_cast<std::uint64_t>(ticks) + static_cast<std::uint64_t>(ticks_waited_);
  }

  bool is_lit_ = false;
  CellIndex index_{0, 0};
  PagedTable<std::uint32_t> spreads_;  // Plus one.
  std::int64_t period_ = 1;
  std::int64_t spreads_waited_ = 0;
  std::int64_t ticks_waited_ = 0;  // Since the last of those spreads.
  std::int64_t most_spreads_ = 0;  // Whose ticks fit in 64 bits.
  std::uint32_t spreads_made_ = 0;
  const Planes* planes_ = nullptr;
  bool spares_goals_ = false;
  CellSet safe_;
  std::vector<Cell> front_;
  std::vector<Cell> last_front_;
};

}  // namespace waygrid::detail
