// The right answers to the built-in problems that the engine's rules alone do not answer.
#pragma once

#include "judge/problems/problem.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// What is printed for one case: usually one number, or one for each cell. With none, it is the
/// problem's `no_route`.
using Numbers = std::vector<std::int64_t>;

/// A case that is within its problem's limits, and keeps its promises.
struct GivenCase {
  const Problem& problem;
  const Instance& map;
  Solver& solver;
};

struct BuiltInAnswer {
  std::string_view id;
  Numbers (*answer)(const GivenCase& given);
  /// Whether a small case may take over 0.1 ms, so that thousands cannot be tried to find good
  /// ones.
  bool is_slow = false;
};

/// Null if the problem has none.
const BuiltInAnswer* find_built_in_answer(std::string_view id);

}  // namespace waygrid::detail
