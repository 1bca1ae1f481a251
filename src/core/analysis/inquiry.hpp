// How the questions get at a solver's views, buffers and searches.
#pragma once

#include "core/analysis/questions.hpp"
#include "core/rules/play.hpp"
#include "core/search/workspace.hpp"
#include "core/text/messages.hpp"

namespace waygrid::detail {

/// On the map as its runner sees it. Throws `Error` for a task that no solver takes, or on whose
/// map counts of moves or walls might not fit 32 bits.
inline Task task_to_analyse(Workspace& workspace, const Grid& grid, const Query& query,
                            bool needs_start = true) {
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

/// Begins the general search, with the task's fire. It lasts until the solver is next used.
inline RunnerSearch& begin_search(Solver& solver, const Task& task,
                                  const Variation& variation = {}) {
  StatesWorkspace& states = workspace_of(solver).states();
  const bool burns = variation.measure != Variation::Measure::Walls;
  if (burns) states.fire.spread(task, task.query.limit);
  states.search.begin(task, burns ? &states.fire : nullptr, variation, Variation::Sources::Starts);
  return states.search;
}

/// Whether there is a route once the query has been changed so.
inline bool wins_once(Solver& solver, const Task& task, const std::function<void(Query&)>& change) {
  Query changed = task.query;
  change(changed);
  return solver.cost(task.grid, changed).has_value();
}

/// Makes the moves until one fails. Gives the letters from that one on, and how it failed.
inline std::pair<std::string_view, Failure> play_moves(Play& play, std::string_view letters) {
  for (; !letters.empty(); letters.remove_prefix(1)) {
    heed_interrupt(1 + play.cells_slid());
    const Failure failure = play.step(*direction_of(letters.front()));
    if (failure != Failure::None) return {letters, failure};
  }
  return {letters, Failure::None};
}

/// For each node of a graph of states, the fewest moves to one that `wins`, or -1.
template <class Node>
std::vector<std::int64_t> moves_to_win(const std::vector<Node>& nodes) {
  std::vector<std::vector<std::size_t>> sources(nodes.size());
  std::vector<std::int64_t> moves(nodes.size(), -1);
  std::vector<std::size_t> queue;
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const std::size_t next : nodes[node].next) sources[next].push_back(node);
    if (nodes[node].wins) moves[queue.emplace_back(node)] = 0;
  }
  for (std::size_t at = 0; at < queue.size(); ++at) {
    for (const std::size_t from : sources[queue[at]]) {
      if (moves[from] < 0) moves[queue.emplace_back(from)] = moves[queue[at]] + 1;
    }
  }
  return moves;
}

}  // namespace waygrid::detail
