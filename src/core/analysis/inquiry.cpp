#include "core/analysis/inquiry.hpp"

#include "core/text/messages.hpp"

namespace waygrid::detail {

Task task_to_analyse(Workspace& workspace, const Grid& grid, const Query& query, bool needs_start) {
  constexpr std::int64_t kMostCells = std::int64_t{1} << 31;
  if (std::int64_t{grid.rows()} * grid.cols() > kMostCells) {
    throw Error(fill_in("the map is {} x {}; a report or a field takes at most {} cells",
                        grid.rows(), grid.cols(), kMostCells),
                {}, Error::Kind::PastLimit);
  }
  const Planes* const seen = workspace.views.seen_in(grid, query);
  const Task task = needs_start ? resolve_playable(grid, query, seen) : resolve(grid, query, seen);
  require_solvable(task);
  return task;
}

RunnerSearch& begin_search(Solver& solver, const Task& task, const Variation& variation) {
  StatesWorkspace& states = workspace_of(solver).states();
  const bool burns = variation.measure != Variation::Measure::Walls;
  if (burns) states.fire.spread(task, task.query.limit);
  states.search.begin(task, burns ? &states.fire : nullptr, variation, Variation::Sources::Starts);
  return states.search;
}

bool wins_once(Solver& solver, const Task& task, const std::function<void(Query&)>& change) {
  Query changed = task.query;
  change(changed);
  return solver.cost(task.grid, changed).has_value();
}

std::pair<std::string_view, Failure> play_moves(Play& play, std::string_view letters) {
  for (; !letters.empty(); letters.remove_prefix(1)) {
    heed_interrupt(1 + play.cells_slid());
    const Failure failure = play.step(*direction_of(letters.front()));
    if (failure != Failure::None) return {letters, failure};
  }
  return {letters, Failure::None};
}

}  // namespace waygrid::detail
