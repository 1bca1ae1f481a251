// What a judge expects a program to print for one case.
#pragma once

#include "judge/problems/problem.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// What is printed for one case: usually one number, or one for each cell. With none, it is the
/// problem's `no_route`.
using Numbers = std::vector<std::int64_t>;

struct CaseAnswer {
  Numbers numbers{};      ///< Empty with no route.
  std::string letters{};  ///< The route, for a problem that prints one.
  std::int32_t cols = 1;  ///< For a problem that prints a grid.
};

/// Throws `Error` if the problem has no answer of its own.
void require_answer(const Problem& problem);

/// A case that a built-in function answers must be one that the problem allows.
CaseAnswer answer_to(const Problem& problem, const Instance& instance, Solver& solver);

/// For a problem that `is_answered_by_rules`.
CaseAnswer answer_to(const Problem& problem, const Level& level, Solver& solver);

/// From a best route, for a problem that `asks_for_route` but not for its turns.
CaseAnswer answer_to(const Problem& problem, const std::optional<Route>& route);

/// Without the last newline. Cases count from 1.
std::string answer_text(const Problem& problem, const CaseAnswer& answer, std::int64_t case_number);

/// A case that is within its problem's limits, and keeps its promises.
struct GivenCase {
  const Problem& problem;
  const Instance& map;
  Solver& solver;
};

/// A function in answers/, for a built-in problem that the engine's rules alone do not answer.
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
