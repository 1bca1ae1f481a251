// The general engine on the rules' own space: what reports and fields are made of, and what solves
// any query that no faster solver takes.
#pragma once

#include <cstdint>
#include <optional>

#include "core/search/shared/budget.hpp"
#include "core/search/states/runner_space.hpp"

namespace waygrid::detail {

/// Up to this budget, searching with it is quicker than any way of avoiding that.
constexpr std::int64_t kFewBreaks = 8;

/// It keeps its buffers from one search to the next.
class RunnerSearch {
 public:
  /// The task's grid and query, and `fire`, must outlive the search. One from the goals serves
  /// every state that can be reached from `origins`.
  void begin(const Task& task, const FireTimes* fire, const Variation& variation = {},
             Variation::Sources origins = Variation::Sources::EveryCell);

  /// These are `BestFirst`'s.
  Runner* next() {
    Runner* const runner = search_.next();
    if (runner != nullptr) require_exact_as_double(cost());
    return runner;
  }
  const Runner& upcoming() const { return search_.upcoming(); }
  Cost cost() const { return search_.cost(); }
  void expand(const Runner& runner);

  RunnerSpace& space() { return *space_; }

  /// Goes on to the next cost at which any state wins, and gives all that do, merged into one.
  std::optional<Runner> best_win();

 private:
  RunnerSpace::Buffers buffers_;
  std::optional<RunnerSpace> space_;
  BestFirst<RunnerSpace> search_;
};

/// Calls `visit(runner, cost)` for the states on the map that can be reached, in order of cost, and
/// maybe again for dearer ways to them. If it calls `forget`, it begins again.
template <class Visit, class Forget>
void visit_reachable(RunnerSearch& search, const Task& task, const FireTimes* fire,
                     Variation variation, const Visit& visit, const Forget& forget) {
  const std::int64_t budget = task.rules.walk.breaks;
  const auto keeps_to_the_budget = [&](std::int64_t breaks) {
    variation.breaks = breaks;
    search.begin(task, fire, variation);
    while (const Runner* const runner = search.next()) {
      if (runner->breaks > budget) {
        forget();
        return false;
      }
      if (task.grid.contains(runner->cell)) visit(*runner, search.cost());
      search.expand(*runner);
    }
    return true;
  };
  // It ends at the first break too many, so it is worth trying for any budget.
  lift_budget_first(budget, keeps_to_the_budget, 1);
}

}  // namespace waygrid::detail
