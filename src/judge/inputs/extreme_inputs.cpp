#include "judge/inputs/extreme_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "judge/inputs/layouts.hpp"

namespace waygrid::detail {
namespace {

using BoardMaker = std::function<Board(std::int32_t rows, std::int32_t cols)>;

class Lister {
 public:
  explicit Lister(CaseGenerator& generator)
      : generator_(generator),
        build_(generator),
        full_(generator.most_side),
        burns_(generator.problem.symbols.fire != '\0') {}

  std::vector<Extreme> list() && {
    add_thin();
    for (const std::int32_t side : {24, 36, 48, 64}) add_halls(side);
    for (const std::int32_t side : {14, 20, 30, 45, 70, 100, 150, 260}) add_snakes(side);
    for (const std::int32_t side : {60, 100, 260}) add_mixed(side);
    add_snakes(full_);
    add_halls(full_);
    for (const std::int32_t side : {460, 640}) add_snakes(side);
    add_mixed(full_);
    add_full_size();
    if (generator_.problem.many_cases) add_many_cases();
    return std::move(extremes_);
  }

 private:
  std::function<Board()> conforming(std::int32_t rows, std::int32_t cols, BoardMaker make) const {
    return [&generator = generator_, rows, cols, make = std::move(make)] {
      Board board = make(rows, cols);
      if (board.breaks == 0) board.breaks = generator.random.between(1, 10);
      return conform(generator.problem, board) ? board
                                               : random_board(generator, std::max(rows, cols));
    };
  }

  void add(std::string_view what, std::int32_t rows, std::int32_t cols, const BoardMaker& make) {
    const std::int32_t least = generator_.problem.limits.least_side;
    if (std::max(rows, cols) > full_ || std::min(rows, cols) < least) return;
    std::string name = fmt::format("{}-{}x{}", what, rows, cols);
    if (!names_.insert(name).second) return;
    extremes_.push_back(
        {std::move(name), [board = conforming(rows, cols, make)] { return TestInput{board()}; }});
  }

  // Also from the other three corners, where the problem lets the ends move.
  void add_each_way(const std::string& what, std::int32_t rows, std::int32_t cols,
                    const BoardMaker& make) {
    const BoardMaker across = [make](auto high, auto wide) { return transposed(make(wide, high)); };
    add(what, rows, cols, make);
    add(what + "-across", cols, rows, across);
    add(what + "-back", rows, cols, [make](auto... size) { return upside_down(make(size...)); });
    add(what + "-up", cols, rows, [across](auto... size) { return upside_down(across(size...)); });
  }

  BoardMaker snake(Pursuit pursuit) const {
    return [build = build_, pursuit](auto... size) { return build.snake(size..., pursuit); };
  }

  BoardMaker shaped(Shape shape, std::int32_t walls, std::int32_t fires = 0) const {
    return [build = build_, shape, walls, fires = burns_ ? fires : 0](auto... size) {
      return build.with_fires(build.shaped(shape, size..., walls), fires);
    };
  }

  BoardMaker sealed(Shape shape, std::int32_t walls, std::int32_t spare) const {
    return [build = build_, shape, walls, spare](auto... size) {
      return build.sealed(build.shaped(shape, size..., walls), spare);
    };
  }

  void add_thin() {
    const std::int32_t least = generator_.problem.limits.least_side;
    add_each_way("line", least, full_, shaped(Shape::Scatter, 0));
    add_each_way("strip", least + 2, full_, shaped(Shape::Scatter, 3));
    add_each_way("band", least + 6, full_, snake(Pursuit::None));
    if (generator_.problem.ends != Problem::Ends::InsideCorner && !burns_) {
      add_each_way("split", std::min(full_, 39), full_, split_board);
    }
    if (!burns_) return;
    add_each_way("chase", 3, full_, snake(Pursuit::Chase));
    add_each_way("race-lost", 5, full_, snake(Pursuit::RaceLost));
  }

  void add_halls(std::int32_t side) {
    // Every cell is reached, and among scattered walls with every number of breaks.
    add("sealed", side, side, sealed(Shape::Scatter, 0, -1));
    if (generator_.problem.ends == Problem::Ends::Corners) {
      add("sealed-scatter", side, side, sealed(Shape::Scatter, 4, -1));
      add("vault-scatter", side, side, sealed(Shape::Scatter, 4, 0));
    }
    add("hall", side, side, shaped(Shape::Scatter, 0));
  }

