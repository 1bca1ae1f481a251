// A test case: one whole input, with its right answer. Some problems put many boards in an input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/inputs/board.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// What is asked about a board: its moves, or else its walls or cells. Empty with no route.
using Measure = std::optional<std::int64_t>;

struct TestCase {
  TestCase(const Problem& judged_as, TestInput cases, Solver& solver);

  const Problem* problem;
  TestInput input;
  std::vector<Measure> measures;  ///< One for each board.
  std::string expected;           ///< The whole output.
  std::string normalised;         ///< `normalised_output` of that.
};

/// An output, reduced to what two programs with the same mistake share: its tokens with one space
/// between, less any route, and with `?` for each word that the problem does not know.
std::string normalised_output(const Problem& problem, std::string_view output);

/// The same for one board's answer.
std::string normalised_output(const Problem& problem, Measure measure);

/// Whether an output that normalises to this can be right.
bool can_be_right(const TestCase& test_case, std::string_view normalised);

}  // namespace waygrid::detail
