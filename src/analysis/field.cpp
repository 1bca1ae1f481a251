#include "waygrid/field.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "analysis/reach.hpp"
#include "world/each_cell.hpp"

namespace waygrid::detail {
namespace {

constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();

void require_goal_field(const Task& task) {
  if (!task.query.fires.empty()) {
    throw Error("there is no goal field with fire: the way from a cell depends on the time");
  }
  if (task.rules.skates()) {
    throw Error("there is no goal field under skate: the way from a cell depends on the grown ice");
  }
}

Field field_of(const Task& task, FieldKind kind) {
  require_small_enough_to_analyse(task.grid);
  const Grid& grid = task.grid;
  Field table{grid.rows(), grid.cols()};
  const auto clear = [&] {
    table.values.assign(static_cast<std::size_t>(std::int64_t{grid.rows()} * grid.cols()),
                        kNoNumber);
  };
  const auto at = [&](Cell cell) -> double& {
    return table.values[static_cast<std::size_t>(std::int64_t{cell.row} * grid.cols() + cell.col)];
  };
  clear();
  const FireTimes fire(task);
  if (kind == FieldKind::Fire) {
    for_each_cell(grid.rows(), grid.cols(), [&](Cell cell) { at(cell) = fire.tick(cell); });
    return table;
  }
  const bool backwards = kind == FieldKind::Goal;
  const auto note_first_visit = [&](Cell cell, std::int64_t cost) {
    if (!std::isnan(at(cell)) || (backwards && task.planes.is_wall(cell))) return;
    at(cell) = kind == FieldKind::Margin ? fire.margin(cell, cost) : static_cast<double>(cost);
  };
  visit_reachable(task, &fire, {.backwards = backwards}, note_first_visit, clear);
  return table;
}

}  // namespace
}  // namespace waygrid::detail

waygrid::Field waygrid::field(const Grid& grid, const Query& query, FieldKind kind) {
  using namespace detail;
  const bool needs_start = kind == FieldKind::Start || kind == FieldKind::Margin;
  const Task task = needs_start ? resolve_playable(grid, query) : resolve(grid, query);
  if (kind == FieldKind::Goal) require_goal_field(task);
  return field_of(task, kind);
}