  void add_snakes(std::int32_t side) {
    if (generator_.problem.limits.walled_in) {
      add("zigzag", side, side, zigzag_board);
      if (side != full_) return;
      add("lattice", side, side, [build = build_](auto... size) { return build.lattice(size...); });
    }
    add("snake", side, side, snake(Pursuit::None));
    add("snake-across", side, side - 1, [make = snake(Pursuit::None)](auto high, auto wide) {
      return transposed(make(wide, high));
    });
    if (!burns_ || (side != full_ && side != 30 && side != 260)) return;
    add("chase", side, side, snake(Pursuit::Chase));
    add("race-won", side, side, snake(Pursuit::RaceWon));
    add("race-lost", side, side, snake(Pursuit::RaceLost));
  }

  void add_mixed(std::int32_t side) {
    add("scatter", side, side, shaped(Shape::Scatter, 30));
    add("maze", side, side, shaped(Shape::Maze, 0));
    add("sparse", side, side, shaped(Shape::Scatter, 7, 1));
    add("dense", side - 1, side, shaped(Shape::Scatter, 40, 3));
    if (generator_.problem.ends == Problem::Ends::Corners) {
      // Every break must be saved for the end of a long way, or spent at its start.
      const BoardMaker vault = sealed(Shape::Maze, 0, 0);
      add("vault", side, side, vault);
      add("vault-back", side, side, [vault](auto... size) { return upside_down(vault(size...)); });
    }
    if (!burns_) return;
    const auto inferno = [](std::int32_t corridor, bool spark) {
      return [=](auto... size) { return inferno_board(size..., corridor, spark); };
    };
    add("inferno", side, side, inferno(side / 2, false));
    add("first-spark", side, side, inferno(1, true));
    add("last-spark", side, side, inferno(std::max(side - 2, 1), true));
  }

  void add_full_size() {
    const BoardMaker hall = shaped(Shape::Scatter, 0);
    add("hall-back", full_, full_, [hall](auto... size) { return upside_down(hall(size...)); });
    add("centre", full_, full_, [build = build_, fires = burns_ ? 2 : 0](auto rows, auto cols) {
      Board board = build.with_fires(open_board(rows, cols), fires);
      board.start = {rows / 2, cols / 2};
      return board;
    });
    add("to-centre", full_, full_, [hall](auto rows, auto cols) {
      Board board = hall(rows, cols);
      board.goal = {rows / 2, cols / 2};
      return board;
    });
    add("solid", full_, full_, [](auto... size) { return open_board(size..., Board::kWall); });
    add("rooms", full_, full_ / 2, shaped(Shape::Rooms, 0));
    add("caves", full_ / 2, full_, shaped(Shape::Caves, 0, 1));
    if (burns_) add("embers", full_, full_, shaped(Shape::Scatter, 20, full_ * full_ / 20));
  }

  void add_many_cases() {
    constexpr std::int64_t kCasesWithNoLimit = 300;
    const std::int64_t limit = generator_.problem.limits.most_cases;
    const std::int64_t count = limit != 0 ? limit : kCasesWithNoLimit;
    const auto small = [&generator = generator_] { return random_board(generator, 8); };
    const auto hall = conforming(full_, full_, shaped(Shape::Scatter, 0));
    const auto chase = conforming(full_, full_, snake(Pursuit::Chase));
    const auto many = [small, count] {
      TestInput input;
      std::generate_n(std::back_inserter(input), count, small);
      return input;
    };
    extremes_.push_back({fmt::format("{}-cases", count), many});
    extremes_.push_back({"large-and-small", [=] {
                           return TestInput{small(), chase(), small(), hall(), small()};
                         }});
  }

  CaseGenerator& generator_;
  Layouts build_;
  std::int32_t full_;
  bool burns_;
  std::set<std::string> names_;
  std::vector<Extreme> extremes_;
};

}  // namespace

std::vector<Extreme> extreme_inputs(CaseGenerator& generator) { return Lister(generator).list(); }

}  // namespace waygrid::detail
