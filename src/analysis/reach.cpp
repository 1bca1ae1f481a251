// The questions about where the runner can get to.
#include "analysis/reach.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <tuple>

#include "analysis/questions.hpp"
#include "search/states/cell_space.hpp"

namespace waygrid::detail {
namespace {

/// Rows plus columns from a cell to the nearest goal, whatever lies between.
class GapsToGoals {
 public:
  explicit GapsToGoals(const Task& task) : goals_(task.query.goals), index_(task.grid) {
    constexpr std::size_t kFewGoals = 16;
    if (goals_.size() <= kFewGoals) return;
    table_.resize(index_.count());
    search_cells(index_, goals_, [&](Cell cell, std::int64_t gap, const auto& go) {
      if (!task.grid.contains(cell)) return;
      table_[index_(cell)] = static_cast<std::uint32_t>(gap);
      for (const Direction way : kDirections) go(neighbour(cell, way), 1);
    });
  }

  std::int64_t from(Cell cell) const {
    if (!table_.empty()) return table_[index_(cell)];
    std::int64_t gap = std::numeric_limits<std::int64_t>::max();
    for (const Cell goal : goals_) gap = std::min(gap, manhattan(cell, goal));
    return gap;
  }

 private:
  const std::vector<Cell>& goals_;
  CellIndex index_;
  std::vector<std::uint32_t> table_;
};

}  // namespace

void require_small_enough_to_analyse(const Grid& grid) {
  constexpr std::int64_t kMostCells = std::int64_t{1} << 31;
  if (std::int64_t{grid.rows()} * grid.cols() > kMostCells) {
    throw Error(fmt::format("the map is {} x {}; a report or a field takes at most {} cells",
                            grid.rows(), grid.cols(), kMostCells));
  }
}

std::optional<Cell> nearest_reachable(const Task& task) {
  if (task.query.goals.empty()) return std::nullopt;
  const GapsToGoals gaps(task);
  const FireTimes fire(task);
  std::optional<std::tuple<std::int64_t, RunnerSearch::Cost, Cell>> best;
  const auto consider = [&](Cell cell, RunnerSearch::Cost cost) {
    const std::tuple rank(gaps.from(cell), cost, cell);
    if (!best || rank < *best) best = rank;
  };
  visit_reachable(task, &fire, {}, consider, [&best] { best.reset(); });
  return best ? std::optional(std::get<Cell>(*best)) : std::nullopt;
}

std::vector<Cell> stuck_cells(const Task& task) {
  CellSet can_win(task.grid, {});
  RunnerSearch search;
  search.begin(task, nullptr, {.backwards = true});
  while (const Runner* const runner = search.next()) {
    can_win.insert(runner->cell);
    search.expand(*runner);
  }
  std::vector<Cell> stuck;
  search.begin(task, nullptr);
  while (const Runner* const runner = search.next()) {
    if (!can_win.contains(runner->cell)) stuck.push_back(runner->cell);
    if (!search.space().wins(*runner)) search.expand(*runner);
  }
  std::sort(stuck.begin(), stuck.end());
  return stuck;
}

std::int64_t touched_count(const Task& task) {
  RunnerSearch search;
  search.begin(task, nullptr);
  while (const Runner* const runner = search.next()) search.expand(*runner);
  return search.space().touched();
}

}  // namespace waygrid::detail
