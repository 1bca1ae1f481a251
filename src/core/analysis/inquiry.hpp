// How the questions get at a solver's views, buffers and searches.
#pragma once

#include <functional>

#include "core/analysis/questions.hpp"
#include "core/rules/play.hpp"
#include "core/search/workspace.hpp"

namespace waygrid::detail {

/// On the map as its runner sees it. Throws `Error` for a task that no solver takes, or on whose
/// map counts of moves or walls might not fit 32 bits.
Task task_to_analyse(Workspace& workspace, const Grid& grid, const Query& query,
                     bool needs_start = true);

/// Begins the general search, with the task's fire. It lasts until the solver is next used.
RunnerSearch& begin_search(Solver& solver, const Task& task, const Variation& variation = {});

/// Whether there is a route once the query has been changed so.
bool wins_once(Solver& solver, const Task& task, const std::function<void(Query&)>& change);

/// Makes the moves until one fails. Gives the letters from that one on, and how it failed.
std::pair<std::string_view, Failure> play_moves(Play& play, std::string_view letters);

}  // namespace waygrid::detail
