// The general engine on the rules' own space: what reports and fields are made of, and what solves
// any query that no faster solver takes.
#pragma once

#include <cstdint>
#include <optional>

#include "search/states/runner_space.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail {

/// It keeps its buffers from one search to the next.
class RunnerSearch {
 public:
  using Cost = RunnerSpace::Cost;

  /// The task's grid and query, and `fire`, must outlive the search.
  void begin(const Task& task, const FireTimes* fire, const Variation& variation = {});

  /// These are `BestFirst`'s.
  Runner* next() { return search_.next(); }
  Cost cost() const { return search_.cost(); }
  void expand(const Runner& runner);

  const RunnerSpace& space() const { return *space_; }

  /// Goes on to the next cost at which any state wins, and gives all that do, merged into one.
  std::optional<Runner> best_win();

 private:
  RunnerSpace::Buffers buffers_;
  std::optional<RunnerSpace> space_;
  BestFirst<RunnerSpace> search_;
};

/// Under `Walk` or `Slide`.
std::optional<Route> find_route_in_states(RunnerSearch& search, const Task& task);

}  // namespace waygrid::detail
