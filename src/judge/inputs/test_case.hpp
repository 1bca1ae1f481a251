// A test case: one whole input, with its right answer. Some problems put many cases in an input.
#pragma once

#include "judge/formats/judge_text.hpp"
#include "judge/inputs/board.hpp"
#include "judge/problems/answer.hpp"

namespace waygrid::detail {

/// One whole input. It has one case, unless the problem has many.
using TestInput = std::vector<Instance>;

std::int64_t cell_count(const TestInput& input);

/// Forgives spacing, as `judge` does. `name` stands for the file in an `Error`.
TestInput parse_test_input(const Problem& problem, std::string_view text,
                           const std::string& name = {});

/// The size of a case's answer: its moves, its first number, or the largest in its grid. Empty if
/// there is no route, or the problem has no answers of its own.
using Measure = std::optional<std::int64_t>;

Measure measure_of(const Problem& problem, const CaseAnswer& answer);

struct TestCase {
  TestCase(const Problem& judged_as, TestInput cases, Solver& solver);

  /// Takes the right output from elsewhere, such as a reference program.
  void expect(std::string output);

  bool operator==(const TestCase& other) const { return input == other.input; }

  const Problem* problem;
  TestInput input;
  std::vector<Board> boards;      ///< One for each case, if the problem `is_plain_maze`.
  std::vector<Measure> measures;  ///< One for each case.
  std::string expected;           ///< The whole output; empty while none is known.
  std::string normalised;         ///< `normalised_output` of that.
};

/// Each cell, once for each number of walls that may have been broken and each set of keys.
std::int64_t state_count(const TestCase& test_case);

/// An output, reduced to what two programs with the same mistake share: its tokens with one space
/// between, less any route, and with `?` for each word that the problem does not know.
std::string normalised_output(const Problem& problem, std::string_view output);

/// Whether an output that normalises to this can be right.
bool can_be_right(const TestCase& test_case, std::string_view normalised);

}  // namespace waygrid::detail
