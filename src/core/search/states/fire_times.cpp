#include "core/search/states/fire_times.hpp"

#include <limits>

#include "core/search/shared/interrupt.hpp"
#include "core/world/compiler.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {

void FireTimes::light(const Task& task) {
  is_lit_ = !task.query.fires.empty();
  if (!is_lit_) return;
  index_ = CellIndex(task.grid);
  period_ = task.rules.walk.fire_every;
  spreads_waited_ = task.rules.walk.wait / period_;
  ticks_waited_ = task.rules.walk.wait % period_;
  most_spreads_ = (std::numeric_limits<std::int64_t>::max() - 1) / period_ + 1;
  spreads_.reset(index_.count());
  planes_ = &task.planes;
  spares_goals_ = task.rules.walk.safe_goals;
  if (spares_goals_) safe_.assign(task.grid, task.query.goals);
  spreads_made_ = 0;
  front_.clear();
  for (const Cell fire : task.query.fires) reach(fire);
}

WAYGRID_FLATTEN void FireTimes::spread_once() {
  ++spreads_made_;
  InterruptCountdown countdown;
  heed_interrupt(std::min<std::int64_t>(std::ssize(front_), kWorkBetweenInterrupts / 2));
  last_front_.swap(front_);
  front_.clear();
  for (const Cell cell : last_front_) {
    countdown.spend();
    WAYGRID_UNROLL(4)
    for (const Direction way : kDirections) reach(neighbour(cell, way));
  }
}

void FireTimes::reach(Cell cell) {
  if (spreads_.get(index_(cell)) != 0) return;
  const ToFire effect = traits_of(planes_->at(cell)).fire;
  if (effect == ToFire::Stops || (spares_goals_ && safe_.contains(cell))) return;
  spreads_[index_(cell)] = spreads_made_ + 1;
  if (effect == ToFire::Burns) front_.push_back(cell);
}

double FireTimes::tick(Cell cell) const {
  const std::int64_t spreads = spreads_to_reach(cell);
  if (spreads == kNever) return std::numeric_limits<double>::quiet_NaN();
  return static_cast<double>(spreads) * static_cast<double>(period_);
}

double FireTimes::margin(Cell cell, Cost time) const {
  const std::int64_t spreads = spreads_to_reach(cell);
  if (spreads == kNever) return std::numeric_limits<double>::infinity();
  // The wait is taken off in integers, so that a small margin between two huge times is exact.
  const double whole =
      static_cast<double>(spreads - spreads_waited_ - 1) * static_cast<double>(period_) +
      static_cast<double>(period_ - ticks_waited_ - time.whole);
  if (whole > static_cast<double>(kMostCost)) return whole - to_double({0, time.roots});
  return to_double({static_cast<std::int64_t>(whole), -time.roots});
}

}  // namespace waygrid::detail
