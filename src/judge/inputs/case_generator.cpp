#include "judge/inputs/case_generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "generate/shapes.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {
namespace {

Cell cell_at_random(const Board& board, Random& random) {
  return {random.below(board.rows), random.below(board.cols)};
}

// Nearly always an open one.
Cell open_cell_at_random(const Board& board, Random& random) {
  constexpr int kTries = 6;
  Cell cell = cell_at_random(board, random);
  for (int tries = 0; tries < kTries && !board.is_open(cell); ++tries) {
    cell = cell_at_random(board, random);
  }
  return cell;
}

Grid random_terrain(std::int32_t rows, std::int32_t cols, Random& random) {
  const std::int32_t kind = random.below(10);
  // Thick walls cannot be cut through, so a route must wind, and break walls, in every direction.
  if (kind < 2) return make_maze(rows, cols, 2, random);
  const Shape shape = kind < 5 ? random.pick(kShapes) : Shape::Scatter;
  return make_terrain(shape, rows, cols, random.between(0, 60), random);
}

Board random_layout(CaseGenerator& generator, std::int32_t most_side) {
  const Problem& problem = generator.problem;
  Random& random = generator.random;
  const std::int32_t least = problem.limits.least_side;
  const auto side = [&] {
    return random.between(random.percent(70) ? std::max(least, most_side / 2 + 1) : least,
                          most_side);
  };
  const std::int32_t rows = side();
  const std::int32_t cols = random.percent(20) ? rows : side();
  const bool has_gaps =
      problem.symbols.fire != '\0' && std::min(rows, cols) > 2 && random.percent(60);
  if (!has_gaps && !problem.limits.walled_in) return Board({random_terrain(rows, cols, random)});
  const Grid inside = random_terrain(rows - 2, cols - 2, random);
  return Board({framed(inside, has_gaps ? random.between(1, 3) : 0, random)});
}

void populate(Board& board, CaseGenerator& generator) {
  constexpr std::array kFireCounts{0, 0, 1, 1, 1, 2, 2, 2, 3, 5};
  Random& random = generator.random;
  // A small map is soon crossed with many breaks; on a larger one the limit is worth trying.
  constexpr std::array kBreaks{1, 1, 1, 2, 2, 3, 5};
  const bool roomy = std::min(board.rows, board.cols) > 8 && random.percent(70);
  const auto most_breaks = static_cast<std::int32_t>(generator.problem.limits.most_breaks);
  board.breaks =
      roomy ? std::min(random.between(1, 2 * most_breaks + 1), most_breaks) : random.pick(kBreaks);
  for (std::int32_t plugs = random.below(3); plugs > 0; --plugs) {
    board[open_cell_at_random(board, random)] = Board::kWall;
  }
  board.start = open_cell_at_random(board, random);
  board.goal = open_cell_at_random(board, random);
  for (int fires = generator.problem.symbols.fire != '\0' ? random.pick(kFireCounts) : 0; fires > 0;
       --fires) {
    // One that takes the place of a wall may be sealed off.
    board[random.percent(75) ? open_cell_at_random(board, random) : cell_at_random(board, random)] =
        Board::kFire;
  }
}

// Keeps each change that leaves the answer no smaller, which makes routes wind and races close.
Board bred(CaseGenerator& generator, Board board) {
  constexpr int kSteps = 80;
  Measure longest = generator.test_case({board}).measures.front();
  for (int step = 0; step < kSteps; ++step) {
    Board changed = with_one_change(generator, board);
    const Measure measure = generator.test_case({changed}).measures.front();
    if (measure < longest) continue;
    longest = measure;
    board = std::move(changed);
  }
  return board;
}

}  // namespace

CaseGenerator::CaseGenerator(const Problem& judged_as, std::int64_t side_limit, std::uint64_t seed)
    : problem(judged_as), most_side(problem.limits.most_side), random(seed) {
  if (side_limit == 0) return;
  const std::int32_t least = std::max(problem.limits.least_side, 2);
  if (side_limit < least) {
    throw Error(fmt::format("the largest side is {}; expected {} or more for {}", side_limit, least,
                            problem.id));
  }
  most_side = static_cast<std::int32_t>(std::min<std::int64_t>(side_limit, most_side));
}

Board random_board(CaseGenerator& generator, std::int32_t most_side) {
  while (true) {
    Board board = random_layout(generator, std::min(most_side, generator.most_side));
    populate(board, generator);
    if (conform(generator.problem, board)) return board;
  }
}

Board with_one_change(CaseGenerator& generator, Board board) {
  const Cell cell = cell_at_random(board, generator.random);
  const char filling = generator.random.percent(10) ? Board::kFire : Board::kWall;
  board[cell] = board[cell] == Board::kFloor ? filling : Board::kFloor;
  conform(generator.problem, board);
  return board;
}

TestCase random_case(CaseGenerator& generator) {
  constexpr std::array kSides{4, 5, 6, 7, 8, 8, 10, 12, 16, 30};
  const bool several = generator.problem.many_cases && generator.random.percent(50);
  TestInput input;
  for (std::int32_t cases = several ? generator.random.between(2, 5) : 1; cases > 0; --cases) {
    input.push_back(random_board(generator, generator.random.pick(kSides)));
    if (generator.random.percent(50)) input.back() = bred(generator, input.back());
  }
  return generator.test_case(std::move(input));
}

}  // namespace waygrid::detail
