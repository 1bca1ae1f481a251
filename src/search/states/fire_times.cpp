#include "search/states/fire_times.hpp"

#include <limits>

#include "search/states/cell_set.hpp"
#include "search/states/cell_space.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {

FireTimes::FireTimes(const Task& task)
    : index_(task.grid),
      period_(task.rules.walk.fire_every),
      spreads_waited_(task.rules.walk.wait / period_),
      ticks_waited_(task.rules.walk.wait % period_),
      most_spreads_((std::numeric_limits<std::int64_t>::max() - 1) / period_ + 1) {
  if (task.query.fires.empty()) return;
  spreads_ = ZeroedArray<std::uint32_t>(index_.count());
  const bool spares_goals = task.rules.walk.safe_goals;
  const CellSet goals(task.grid, task.query.goals);
  search_cells(index_, task.query.fires, [&](Cell cell, std::int64_t spreads, const auto& go) {
    const ToFire effect = traits_of(task.planes.at(cell)).fire;
    if (effect == ToFire::Stops || (spares_goals && goals.contains(cell))) return;
    spreads_[index_(cell)] = static_cast<std::uint32_t>(spreads + 1);
    if (effect != ToFire::Burns) return;
    for (const Direction way : kDirections) go(neighbour(cell, way), 1);
  });
}

double FireTimes::tick(Cell cell) const {
  const std::int64_t spreads = spreads_to_reach(cell);
  if (spreads == kNever) return std::numeric_limits<double>::quiet_NaN();
  return static_cast<double>(spreads) * static_cast<double>(period_);
}

double FireTimes::margin(Cell cell, std::int64_t ticks) const {
  const std::int64_t spreads = spreads_to_reach(cell);
  if (spreads == kNever) return std::numeric_limits<double>::infinity();
  // The wait is taken off in integers, so that a small margin between two huge times is exact.
  return static_cast<double>(spreads - spreads_waited_ - 1) * static_cast<double>(period_) +
         static_cast<double>(period_ - ticks_waited_ - ticks);
}

}  // namespace waygrid::detail
