// Random inputs for a problem.
#pragma once

#include <cstdint>
#include <utility>

#include "generate/random.hpp"
#include "judge/inputs/test_case.hpp"

namespace waygrid::detail {

/// What every maker of test cases needs: the problem, its size limit, random numbers and a solver.
struct CaseGenerator {
  /// Throws `Error` if the problem allows no map within `side_limit`, which is 0 for the judge's.
  CaseGenerator(const Problem& judged_as, std::int64_t side_limit, std::uint64_t seed);

  TestCase test_case(TestInput input) { return {problem, std::move(input), solver}; }

  const Problem& problem;
  std::int32_t most_side;
  Random random;
  Solver solver{};
};

/// A board of any shape, with no side over `most_side` or `generator.most_side`.
Board random_board(CaseGenerator& generator, std::int32_t most_side);

/// The board with one cell changed.
Board with_one_change(CaseGenerator& generator, Board board);

/// One of many sizes, shapes and numbers of cases. Half are bred for a long route.
TestCase random_case(CaseGenerator& generator);

}  // namespace waygrid::detail
