// The questions of a report, one at a time, for callers that need only some. Each is defined at
// `Report`, and the task must have a start.
#pragma once

#include <functional>

#include "core/rules/rule_set.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// Hears, now and then, how many of a table's budgets are known, and of how many.
using OnProgress = std::function<void(std::int64_t done, std::int64_t all)>;

Report report_on(Solver& solver, const Grid& grid, const Query& query,
                 const OnProgress& on_progress);

/// Under any rule. False if there is no route. `moves_by_breaks` only makes it quicker.
bool has_unique_route(Solver& solver, const Task& task,
                      std::span<const MovesWithBreaks> moves_by_breaks = {});

/// For a task that `takes_breaks`. The second leaves out the fire and the limit.
std::optional<std::int64_t> fewest_breaks(Solver& solver, const Task& task);
std::optional<std::int64_t> fewest_walls_in_the_way(Solver& solver, const Task& task);

/// Under `Walk`: the fewest walls broken by a route that no budget could shorten.
std::optional<std::int64_t> most_useful_breaks(Solver& solver, const Task& task);

/// Under `Walk`, given the answer of `fewest_breaks`.
std::vector<MovesWithBreaks> moves_by_breaks(Solver& solver, const Task& task, std::int64_t fewest,
                                             const OnProgress& on_progress);

/// The task's walk, with a wait in which the fire spreads as far as it can.
Walk after_the_fire(const Task& task);

/// Under `Walk`: whether a route is left then.
bool any_wait_wins(Solver& solver, const Task& task);

/// Under `Walk`: the largest `wait` that wins, among those that `Walk` can hold.
std::optional<std::int64_t> latest_start(Solver& solver, const Task& task);

/// Under `Slide`.
std::vector<Cell> stuck_cells(Solver& solver, const Task& task);
std::int64_t touched_count(Solver& solver, const Task& task);

}  // namespace waygrid::detail
