#include "judge/extreme_trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "generate/shapes.hpp"
#include "world/direction.hpp"

namespace waygrid {
namespace {

using BoardMaker = std::function<Board(std::int32_t rows, std::int32_t cols)>;

enum class Pursuit { None, Chase, RaceWon, RaceLost };

Board upside_down(Board board) {
  std::reverse(board.cells.begin(), board.cells.end());
  for (Cell* end : {&board.start, &board.goal}) {
    *end = {board.rows - 1 - end->row, board.cols - 1 - end->col};
  }
  return board;
}

// Lays out boards for any problem. Each starts at the top left and ends far away, where a problem
// that ends on the border has the one gap in it. `conform` undoes what does not apply.
class Builder {
 public:
  explicit Builder(Setter& setter)
      : setter_(setter), margin_(setter.problem.ends == Problem::Ends::Corners ? 0 : 1) {}

  // With no border, from end to end.
  static Board field(std::int32_t rows, std::int32_t cols, char fill = Board::kFloor) {
    Board board(rows, cols, fill);
    board.goal = {rows - 1, cols - 1};
    return board;
  }

  Board shaped(Shape shape, std::int32_t rows, std::int32_t cols, std::int32_t walls) const {
    const std::int32_t margin = margin_for(rows, cols);
    const Grid inside =
        make_terrain(shape, rows - 2 * margin, cols - 2 * margin, walls, setter_.random);
    Board board({margin == 0 ? inside : framed(inside, 0, setter_.random)});
    board.start = {margin, margin};
    const Cell last{rows - 1 - margin, cols - 1 - margin};
    if (shape != Shape::Maze) {
      for (const Cell end : {board.start, last}) fill_around(board, end, 3, margin, Board::kFloor);
    }
    end_at(board, last, Direction::Down);
    return board;
  }

  Board hall(std::int32_t rows, std::int32_t cols) const {
    return shaped(Shape::Scatter, rows, cols, 0);
  }

  // Every state is reached, and none wins.
  Board sealed(std::int32_t rows, std::int32_t cols) const {
    Board board = hall(rows, cols);
    const Problem& problem = setter_.problem;
    const auto most_breaks = static_cast<std::int32_t>(problem.limits.most_breaks);
    fill_around(board, board.goal, std::max(most_breaks, 1) + 1, 0, Board::kWall);
    board.breaks = most_breaks;
    return board;
  }

  Board snake(std::int32_t rows, std::int32_t cols, Pursuit pursuit) const {
    const std::int32_t margin = margin_for(rows, cols);
    Board board(rows, cols, Board::kWall);
    std::vector<Cell> path;
    for_each_cell(rows - 2 * margin, cols - 2 * margin, [&](Cell cell) {
      const bool rightwards = cell.row % 4 == 0 || cell.row % 4 == 3;
      if (cell.row % 2 == 1 && cell.col > 0 && cell.row < rows - 1) return;
      path.push_back(
          {cell.row + margin, rightwards ? cell.col + margin : cols - 1 - margin - cell.col});
      board[path.back()] = Board::kFloor;
    });
    board.start = path.front();
    std::size_t exit = path.size() - 1;
    if (pursuit == Pursuit::Chase && exit > 0) {
      board.start = path[1];
      board[path[0]] = Board::kFire;
    } else if (pursuit != Pursuit::None && exit > 0) {
      // The fire comes from the other end, and reaches the exit with the runner or a tick later.
      for (exit = (exit - 1) / 2; path[exit].col != margin;) --exit;
      board[path[2 * exit + (pursuit == Pursuit::RaceWon ? 1 : 0)]] = Board::kFire;
    }
    end_at(board, path[exit], path[exit].col == margin ? Direction::Left : Direction::Right);
    return board;
  }

  Board with_fires(Board board, std::int32_t count) const {
    for (; count > 0; --count) {
      board[{setter_.random.below(board.rows), setter_.random.below(board.cols)}] = Board::kFire;
    }
    return board;
  }

  // All is fire but a walled corridor, which leads from the far left to the right border.
  static Board inferno(std::int32_t rows, std::int32_t cols) {
    Board board(rows, cols, Board::kFire);
    const std::int32_t middle = rows / 2;
    for_each_cell(rows, cols, [&](Cell cell) {
      if (std::abs(cell.row - middle) > 1) return;
      board[cell] = cell.row == middle && cell.col > 0 ? Board::kFloor : Board::kWall;
    });
    board.start = {middle, 1};
    board.goal = {middle, cols - 1};
    return board;
  }

 private:
  std::int32_t margin_for(std::int32_t rows, std::int32_t cols) const {
    return std::min(rows, cols) > 2 ? margin_ : 0;
  }

