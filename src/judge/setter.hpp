// Random inputs for a problem.
#pragma once

#include <cstdint>
#include <utility>

#include "generate/random.hpp"
#include "judge/exam.hpp"

namespace waygrid {

/// What every maker of inputs needs.
struct Setter {
  /// Throws `Error` if the problem allows no map within `side_limit`, which is 0 for the judge's.
  Setter(const Problem& judged_as, std::int64_t side_limit, std::uint64_t seed);

  Exam exam(Trial trial) { return {problem, std::move(trial), solver}; }

  const Problem& problem;
  std::int32_t most_side;
  Random random;
  Solver solver{};
};

/// A board of any shape, with no side over `most_side` or the setter's.
Board random_board(Setter& setter, std::int32_t most_side);

/// The board with one cell changed.
Board with_one_change(Setter& setter, Board board);

/// One of many sizes, shapes and numbers of cases. Half are bred for a long route.
Exam random_exam(Setter& setter);

}  // namespace waygrid
