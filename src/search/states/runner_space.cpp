#include "search/states/runner_space.hpp"

#include <vector>

namespace waygrid::detail {

std::vector<Cell> winning_cells(const Task& task) {
  if (!task.query.to_edge) return task.query.goals;
  const Grid& grid = task.grid;
  std::vector<Cell> cells;
  for (std::int32_t row = 0; row < grid.rows(); ++row) {
    cells.insert(cells.end(), {{row, -1}, {row, grid.cols()}});
  }
  for (std::int32_t col = 0; col < grid.cols(); ++col) {
    cells.insert(cells.end(), {{-1, col}, {grid.rows(), col}});
  }
  return cells;
}

RunnerSpace::RunnerSpace(const Task& task, const FireTimes* fire, const Variation& variation,
                         Buffers& buffers)
    : task_(task),
      fire_(task.query.fires.empty() ? nullptr : fire),
      variation_(variation),
      buffers_(buffers),
      index_(task.grid),
      budget_(static_cast<std::uint32_t>(
          std::min<std::int64_t>(variation.breaks.value_or(task.rules.walk.breaks), kEndless))),
      to_edge_(task.query.to_edge),
      has_brakes_(task.planes.has_rough_or_pits() || task.rules.slide.catch_goals) {
  buffers.goals.assign(task.grid, task.query.goals);
  if (variation.backwards) buffers.starts.assign(task.grid, task.query.starts);
  if (!task.rules.walks() && !variation.backwards) buffers.swept.reset(index_.count());
}

std::vector<Runner> RunnerSpace::sources() const {
  std::vector<Cell> cells = variation_.backwards ? winning_cells(task_) : task_.query.starts;
  if (variation_.counts_rivals) {  // A cell that is listed twice is no rival to itself.
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  }
  std::vector<Runner> runners;
  for (std::uint32_t place = 0; place < cells.size(); ++place) {
    if (!is_safe(cells[place], 0)) continue;
    runners.push_back({.cell = cells[place], .note = variation_.counts_rivals ? kNoRival : place});
  }
  return runners;
}

}  // namespace waygrid::detail
