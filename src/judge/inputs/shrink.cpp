#include "judge/inputs/shrink.hpp"

#include <algorithm>
#include <utility>

#include "world/each_cell.hpp"

namespace waygrid::detail {
namespace {

// A large input has too many places to try them all.
constexpr std::int32_t kMostPlaces = 16;
// Clearing walls is for the reader, and nobody reads a larger map than this.
constexpr std::size_t kMostCellsToTidy = 400;
// The shrinking ends once so many inputs, or cells in all, have been tried.
constexpr int kMostAttempts = 2000;
constexpr std::int64_t kMostCellsTried = 40'000'000;

// Lines `first` to `first + count - 1` of a board, or items of a list.
struct Stretch {
  std::int32_t first = 0;
  std::int32_t count = 0;

  // Where a line ends up once they are gone. One of them lands on the line after.
  std::int32_t after_cut(std::int32_t line) const {
    return line - std::clamp(line - first, 0, count);
  }
  std::int32_t before_cut(std::int32_t line) const { return line < first ? line : line + count; }
};

Board without(const Board& board, Stretch rows, Stretch cols) {
  Board cut(board.rows - rows.count, board.cols - cols.count);
  for_each_cell(cut.rows, cut.cols, [&](Cell cell) {
    cut[cell] = board[{rows.before_cut(cell.row), cols.before_cut(cell.col)}];
  });
  cut.start = {rows.after_cut(board.start.row), cols.after_cut(board.start.col)};
  cut.goal = {rows.after_cut(board.goal.row), cols.after_cut(board.goal.col)};
  cut.breaks = board.breaks;
  return cut;
}

class Shrinker {
 public:
  Shrinker(const Problem& problem, TestInput input,
           const std::function<bool(const TestInput&)>& still_fails,
           const std::function<bool()>& has_time)
      : problem_(problem),
        input_(std::move(input)),
        still_fails_(still_fails),
        has_time_(has_time) {}

  TestInput run() && {
    for (TestInput before; before != input_;) {
      before = input_;
      drop_cases();
      for (std::size_t at = 0; at < input_.size(); ++at) cut_down(at);
      // Clearing cells can hide a smaller map, so it waits until cutting is of no more use.
      for (std::size_t at = 0; at < input_.size() && cell_count(before) == cell_count(input_);
           ++at) {
        clear_all(at, Board::kFire);
        if (input_[at].cells.size() <= kMostCellsToTidy) clear_all(at, Board::kWall);
      }
    }
    return std::move(input_);
  }

 private:
  bool can_go_on() const {
    return attempts_ < kMostAttempts && cells_tried_ < kMostCellsTried && has_time_();
  }

  bool take_if_it_fails(TestInput candidate) {
    if (candidate == input_ || !can_go_on()) return false;
    ++attempts_;
    cells_tried_ += cell_count(candidate);
    if (!still_fails_(candidate)) return false;
    input_ = std::move(candidate);
    return true;
  }

  bool take_if_it_fails(std::size_t at, Board board) {
    if (!conform(problem_, board)) return false;
    TestInput candidate = input_;
    candidate[at] = std::move(board);
    return take_if_it_fails(std::move(candidate));
  }

  // Offers `cut` stretches of something that has `size()` items: halves, then quarters, and so on,
  // each from the end backwards. After a cut that is kept, the same length is tried again.
  template <class Size, class Cut>
  void try_stretches(const Size& size, const Cut& cut) {
    for (std::int32_t count = (size() + 1) / 2; count > 0; count /= 2) {
      const bool is_small = cell_count(input_) <= static_cast<std::int64_t>(kMostCellsToTidy);
      const std::int32_t stride = is_small ? count : std::max(count, size() / kMostPlaces);
      for (std::int32_t first = size() - count; first >= 0 && can_go_on(); first -= stride) {
        first = std::min(first, size() - count);
        if (first < 0) break;
        if (cut(Stretch{first, count}) && !is_small) first += stride;
      }
    }
  }

  void drop_cases() {
    const auto size = [this] { return static_cast<std::int32_t>(input_.size()); };
    try_stretches(size, [this](Stretch cases) {
      TestInput fewer = input_;
      fewer.erase(fewer.begin() + cases.first, fewer.begin() + cases.first + cases.count);
      return !fewer.empty() && take_if_it_fails(std::move(fewer));
    });
  }

  void cut_down(std::size_t at) {
    const auto cut = [this, at](Stretch rows, Stretch cols) {
      return take_if_it_fails(at, without(input_[at], rows, cols));
    };
    try_stretches([&] { return input_[at].rows; }, [&](Stretch rows) { return cut(rows, {}); });
    try_stretches([&] { return input_[at].cols; }, [&](Stretch cols) { return cut({}, cols); });
    // A race or a detour may survive only the loss of a row and a column together.
    try_stretches([&] { return std::min(input_[at].rows, input_[at].cols); },
                  [&](Stretch lines) { return cut(lines, lines); });
    for (std::int64_t breaks = 1; breaks < input_[at].breaks; ++breaks) {
      Board board = input_[at];
      board.breaks = breaks;
      take_if_it_fails(at, std::move(board));
    }
  }

  void clear_all(std::size_t at, char symbol) {
    const auto size = [&] {
      const std::string& cells = input_[at].cells;
      return static_cast<std::int32_t>(std::count(cells.begin(), cells.end(), symbol));
    };
    try_stretches(size, [&](Stretch cleared) {
      Board board = input_[at];
      std::int32_t place = -cleared.first;
      for (char& cell : board.cells) {
        if (cell == symbol && ++place > 0 && place <= cleared.count) cell = Board::kFloor;
      }
      return take_if_it_fails(at, std::move(board));
    });
  }

  const Problem& problem_;
  TestInput input_;
  const std::function<bool(const TestInput&)>& still_fails_;
  const std::function<bool()>& has_time_;
  int attempts_ = 0;
  std::int64_t cells_tried_ = 0;
};

}  // namespace

TestInput shrink(const Problem& problem, TestInput input,
                 const std::function<bool(const TestInput&)>& still_fails,
                 const std::function<bool()>& has_time) {
  return Shrinker(problem, std::move(input), still_fails, has_time).run();
}

}  // namespace waygrid::detail
