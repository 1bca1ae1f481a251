#include "judge/drafting/text_shape.hpp"

#include <numeric>

namespace waygrid::detail {
namespace {

using SampleLines = std::span<const Sample::Line>;

// The widths of the lines of numbers that come next, as far as a side of the grid may have them.
std::vector<std::size_t> number_line_widths(SampleLines rest) {
  constexpr std::size_t kMostLines = 4;
  constexpr std::size_t kMostOnALine = 8;
  std::vector<std::size_t> widths;
  for (const Sample::Line& line : rest.first(std::min(rest.size(), kMostLines))) {
    if (line.numbers.empty() || line.numbers.size() > kMostOnALine) break;
    widths.push_back(line.numbers.size());
  }
  return widths;
}

bool take_numbers(SampleLines& rest, std::span<const std::size_t> widths, CaseOutline& seen) {
  for (const std::size_t width : widths) {
    if (rest.empty() || rest.front().numbers.size() != width) return false;
    seen.numbers.insert(seen.numbers.end(), rest.front().numbers.begin(),
                        rest.front().numbers.end());
    rest = rest.subspan(1);
  }
  return true;
}

template <class Test>
bool take_lines(SampleLines& rest, std::int64_t count, const Test& suits) {
  for (; count > 0 && !rest.empty() && suits(rest.front()); --count) rest = rest.subspan(1);
  return count == 0;
}

bool take_grid(SampleLines& rest, const TextShape& shape, CaseOutline& seen) {
  seen.rows = shape.fixed_size ? shape.fixed_size->row : seen.numbers[shape.rows];
  seen.cols = shape.fixed_size ? shape.fixed_size->col : seen.numbers[shape.cols];
  const std::int64_t layers = shape.layers ? seen.numbers[*shape.layers] : 1;
  if (std::min({layers, seen.rows, seen.cols}) < 1) return false;
  if (!shape.has_grid()) return true;
  const auto is_row = [&](const Sample::Line& line) {
    return seen.cols ==
           (shape.cells == TextShape::Cells::Packed ? line.packed_width : line.spaced_width);
  };
  return seen.rows <= std::ssize(rest) / layers && take_lines(rest, layers * seen.rows, is_row);
}

// Adds a shape that fits as far as `rest`, with each choice of further numbers and of a list.
void add_endings(SampleLines rest, TextShape shape, std::vector<TextShape>& shapes) {
  const std::vector<std::size_t> widths = number_line_widths(rest);
  for (std::size_t lines = 0; lines <= (shape.has_grid() ? widths.size() : 0); ++lines) {
    shape.after.assign(widths.data(), widths.data() + lines);
    shapes.push_back(shape);
    const std::size_t width = lines < rest.size() ? rest[lines].numbers.size() : 0;
    if ((width != 2 && width != 4) || shape.layers) continue;
    const std::size_t slots = std::reduce(shape.before.begin(), shape.before.end()) +
                              std::reduce(shape.after.begin(), shape.after.end());
    for (std::size_t slot = 0; slot < slots; ++slot) {
      if (shape.is_length(slot)) continue;
      shapes.emplace_back(shape).list_length = slot;
      shapes.back().item_width = width;
    }
  }
}

void add_sizes(SampleLines rest, TextShape shape, std::vector<TextShape>& shapes) {
  // Sizes stand side by side, so those of a shape lie within this many numbers.
  constexpr std::size_t kSpan = 3;
  CaseOutline seen;
  take_numbers(rest, shape.before, seen);
  const auto try_grid = [&] {
    for (const auto cells :
         {TextShape::Cells::Packed, TextShape::Cells::Spaced, TextShape::Cells::None}) {
      shape.cells = cells;
      SampleLines after = rest;
      if (take_grid(after, shape, seen)) add_endings(after, shape, shapes);
    }
  };
  const std::size_t count = seen.numbers.size();
  for (shape.rows = 0; shape.rows < count; ++shape.rows) {
    for (shape.cols = 0; shape.cols < count; ++shape.cols) {
      const auto [low, high] = std::minmax(shape.rows, shape.cols);
      shape.layers.reset();
      if (high - low < kSpan) try_grid();
      for (std::size_t slot = 0; slot < count; ++slot) {
        shape.layers = slot;
        if (slot != low && slot != high && std::max(high, slot) - std::min(low, slot) < kSpan)
          try_grid();
      }
    }
  }
}

void add_fixed_size(SampleLines lines, std::vector<TextShape>& shapes) {
  const bool is_packed = lines.front().packed_width != 0;
  const auto width = is_packed ? &Sample::Line::packed_width : &Sample::Line::spaced_width;
  std::size_t rows = 0;
  while (rows < lines.size() && lines[rows].*width == lines.front().*width) ++rows;
  const Cell size{static_cast<std::int32_t>(rows), static_cast<std::int32_t>(lines.front().*width)};
  if (std::min(size.row, size.col) < 3) return;  // More likely lines of numbers.
  const auto cells = is_packed ? TextShape::Cells::Packed : TextShape::Cells::Spaced;
  add_endings(lines.subspan(rows), {.cells = cells, .fixed_size = size}, shapes);
}

}  // namespace

std::vector<TextShape> candidate_shapes(const Sample& sample) {
  using Cases = Layout::Cases;
  std::vector<TextShape> shapes;
  for (const Cases cases : {Cases::One, Cases::CountFirst, Cases::UntilZeros, Cases::UntilEnd}) {
    const SampleLines rest = SampleLines(sample.lines).subspan(cases == Cases::CountFirst ? 1 : 0);
    TextShape shape{cases};
    for (const std::size_t width : number_line_widths(rest)) {
      shape.before.push_back(width);
      add_sizes(rest, shape, shapes);
    }
  }
  add_fixed_size(sample.lines, shapes);
  return shapes;
}

std::vector<CaseOutline> outlines_in(const Sample& sample, const TextShape& shape) {
  SampleLines rest = sample.lines;
  std::optional<std::int64_t> promised;
  if (shape.cases == Layout::Cases::One) promised = 1;
  if (shape.cases == Layout::Cases::CountFirst) {
    if (rest.front().numbers.size() != 1) return {};
    promised = rest.front().numbers.front();
    rest = rest.subspan(1);
  }
  if (shape.cases == Layout::Cases::UntilZeros) {
    if (rest.back().numbers != std::vector<std::int64_t>(shape.before.front())) return {};
    rest = rest.first(rest.size() - 1);
  }
  const auto is_item = [&shape](const Sample::Line& line) {
    return line.numbers.size() == shape.item_width;
  };
  std::vector<CaseOutline> cases;
  while (!rest.empty() && std::ssize(cases) != promised) {
    CaseOutline& seen = cases.emplace_back();
    if (!take_numbers(rest, shape.before, seen) || !take_grid(rest, shape, seen) ||
        !take_numbers(rest, shape.after, seen) ||
        (shape.list_length && !take_lines(rest, seen.numbers[*shape.list_length], is_item))) {
      return {};
    }
  }
  if (!rest.empty() || (promised && std::ssize(cases) != promised)) return {};
  return cases;
}

}  // namespace waygrid::detail
