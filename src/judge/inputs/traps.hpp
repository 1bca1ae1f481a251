// Traps that catch many solutions, and that few random maps happen to hold.
#pragma once

#include <vector>

#include "problems/problem.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// Whether a level holds the trap.
using Trap = bool (*)(const Level& level, Solver& solver);

/// Those that the problem's rules make possible.
std::vector<Trap> traps_of(const Problem& problem);

}  // namespace waygrid::detail
