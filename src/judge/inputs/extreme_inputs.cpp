#include "judge/inputs/extreme_inputs.hpp"

#include <fmt/format.h>

#include <set>

#include "core/rules/rule_set.hpp"
#include "judge/inputs/layouts.hpp"

namespace waygrid::detail {
namespace {

using BoardMaker = std::function<Board(std::int32_t rows, std::int32_t cols)>;

BoardMaker across(const BoardMaker& make) {
  return [make](auto rows, auto cols) { return transposed(make(cols, rows)); };
}

// Turned by half a circle.
BoardMaker backwards(const BoardMaker& make) {
  return [make](auto rows, auto cols) {
    Board board = make(rows, cols);
    std::reverse(board.cells.begin(), board.cells.end());
    for (Cell* end : {&board.start, &board.goal}) *end = {rows - 1 - end->row, cols - 1 - end->col};
    return board;
  };
}

BoardMaker filled(char fill) {
  return [fill](auto... size) { return open_board(size..., fill); };
}

// With one of its ends moved there.
BoardMaker centred(Cell Board::*end, const BoardMaker& make) {
  return [end, make](auto rows, auto cols) {
    Board board = make(rows, cols);
    board.*end = {rows / 2, cols / 2};
    return board;
  };
}

class Lister {
 public:
  explicit Lister(CaseGenerator& generator) : generator_(generator) {}

  std::vector<Extreme> list() && {
    add_thin();
    for (const std::int32_t side : {24, 36, 48, 64}) add_halls(side);
    for (const std::int32_t side : {14, 20, 30, 45, 70, 100}) add_snakes(side);
    for (const std::int32_t side : {60, 100}) add_mixed(side);
    for (const std::int32_t side : {7, 11, 13}) add_bred(side);
    // A slow program gets through few large maps, so these do not wait for the middling ones.
    add("scatter", full_, full_, shaped(Shape::Scatter, 30));
    add("sealed", full_, full_, sealed(Shape::Scatter, 0, -1));
    add("snake", full_, full_, snake(Pursuit::None));
    for (const std::int32_t side : {150, 260}) add_snakes(side);
    add_mixed(260);
    add_snakes(full_);
    add_halls(full_);
    for (const std::int32_t side : {460, 640}) add_snakes(side);
    add_mixed(full_);
    add_full_size();
    add_oblongs();
    if (!problem_.is_plain_maze()) add_crowds();
    if (problem_.has_many_cases()) add_many_cases();
    return std::move(extremes_);
  }

 private:
  std::function<Instance()> painted(std::int32_t rows, std::int32_t cols, BoardMaker make,
                                    Crowd crowd = Crowd::Sparse) const {
    return [&generator = generator_, rows, cols, make = std::move(make), crowd] {
      Board board = make(rows, cols);
      if (board.breaks == 0) board.breaks = generator.random.between(1, 10);
      std::optional<Instance> instance = paint(generator, board, crowd);
      return instance ? std::move(*instance) : random_instance(generator, std::max(rows, cols));
    };
  }

  void add(std::string_view what, std::int32_t rows, std::int32_t cols, const BoardMaker& make,
           Crowd crowd = Crowd::Sparse) {
    const Limits& limits = problem_.limits;
    if (limits.is_square && 3 * std::min(rows, cols) < std::max(rows, cols)) return;
    if (limits.is_square) rows = cols = std::max(rows, cols);
    if (std::max(rows, cols) > generator_.most_side || std::min(rows, cols) < limits.least_side() ||
        std::int64_t{rows} * cols > generator_.most_cells()) {
      return;
    }
    const Instance size = generator_.fitted(1, rows, cols);
    std::string name = fmt::format("{}-{}x{}", what, size.rows, size.cols);
    if (!names_.insert(name).second) return;
    const auto make_one = painted(rows, cols, make, crowd);
    extremes_.push_back({std::move(name), [make_one] { return TestInput{make_one()}; }});
  }