  static void fill_around(Board& board, Cell centre, std::int32_t reach, std::int32_t margin,
                          char fill) {
    for_each_cell(2 * reach + 1, 2 * reach + 1, [&](Cell offset) {
      const Cell cell{centre.row + offset.row - reach, centre.col + offset.col - reach};
      if (!board.contains(cell) || (margin != 0 && board.is_on_border(cell))) return;
      if (manhattan(cell, centre) <= reach) board[cell] = fill;
    });
  }

  static void end_at(Board& board, Cell last, Direction outwards) {
    board.goal = board.contains(neighbour(last, outwards)) ? neighbour(last, outwards) : last;
    board[board.goal] = Board::kFloor;
  }

  Setter& setter_;
  std::int32_t margin_;
};

class Lister {
 public:
  explicit Lister(Setter& setter)
      : setter_(setter),
        build_(setter),
        full_(setter.most_side),
        burns_(setter.problem.symbols.fire != '\0') {}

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
    if (setter_.problem.many_cases) add_many_cases();
    return std::move(extremes_);
  }

 private:
  std::function<Board()> conforming(std::int32_t rows, std::int32_t cols, BoardMaker make) const {
    return [&setter = setter_, rows, cols, make = std::move(make)] {
      Board board = make(rows, cols);
      if (board.breaks == 0) board.breaks = setter.random.between(1, 10);
      return conform(setter.problem, board) ? board : random_board(setter, std::max(rows, cols));
    };
  }

  void add(std::string_view what, std::int32_t rows, std::int32_t cols, const BoardMaker& make) {
    const std::int32_t least = setter_.problem.limits.least_side;
    if (std::max(rows, cols) > full_ || std::min(rows, cols) < least) return;
    std::string name = fmt::format("{}-{}x{}", what, rows, cols);
    if (!names_.insert(name).second) return;
    extremes_.push_back(
        {std::move(name), [board = conforming(rows, cols, make)] { return Trial{board()}; }});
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

  void add_thin() {
    const std::int32_t least = setter_.problem.limits.least_side;
    add_each_way("line", least, full_, shaped(Shape::Scatter, 0));
    add_each_way("strip", least + 2, full_, shaped(Shape::Scatter, 3));
    add_each_way("band", least + 6, full_, snake(Pursuit::None));
    if (!burns_) return;
    add_each_way("chase", 3, full_, snake(Pursuit::Chase));
    add_each_way("race-lost", 5, full_, snake(Pursuit::RaceLost));
  }

  void add_halls(std::int32_t side) {
    add("sealed", side, side, [build = build_](auto... size) { return build.sealed(size...); });
    add("hall", side, side, shaped(Shape::Scatter, 0));
  }

  void add_snakes(std::int32_t side) {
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
    if (burns_) add("inferno", side, side, Builder::inferno);
  }

  void add_full_size() {
    const BoardMaker hall = shaped(Shape::Scatter, 0);
    add("hall-back", full_, full_, [hall](auto... size) { return upside_down(hall(size...)); });
    add("centre", full_, full_, [build = build_, fires = burns_ ? 2 : 0](auto rows, auto cols) {
      Board board = build.with_fires(Builder::field(rows, cols), fires);
      board.start = {rows / 2, cols / 2};
      return board;
    });
    add("to-centre", full_, full_, [hall](auto rows, auto cols) {
      Board board = hall(rows, cols);
      board.goal = {rows / 2, cols / 2};
      return board;
    });
    add("solid", full_, full_, [](auto... size) { return Builder::field(size..., Board::kWall); });
    add("rooms", full_, full_ / 2, shaped(Shape::Rooms, 0));
    add("caves", full_ / 2, full_, shaped(Shape::Caves, 0, 1));
    if (burns_) add("embers", full_, full_, shaped(Shape::Scatter, 20, full_ * full_ / 20));
  }

  void add_many_cases() {
    constexpr std::int32_t kCases = 100;
    const auto small = [&setter = setter_] { return random_board(setter, 10); };
    const auto hall = conforming(full_, full_, shaped(Shape::Scatter, 0));
    const auto chase = conforming(full_, full_, snake(Pursuit::Chase));
    // Cheap, so it goes first.
    extremes_.insert(extremes_.begin(), {fmt::format("{}-cases", kCases), [small] {
                                           Trial trial;
                                           std::generate_n(std::back_inserter(trial), kCases,
                                                           small);
                                           return trial;
                                         }});
    extremes_.push_back({"large-and-small", [=] {
                           return Trial{small(), chase(), small(), hall(), small()};
                         }});
  }

  Setter& setter_;
  Builder build_;
  std::int32_t full_;
  bool burns_;
  std::set<std::string> names_;
  std::vector<Extreme> extremes_;
};

}  // namespace

std::vector<Extreme> extreme_trials(Setter& setter) { return Lister(setter).list(); }

}  // namespace waygrid
