#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/ranges.hpp"
#include "core/rules/rule_set.hpp"
#include "core/rules/viewpoint.hpp"
#include "core/search/shared/cell_set.hpp"
#include "core/search/shared/interrupt.hpp"

namespace waygrid::detail {

/// The cells on which a runner has reached a goal, each once, and then any rings around those.
class GoalRings {
 public:
  void assign(const Task& task) {
    grid_ = &task.grid;
    set_.assign(task.grid, {});
    cells_.clear();
    ring_begin_ = 0;
    const GoalArea area(task.rules.walk);
    for (const Cell goal : task.query.goals) {
      for (std::int32_t up = 0; up <= area.overhang; ++up) {
        for (std::int32_t left = 0; left <= area.overhang; ++left)
          add({goal.row - up, goal.col - left});
      }
    }
    for (std::int32_t gap = 0; gap < area.within && !ring().empty(); ++gap) {
      widen(directions_of(task.rules.walk));
    }
  }

  /// Adds the cells that are one such move from those that it has.
  void widen(std::span<const Direction> ways = kDirections) {
    const std::size_t end = cells_.size();
    if (!ring().empty()) heed_interrupt(std::ssize(ring()));
    for (; ring_begin_ != end; ++ring_begin_) {
      for (const Direction way : ways) add(neighbour(cells_[ring_begin_], way));
    }
  }

  const CellSet& set() const { return set_; }
  std::span<const Cell> cells() const { return cells_; }
  /// Those that were added last.
  std::span<const Cell> ring() const { return cells().subspan(ring_begin_); }

 private:
  void add(Cell cell) {
    if (grid_->contains(cell) && set_.insert(cell)) cells_.push_back(cell);
  }

  const Grid* grid_ = nullptr;
  CellSet set_;
  std::vector<Cell> cells_;
  std::size_t ring_begin_ = 0;
};

/// A partial query's goals may all lie where nobody can stand.
inline bool can_enter_any(const Task& task, std::span<const Cell> cells) {
  return any_of(cells, [&task](Cell cell) {
    return task.planes.is_open(cell) || (task.rules.walk.breaks != 0 && task.planes.is_wall(cell));
  });
}

/// Calls `visit` for those goals or, where the goal is the edge, for the cells just outside the
/// map.
template <class Visit>
void for_each_winning_cell(const Task& task, std::span<const Cell> goals, const Visit& visit) {
  for (const Cell goal : goals) visit(goal);
  if (!task.query.to_edge) return;
  for (std::int32_t row = 0; row < task.grid.rows(); ++row) {
    for (const std::int32_t col : {-1, task.grid.cols()}) visit(Cell{row, col});
  }
  for (std::int32_t col = 0; col < task.grid.cols(); ++col) {
    for (const std::int32_t row : {-1, task.grid.rows()}) visit(Cell{row, col});
  }
}

}  // namespace waygrid::detail