  // Also from the other three corners, where the problem lets the ends move.
  void add_each_way(const std::string& what, std::int32_t rows, std::int32_t cols,
                    const BoardMaker& make) {
    add(what, rows, cols, make);
    add(what + "-across", cols, rows, across(make));
    add(what + "-back", rows, cols, backwards(make));
    add(what + "-up", cols, rows, backwards(across(make)));
  }

  // The most cells that one side may have, given the other.
  std::int32_t longest(std::int32_t other) const {
    return static_cast<std::int32_t>(
        std::min<std::int64_t>(generator_.most_side, generator_.most_cells() / other));
  }

  BoardMaker snake(Pursuit pursuit) const {
    return std::bind_front(snake_board, std::cref(problem_), pursuit);
  }

  BoardMaker with_fires(std::int32_t fires, const BoardMaker& make) const {
    if (!problem_.burns()) return make;
    return [&random = generator_.random, fires, make](auto rows, auto cols) {
      Board board = make(rows, cols);
      for (int lit = 0; lit < fires; ++lit) {
        board[{random.below(rows), random.below(cols)}] = Board::kFire;
      }
      return board;
    };
  }

  BoardMaker shaped(Shape shape, std::int32_t walls, std::int32_t fires = 0) const {
    return with_fires(fires, std::bind_front(shaped_board, std::ref(generator_), shape, walls));
  }

  BoardMaker sealed(Shape shape, std::int32_t walls, std::int32_t spare) const {
    return [make = shaped(shape, walls), breaks = generator_.most_breaks(), spare](auto... size) {
      return with_goal_sealed(make(size...), breaks, spare);
    };
  }

  // No layout makes the answer large in every problem, but breeding does.
  void add_bred(std::int32_t side) {
    constexpr int kStarts = 100;
    constexpr int kStepsForEachCell = 15;
    if (!generator_.can_screen() || side > full_) return;
    const auto breed = [&generator = generator_, side,
                        maze = painted(side, side, shaped(Shape::Maze, 0, 1)),
                        scatter = painted(side, side, shaped(Shape::Scatter, 35, 1))] {
      Instance best = scatter();
      for (int count = 0; count < kStarts; ++count) {
        Instance other = count % 2 == 0 ? maze() : scatter();
        if (generator.measure(other) > generator.measure(best)) best = std::move(other);
      }
      return TestInput{bred(generator, std::move(best), kStepsForEachCell * side * side)};
    };
    extremes_.push_back({fmt::format("bred-{}", side), breed});
  }

  void add_thin() {
    const auto add_strip = [this](const char* what, std::int32_t rows, const BoardMaker& make) {
      add_each_way(what, rows, longest(rows), make);
    };
    const std::int32_t least = problem_.limits.least_side();
    add_strip("line", least, shaped(Shape::Scatter, 0));
    add_strip("strip", least + 2, shaped(Shape::Scatter, 3));
    add_strip("band", least + 6, snake(Pursuit::None));
    if (problem_.answer != Problem::Answer::Touched && !problem_.burns()) {
      add_strip("split", std::min(full_, 39), split_board);
    }
    if (!problem_.burns()) return;
    add_strip("chase", 3, snake(Pursuit::Chase));
    add_strip("race-lost", 5, snake(Pursuit::RaceLost));
  }

  // Where the cells are limited, and not only the sides.
  void add_oblongs() {
    const std::int32_t cols = generator_.most_side;
    const std::int32_t rows = longest(cols);
    if (rows == cols) return;
    add_each_way("oblong", rows, cols, shaped(Shape::Scatter, 20, 2));
    add_each_way("oblong-solid", rows, cols, filled(Board::kWall));
  }

  void add_crowds() {
    for (const std::int32_t side : {std::min(full_, 20), full_}) {
      for (const std::int32_t walls : {0, 10, 30, 70}) {
        const BoardMaker scatter = shaped(Shape::Scatter, walls, 2);
        add(fmt::format("mixed-{}", walls), side, side, scatter, Crowd::Any);
        if (walls <= 10) add(fmt::format("crowd-{}", walls), side, side, scatter, Crowd::Full);
      }
    }
  }

