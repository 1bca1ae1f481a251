// An input with its right answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/inputs/board.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// What a case asks for: its moves, or else its walls or cells. Empty with no route.
using Measure = std::optional<std::int64_t>;

struct TestCase {
  TestCase(const Problem& judged_as, TestInput cases, Solver& solver);

  const Problem* problem;
  TestInput input;
  std::vector<Measure> measures;  ///< One for each case.
  std::string expected;           ///< The whole output.
  std::string gist;               ///< `gist_of` that.
};

/// An output, reduced to what two programs with the same mistake share: its tokens with one space
/// between, less any route, and with `?` for each word that the problem does not know.
std::string gist_of(const Problem& problem, std::string_view output);

/// The gist of one case's answer.
std::string gist_of(const Problem& problem, Measure measure);

/// Whether an output with this gist can be right.
bool is_right_gist(const TestCase& test_case, std::string_view gist);

}  // namespace waygrid::detail
