#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/rules/rule_set.hpp"
#include "core/world/cell_box.hpp"

namespace waygrid::detail {

/// A cost up to which no runner can have met the fire, even if they headed straight for each other
/// through the walls. It is negative if there is none. Until then, a search need not spread it.
inline std::int64_t fire_horizon(const Task& task) {
  const Query& query = task.query;
  if (query.fires.empty()) return kMostCost;
  CellBox origins = CellBox::around(query.starts);
  for (const auto& [letter, ends] : task.planes.puzzle().portals()) {
    for (const Cell end : ends) origins.include(end);
  }
  std::int32_t gap = 2 * Grid::kMaxSide;
  for (const Cell fire : query.fires) {
    gap = std::min(gap, origins.rows_to(fire) + origins.cols_to(fire));
  }
  // Speeds are in rows plus columns for each tick.
  const Walk& walk = task.rules.walk;
  const double fire_speed = 1 / static_cast<double>(walk.fire_every);
  const double runner_speed =
      (walk.diagonals == Diagonals::No ? 1 : 2) / static_cast<double>(walk.step_cost);
  constexpr double kRounding = 1e-6;
  const double gap_left = gap - kRounding - static_cast<double>(walk.wait) * fire_speed;
  return gap_left < 0 ? -1 : static_cast<std::int64_t>(gap_left / (fire_speed + runner_speed));
}

}  // namespace waygrid::detail
