#pragma once

#include "search/states/runner_search.hpp"

namespace waygrid::detail {

/// Throws `Error` for a map on which counts of moves or walls might not fit 32 bits.
void require_small_enough_to_analyse(const Grid& grid);

/// Calls `visit(cell, cost)` for the cells that can be reached, in order of cost, and maybe again
/// for dearer ways to them. If it calls `forget`, it begins again.
template <class Visit, class Forget>
void visit_reachable(const Task& task, const FireTimes* fire, Variation variation,
                     const Visit& visit, const Forget& forget) {
  const std::int64_t budget = task.rules.walk.breaks;
  RunnerSearch search;
  const auto keeps_to_the_budget = [&](std::int64_t breaks) {
    variation.breaks = breaks;
    search.begin(task, fire, variation);
    while (const Runner* const runner = search.next()) {
      if (runner->breaks > budget) return false;
      if (task.grid.contains(runner->cell)) visit(runner->cell, search.cost());
      search.expand(*runner);
    }
    return true;
  };
  // A budget that never runs out needs no second visits.
  if (keeps_to_the_budget(budget > 0 ? RunnerSpace::kEndless : 0)) return;
  forget();
  keeps_to_the_budget(budget);
}

}  // namespace waygrid::detail
