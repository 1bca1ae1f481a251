#include "judge/inputs/shrink.hpp"

#include <tuple>

#include "judge/inputs/conform.hpp"
#include "judge/problems/violation.hpp"

namespace waygrid::detail {
namespace {

// A large input has too many places to try them all.
constexpr std::int32_t kMostPlaces = 16;
// Clearing walls is for the reader, and nobody reads a larger map than this.
constexpr std::int64_t kMostCellsToTidy = 400;
// The shrinking ends once so many inputs, or cells in all, have been tried.
constexpr int kMostAttempts = 2000;
constexpr std::int64_t kMostCellsTried = 40'000'000;

// Lines `first` to `first + count - 1` of a map, or items of a list.
struct Stretch {
  std::int32_t first = 0;
  std::int32_t count = 0;

  // Where a line ends up once they are gone. One of them lands on the line after.
  std::int32_t after_cut(std::int32_t line) const {
    return line - std::clamp(line - first, 0, count);
  }
  bool contains(std::int32_t line) const { return line >= first && line < first + count; }
};

struct Cut {
  Stretch rows{};
  Stretch cols{};
  Stretch layers{};

  Instance size_left_of(const Instance& whole) const {
    return {whole.layers - layers.count, whole.rows - rows.count, whole.cols - cols.count};
  }
};

// A piece that the map cannot spare moves to the nearest cell that is left.
Instance without(const Problem& problem, const Instance& whole, const Cut& cut) {
  Instance rest = cut.size_left_of(whole);
  rest.numbers = whole.numbers;
  const auto moved = [&, has_rim = problem.is_walled_in()](Cell cell) {
    return rest.nearest_within({cut.rows.after_cut(cell.row), cut.cols.after_cut(cell.col)},
                               has_rim);
  };
  for (const auto& [name, cell] : whole.listed) rest.listed[name] = moved(cell);
  for (const Box& box : whole.list) rest.list.push_back({moved(box.first), moved(box.last)});
  std::vector<std::pair<std::size_t, std::int32_t>> lost;
  for (std::size_t place = 0; place < whole.cells.size(); ++place) {
    const Cell cell = whole.cell_at(place);
    const auto layer = static_cast<std::int32_t>(place / whole.index({}, 1));
    if (!cut.layers.contains(layer) && !cut.rows.contains(cell.row) &&
        !cut.cols.contains(cell.col)) {
      rest.cells.push_back(whole.cells[place]);
    } else if (problem.symbol_of(whole.cells[place], whole)->count.least != Term{}) {
      lost.emplace_back(
          rest.index(moved(cell), std::min(cut.layers.after_cut(layer), rest.layers - 1)),
          whole.cells[place]);
    }
  }
  std::vector<std::int64_t> counts = symbol_counts(problem, rest);
  for (const auto& [place, value] : lost) {
    const Symbol* const symbol = problem.symbol_of(value, rest);
    if (counts[static_cast<std::size_t>(symbol - problem.symbols.data())]++ <
        symbol->count.least.in(rest)) {
      rest.cells[place] = value;
    }
  }
  return rest;
}

// Each step must lower this, so that mending a case cannot undo the shrinking.
auto weight_of(const Instance& instance, std::int32_t floor) {
  double values = 0;
  for (const auto& [name, value] : instance.numbers) values += static_cast<double>(value);
  for (const std::int32_t value : instance.cells) values += value;
  const auto floors = occurrences(instance.cells, floor);
  return std::tuple(instance.cell_count(), -floors, values);
}

struct Shrinker {
  const Problem& problem;
  TestInput input;
  const std::function<bool(const TestInput&)>& still_fails;
  const std::function<bool()>& has_time;
  std::int32_t floor = problem.layout.has_grid ? palette_of(problem).floor->first() : 0;
  int attempts = 0;
  std::int64_t cells_tried = 0;

  TestInput run() && {
    for (TestInput before; before != input;) {
      before = input;
      drop_cases();
      for (std::size_t at = 0; at < input.size(); ++at) cut_down(at);
      // Clearing cells can hide a smaller map, so it waits until cutting is of no more use.
      if (cell_count(before) != cell_count(input) || !problem.layout.has_grid) continue;
      for (std::size_t at = 0; at < input.size(); ++at) tidy(at);
    }
    return std::move(input);
  }

  bool can_go_on() const {
    return attempts < kMostAttempts && cells_tried < kMostCellsTried && has_time();
  }

  bool take_if_it_fails(TestInput candidate) {
    if (candidate == input || !can_go_on()) return false;
    ++attempts;
    cells_tried += cell_count(candidate);
    if (!still_fails(candidate)) return false;
    input = std::move(candidate);
    return true;
  }

