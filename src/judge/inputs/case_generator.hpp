// Random inputs for a problem.
#pragma once

#include "generate/random.hpp"
#include "judge/inputs/test_case.hpp"

namespace waygrid::detail {

/// What every maker of test cases needs: the problem, its size limit, random numbers and a solver.
struct CaseGenerator {
  /// Throws `Error` if the problem allows no map within `side_limit`, which is 0 for the judge's.
  CaseGenerator(const Problem& judged_as, std::int64_t side_limit, std::uint64_t seed);

  /// Cases are dropped, or tiny ones added, if the problem does not allow their number. Throws
  /// `Error` if it demands more than a made-up input may have.
  TestCase test_case(TestInput input);
  Measure measure(const Instance& instance);
  /// Whether answers are so cheap that thousands of cases can be measured to find good ones.
  bool can_screen() const;
  /// Of `wanted` small inputs, as many as there is room for if even the least is large.
  int affordable(int wanted) const;

  /// A case with no cells yet, of the nearest size that is allowed.
  Instance fitted(std::int32_t layers, std::int32_t rows, std::int32_t cols) const;
  std::int64_t most_cells() const;
  std::int32_t most_square_side() const;
  /// The largest budget that layouts are drawn for; 0 unless the input gives the budget.
  std::int32_t most_breaks() const;

  const Problem& problem;
  std::int32_t most_side;
  Random random;
  Solver solver{};
};

/// Floor and walls of any shape.
Board random_layout(CaseGenerator& generator, std::int32_t rows, std::int32_t cols);

/// Puts a start, a goal, fires and a budget of breaks on a layout.
void populate(Board& board, CaseGenerator& generator);

/// How much is added to a board.
enum class Crowd : std::uint8_t {
  Bare,    ///< Only what the problem demands, with the least numbers.
  Sparse,  ///< One of each symbol, with large numbers: the board's own shape decides.
  Any,
  Full,  ///< As many of each symbol as may be, with large numbers.
};

/// Turns a board into a case of any problem: its floor and walls take the problem's symbols, and
/// the other symbols, layers and numbers are added at random. The board is cropped or padded to a
/// size that the problem allows. Empty if it cannot be made to `conform`.
std::optional<Instance> paint(CaseGenerator& generator, const Board& board, Crowd crowd);

/// Mostly at the ends of the interval, or within `scale` of its least.
std::int64_t number_at_random(Interval interval, std::int64_t scale, Random& random);

/// A case with no side over `most_side`, if the problem allows one so small. Throws `Error` if no
/// case seems to keep to the problem's description.
Instance random_instance(CaseGenerator& generator, std::int32_t most_side);

/// The case with one cell, piece or number changed, if that leaves it valid.
Instance with_one_change(CaseGenerator& generator, const Instance& instance);

/// Hill climbing from a case of fitness `best`: keeps each of `steps` changes that `rate` finds no
/// less fit, and gives the fitness that it ends with. It stops at a `summit`.
template <class Fitness>
Fitness climb(CaseGenerator& generator, Instance& instance, Fitness best, int steps,
              const auto& rate, const Fitness* summit = nullptr) {
  for (; steps > 0 && (summit == nullptr || best < *summit); --steps) {
    Instance changed = with_one_change(generator, instance);
    const Fitness fitness = rate(changed);
    if (fitness < best) continue;
    best = fitness;
    instance = std::move(changed);
  }
  return best;
}

/// Climbs to a larger answer, which makes routes wind and races close.
Instance bred(CaseGenerator& generator, Instance instance, int steps);

/// One of many sizes, shapes and numbers of cases. Half are bred for a large answer.
TestCase random_case(CaseGenerator& generator);

/// The distinct ones among the inputs, as test cases.
std::vector<TestCase> smallest_first(CaseGenerator& generator, std::vector<TestInput> inputs);

}  // namespace waygrid::detail
