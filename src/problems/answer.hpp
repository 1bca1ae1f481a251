// What a judge expects a program to print for one case, without the last newline.
#pragma once

#include <optional>
#include <string>

#include "problems/problems.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

std::string judge_answer(const Problem& problem, const Level& level, Solver& solver);

/// The same from a shortest route, for a problem that asks for one.
std::string judge_answer(const Problem& problem, const std::optional<Route>& route);

}  // namespace waygrid::detail