  bool take_if_it_fails(std::size_t at, Instance instance) {
    if (!can_go_on() || !conform(problem, instance) ||
        weight_of(instance, floor) >= weight_of(input[at], floor)) {
      return false;
    }
    TestInput candidate = input;
    candidate[at] = std::move(instance);
    return take_if_it_fails(std::move(candidate));
  }

  // Offers `remove` stretches of something that has `size()` items: halves, then quarters, and so
  // on, each from the end backwards. After a cut that is kept, the same length is tried again.
  template <class Size, class Remove>
  void try_stretches(const Size& size, const Remove& remove) {
    for (std::int32_t count = (size() + 1) / 2; count > 0; count /= 2) {
      const bool is_small = cell_count(input) <= kMostCellsToTidy;
      const std::int32_t stride = is_small ? count : std::max(count, size() / kMostPlaces);
      for (std::int32_t first = size() - count; first >= 0 && can_go_on(); first -= stride) {
        first = std::min(first, size() - count);
        if (first < 0) break;
        if (remove(Stretch{first, count}) && !is_small) first += stride;
      }
    }
  }

  void drop_cases() {
    const auto size = [this] { return static_cast<std::int32_t>(input.size()); };
    try_stretches(size, [this](Stretch cases) {
      TestInput fewer = input;
      fewer.erase(fewer.begin() + cases.first, fewer.begin() + cases.first + cases.count);
      return problem.limits.cases.contains(std::ssize(fewer)) && take_if_it_fails(std::move(fewer));
    });
  }

  bool take_cut(std::size_t at, const Cut& cut) {
    if (size_violation(problem, cut.size_left_of(input[at]))) return false;
    Instance rest = without(problem, input[at], cut);
    if (take_if_it_fails(at, rest)) return true;
    // A number that just suffices must fall as the route gets shorter.
    for (auto& [name, value] : rest.numbers) value -= cut.rows.count + cut.cols.count;
    return !rest.numbers.empty() && take_if_it_fails(at, std::move(rest));
  }

  void cut_down(std::size_t at) {
    const auto side = [&] { return std::min(input[at].rows, input[at].cols); };
    try_stretches([&] { return input[at].layers; },
                  [&](Stretch layers) { return take_cut(at, {.layers = layers}); });
    try_stretches([&] { return input[at].rows; },
                  [&](Stretch rows) { return take_cut(at, {rows}); });
    try_stretches([&] { return input[at].cols; },
                  [&](Stretch cols) { return take_cut(at, {.cols = cols}); });
    // A race or a detour may survive only the loss of a row and a column together.
    try_stretches(side, [&](Stretch lines) { return take_cut(at, {lines, lines}); });
    constexpr std::int32_t kMostSideForPairs = 12;
    const bool tries_pairs = problem.limits.is_square && side() <= kMostSideForPairs;
    for (std::int32_t pair = 0; tries_pairs && pair < side() * side(); ++pair) {
      take_cut(at, {{pair / side(), 1}, {pair % side(), 1}});
    }
    for (const Limits::Number& number : problem.limits.numbers) lower(at, number);
  }

  void lower(std::size_t at, const Limits::Number& number) {
    const auto excess = [&] {
      return input[at].number(number.name) - number.range.least.in(input[at]);
    };
    for (std::int64_t step = excess(); step > 0;) {
      Instance lowered = input[at];
      lowered.numbers[number.name] -= step;
      step = take_if_it_fails(at, std::move(lowered)) ? std::min(step, excess()) : step / 2;
    }
  }

  void tidy(std::size_t at) {
    const Symbol* const wall = palette_of(problem).wall;
    for (const Symbol& symbol : problem.symbols) {
      if (&symbol != wall) replace_all(at, symbol, floor);
    }
    if (input[at].cell_count() > kMostCellsToTidy) return;
    replace_all(at, *wall, floor);
    for (const Symbol& symbol : problem.symbols) replace_all(at, symbol, symbol.first());
  }

  void replace_all(std::size_t at, const Symbol& symbol, std::int32_t simpler) {
    const auto is_it = [&](std::int32_t value) {
      return value != simpler && value != floor && problem.symbol_of(value, input[at]) == &symbol;
    };
    const auto size = [&] {
      const std::vector<std::int32_t>& cells = input[at].cells;
      return static_cast<std::int32_t>(count_if(cells, is_it));
    };
    try_stretches(size, [&](Stretch replaced) {
      Instance instance = input[at];
      std::int32_t place = 0;
      for (std::int32_t& value : instance.cells) {
        if (is_it(value) && replaced.contains(place++)) value = simpler;
      }
      return take_if_it_fails(at, std::move(instance));
    });
  }
};

}  // namespace

TestInput shrink(const Problem& problem, TestInput input,
                 const std::function<bool(const TestInput&)>& still_fails,
                 const std::function<bool()>& has_time) {
  return Shrinker{problem, std::move(input), still_fails, has_time}.run();
}

}  // namespace waygrid::detail
