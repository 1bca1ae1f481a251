// Every shape that the first sample suggests is tried on all of them. The simplest that fits is
// taken, its numbers are named, and its nearest rivals become comments.
#include <set>
#include <tuple>
#include <utility>

#include "judge/drafting/text_shape.hpp"

namespace waygrid::detail {
namespace {

// Cases that no sample has two of explain nothing, and a grid explains more than a line of numbers
// does.
auto complexity_of(const TextShape& shape) {
  const bool counts_to_one = shape.cases == Layout::Cases::CountFirst && !shape.repeats;
  const auto [first, last] = std::minmax(shape.rows, shape.cols);
  const bool has_list = shape.list_length.has_value();
  const std::size_t lines = shape.before.size() + shape.after.size() + (counts_to_one ? 1 : 0) +
                            (shape.has_grid() == has_list ? 1 : 0);
  return std::tuple(shape.fixed_size.has_value(), lines, !shape.has_grid() && !has_list,
                    shape.cases, shape.layers.has_value(), last - first != 1, last - first, first,
                    has_list, shape.cols < shape.rows, shape.cells);
}

void keep_those_that_fit(std::vector<TextShape>& shapes, const Sample& sample) {
  std::vector<TextShape> kept;
  for (TextShape& shape : shapes) {
    const std::size_t cases = outlines_in(sample, shape).size();
    shape.repeats |= cases > 1;
    if (cases != 0) kept.push_back(std::move(shape));
  }
  shapes = std::move(kept);
}

// Names the number in the slot, or it and the next if the two are a cell of each map.
void name_next(const TextShape& shape, TextShape::Slot slot, bool may_be_cell,
               std::span<const CaseOutline> cases, Fit& fit) {
  Layout& layout = fit.problem.layout;
  const auto is_cell = [&, first = layout.count_from](TextShape::Slot row, TextShape::Slot col) {
    return may_be_cell && !shape.is_length(row) && !shape.is_length(col) &&
           std::all_of(cases.begin(), cases.end(), [&](const CaseOutline& seen) {
             return Interval{first, seen.rows - 1 + first}.contains(seen.numbers[row]) &&
                    Interval{first, seen.cols - 1 + first}.contains(seen.numbers[col]);
           });
  };
  Layout::Line& line = layout.lines.back();
  if (const bool is_row = is_cell(slot, slot + 1); is_row || is_cell(slot + 1, slot)) {
    const std::string name = fit.add_listed();
    line.insert(line.end(), {name + (is_row ? ".row" : ".col"), name + (is_row ? ".col" : ".row")});
  } else if (!shape.is_length(slot) || slot == shape.list_length) {
    line.push_back(fit.add_number());
    if (slot == shape.list_length) layout.list = {line.back(), {}};
  } else if (slot == shape.layers) {
    line.emplace_back("layers");
  } else {
    line.emplace_back(shape.rows == shape.cols ? "side" : slot == shape.rows ? "rows" : "cols");
  }
}

Fit named_fit(const TextShape& shape, std::span<const CaseOutline> cases, std::int32_t count_from) {
  Fit fit;
  Layout& layout = fit.problem.layout;
  layout = {.cases = shape.cases,
            .has_grid = shape.has_grid(),
            .is_spaced = shape.cells == TextShape::Cells::Spaced,
            .count_from = count_from};
  const Cell size = shape.fixed_size.value_or(Cell{1, 1});
  fit.problem.limits = {.rows = {size.row}, .cols = {size.col}};
  std::vector<std::size_t> widths = shape.before;
  if (shape.has_grid()) widths.push_back(0);
  widths.insert(widths.end(), shape.after.begin(), shape.after.end());
  TextShape::Slot first = 0;
  for (const std::size_t width : widths) {
    const Layout::Line& line = layout.lines.emplace_back();
    while (line.size() < width)
      name_next(shape, first + line.size(), line.size() + 1 < width, cases, fit);
    first += width;
  }
  return fit;
}

// Takes the first reading of the list that keeps every item on the map, if there is one.
std::optional<Fit> with_list_named(const Fit& from_zero, const Fit& from_one, std::size_t width,
                                   std::span<const Sample> samples) {
  const std::vector<Layout::Line> orders{{"row", "col"},
                                         {"col", "row"},
                                         {"row1", "col1", "row2", "col2"},
                                         {"col1", "row1", "col2", "row2"},
                                         {"row1", "row2", "col1", "col2"},
                                         {"col1", "col2", "row1", "row2"}};
  std::optional<Fit> taken;
  for (const Layout::Line& item : orders) {
    for (auto [fit, ends_past] :
         {std::pair(from_one, false), {from_zero, true}, {from_zero, false}}) {
      if (item.size() != width || (ends_past && width == 2)) continue;
      fit.problem.layout.list = {fit.problem.layout.list->length, item, ends_past};
      try {
        fit.read(samples);
      } catch (const Error&) {
        continue;
      }
      if (taken) {
        taken->doubts.emplace_back(
            "The samples fit the list in several ways. Check the order of its item, count-from, "
            "and whether a rectangle's corners are cells or the points between them.");
        return taken;
      }
      taken = std::move(fit);
    }
  }
  return taken;
}

std::optional<Fit> fit_of(const TextShape& shape, std::span<const Sample> samples) {
  std::vector<CaseOutline> cases;
  bool is_all_numbers = true;
  bool has_blank_line = false;
  for (const Sample& sample : samples) {
    for (CaseOutline& seen : outlines_in(sample, shape)) cases.push_back(std::move(seen));
    for (const Sample::Line& line : sample.lines) is_all_numbers &= !line.numbers.empty();
    has_blank_line |=
        sample.lines.back().number - sample.lines.front().number >= std::ssize(sample.lines);
  }
  Fit from_zero = named_fit(shape, cases, 0);
  Fit from_one = named_fit(shape, cases, 1);
  for (Problem* const problem : {&from_zero.problem, &from_one.problem}) {
    problem->has_numeric_symbols = problem->layout.is_spaced && is_all_numbers;
    problem->layout.blank_after_layer = shape.layers && has_blank_line;
  }
  // Rows count from 1 unless more cells are found with 0.
  std::optional<Fit> fit = from_zero.listed.size() > from_one.listed.size() ? from_zero : from_one;
  // Any few numbers would fit with no grid or list, so they must be a size and cells, and no more.
  const bool is_just_cells = fit->numbers.empty() && !fit->listed.empty() && !shape.layers;
  if (shape.list_length) {
    fit = with_list_named(from_zero, from_one, shape.item_width, samples);
  } else if (shape.has_grid() || is_just_cells) {
    fit->read(samples);
  } else {
    return std::nullopt;
  }
  if (!fit || from_zero.listed.size() + from_one.listed.size() == 0) return fit;
  fit->doubts.emplace_back(
      "Two numbers that are inside the map in each sample were taken for a cell: NAME.row and "
      "NAME.col. Check their order. If they are no cell, give each a plain name, and a range under "
      "[limits].");
  if (from_zero.listed.size() == from_one.listed.size()) {
    fit->doubts.emplace_back("Write count-from = 0 if the first row and column are numbered 0.");
  }
  return fit;
}

// What the samples cannot tell from the shape that was taken, since they fit the other too.
std::string_view doubt_between(const TextShape& taken, const TextShape& other) {
  if (other.has_grid() != taken.has_grid() || other.list_length != taken.list_length) return {};
  if (taken.cases == Layout::Cases::One && other.cases == Layout::Cases::CountFirst) {
    return "Each sample starts with a 1. If that counts the cases, take its name out of lines and "
           "[limits], and add cases = \"count-first\".";
  }
  if (other.cases != taken.cases || other.before != taken.before || other.after != taken.after)
    return {};
  if (other.cells != taken.cells)
    return "Each row has one cell. Write cells = \"spaced\" if blanks part the cells.";
  if (other.layers && !taken.layers) {
    return "A number is 1 in each sample. If it counts layers of the grid, call it layers, here "
           "and under [limits].";
  }
  const bool is_square = taken.rows == taken.cols;
  if (!is_square && taken.has_grid() && other.rows == taken.cols && other.cols == taken.rows) {
    return "Each sample is square, so exchange rows and cols if the width comes first. If just one "
           "of them is a size, call it side, and the other N; then give those two ranges under "
           "[limits] in place of rows and cols.";
  }
  const bool has_other_sizes =
      std::minmax(other.rows, other.cols) != std::minmax(taken.rows, taken.cols) &&
      (other.rows == other.cols) == is_square;
  return has_other_sizes && !taken.list_length && other.layers == taken.layers
             ? "Another number equals a size in each sample, so check which is which."
             : "";
}

[[noreturn]] void refuse_sample(const Sample& sample, bool fits_alone) {
  const Position start{sample.name, sample.lines.front().number, 1};
  if (fits_alone) throw Error("this sample is not laid out as those before it are", start);
  throw Error(
      "found no layout that fits; expected a sample input with its sizes on a line of numbers, a "
      "grid of just that size, and as many further numbers in each case",
      start);
}

}  // namespace

Fit fit_text(std::span<const Sample> samples) {
  std::vector<TextShape> fitting = candidate_shapes(samples.front());
  for (const Sample& sample : samples) {
    keep_those_that_fit(fitting, sample);
    if (!fitting.empty()) continue;
    fitting = candidate_shapes(sample);
    keep_those_that_fit(fitting, sample);
    refuse_sample(sample, !fitting.empty());
  }
  std::stable_sort(fitting.begin(), fitting.end(), [](const auto& left, const auto& right) {
    return complexity_of(left) < complexity_of(right);
  });
  for (const TextShape& shape : fitting) {
    std::optional<Fit> fit = fit_of(shape, samples);
    if (!fit) continue;
    std::set<std::string_view> doubts;
    for (const TextShape& other : fitting) doubts.insert(doubt_between(shape, other));
    fit->doubts.insert(fit->doubts.begin(), doubts.begin(), doubts.end());
    return std::move(*fit);
  }
  refuse_sample(samples.front(), false);
}

}  // namespace waygrid::detail