  void add_halls(std::int32_t side) {
    // Every cell is reached, and among scattered walls with every number of breaks.
    add("sealed", side, side, sealed(Shape::Scatter, 0, -1));
    if (problem_.joins_corners()) {
      add("sealed-scatter", side, side, sealed(Shape::Scatter, 4, -1));
      add("vault-scatter", side, side, sealed(Shape::Scatter, 4, 0));
    }
    add("hall", side, side, shaped(Shape::Scatter, 0));
  }

  void add_snakes(std::int32_t side) {
    if (!RuleSet(problem_.query.rules).walks()) {
      add("zigzag", side, side, zigzag_board);
      if (side != full_) return;
      add("lattice", side, side, std::bind_front(lattice_board, std::ref(generator_)));
    }
    add("snake", side, side, snake(Pursuit::None));
    add("snake-across", side, side - 1, across(snake(Pursuit::None)));
    if (!problem_.burns() || (side != full_ && side != 30 && side != 260)) return;
    add("chase", side, side, snake(Pursuit::Chase));
    add("race-won", side, side, snake(Pursuit::RaceWon));
    add("race-lost", side, side, snake(Pursuit::RaceLost));
  }

  void add_mixed(std::int32_t side) {
    add("scatter", side, side, shaped(Shape::Scatter, 30));
    add("maze", side, side, shaped(Shape::Maze, 0));
    add("sparse", side, side, shaped(Shape::Scatter, 7, 1));
    add("dense", side - 1, side, shaped(Shape::Scatter, 40, 3));
    if (problem_.joins_corners()) {
      // Every break must be saved for the end of a long way, or spent at its start.
      add("vault", side, side, sealed(Shape::Maze, 0, 0));
      add("vault-back", side, side, backwards(sealed(Shape::Maze, 0, 0)));
    }
    if (!problem_.burns()) return;
    add("inferno", side, side, std::bind_front(inferno_board, side / 2, false));
    add("first-spark", side, side, std::bind_front(inferno_board, 1, true));
    add("last-spark", side, side, std::bind_front(inferno_board, std::max(side - 2, 1), true));
  }

  void add_full_size() {
    add("hall-back", full_, full_, backwards(shaped(Shape::Scatter, 0)));
    add("centre", full_, full_, centred(&Board::start, with_fires(2, filled(Board::kFloor))));
    add("to-centre", full_, full_, centred(&Board::goal, shaped(Shape::Scatter, 0)));
    add("beads", std::min(full_, 100), std::min(full_, 100), beads_board);
    add("solid", full_, full_, filled(Board::kWall));
    add("rooms", full_, full_ / 2, shaped(Shape::Rooms, 0));
    add("caves", full_ / 2, full_, shaped(Shape::Caves, 0, 1));
    if (problem_.burns())
      add("embers", full_, full_, shaped(Shape::Scatter, 20, full_ * full_ / 20));
  }

  void add_many_cases() {
    constexpr std::int64_t kCasesWithNoLimit = 300;
    constexpr std::int64_t kMostCases = 10'000;
    const std::int64_t limit = problem_.limits.cases.most;
    const std::int64_t count =
        limit != kUnbounded ? std::min(limit, kMostCases) : kCasesWithNoLimit;
    const auto small = [&generator = generator_] { return random_instance(generator, 8); };
    const auto hall = painted(full_, full_, shaped(Shape::Scatter, 0));
    const auto chase = painted(full_, full_, snake(Pursuit::Chase));
    const auto many = [small, count] {
      TestInput input(static_cast<std::size_t>(count));
      std::generate(input.begin(), input.end(), small);
      return input;
    };
    extremes_.push_back({fmt::format("{}-cases", count), many});
    const auto mixed = [=] { return TestInput{small(), chase(), small(), hall(), small()}; };
    extremes_.push_back({"large-and-small", mixed});
  }

  CaseGenerator& generator_;
  const Problem& problem_ = generator_.problem;
  std::int32_t full_ = generator_.most_square_side();
  std::set<std::string> names_;
  std::vector<Extreme> extremes_;
};

}  // namespace

std::vector<Extreme> extreme_inputs(CaseGenerator& generator) { return Lister(generator).list(); }

}  // namespace waygrid::detail
