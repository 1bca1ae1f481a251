#include "judge/formats/judge_cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "core/text/messages.hpp"
#include "core/text/utf8.hpp"
#include "core/text/words.hpp"
#include "io/stream/json_walk.hpp"
#include "io/stream/lines.hpp"
#include "judge/formats/judge_text.hpp"
#include "judge/problems/problem_syntax.hpp"

namespace waygrid::detail {
namespace {

// With room to count from 1.
std::int32_t narrowed(std::int64_t value) {
  constexpr std::int64_t kLargest = std::numeric_limits<std::int32_t>::max() - 1;
  return static_cast<std::int32_t>(std::clamp(value, -kLargest, kLargest));
}

// What a cell's text stands for, whether or not the problem has such a symbol.
class CellSpelling {
 public:
  explicit CellSpelling(const Problem& problem) : is_numeric_(problem.has_numeric_symbols) {
    for (const Symbol& symbol : problem.symbols) {
      const std::int64_t last = problem.limits.largest(symbol.values.most);
      has_only_digits_ &= symbol.first() >= 0 && last <= 9;
      for (std::int32_t value = symbol.first(); !is_numeric_ && value <= last; ++value) {
        characters_ += static_cast<char>(value);
      }
    }
  }

  bool has(char character) const { return characters_.find(character) != std::string::npos; }

  // Rows may be packed where they should be spaced, or the other way round, if that is unambiguous.
  std::vector<std::string_view> cells_in(std::string_view line, std::int32_t cols) const {
    if (is_numeric_) {
      std::vector<std::string_view> words = split_words(line);
      if (!has_only_digits_ || std::ssize(words) == cols) return words;
    }
    std::vector<std::string_view> cells;
    while (!line.empty()) {
      const std::size_t gap = has(line.front()) ? 0 : separator_length(line);
      if (gap == 0) cells.push_back(first_character(line));
      line.remove_prefix(gap != 0 ? gap : cells.back().size());
    }
    return cells;
  }

  template <class Locate>
  std::int32_t value_of(std::string_view cell, const Locate& locate) const {
    if (is_numeric_) {
      const std::optional<std::int64_t> number = parse_integer(cell);
      if (number && narrowed(*number) == *number) return narrowed(*number);
    } else if (cell.size() == 1) {
      const char symbol = cell.front();
      const auto capital = static_cast<char>(symbol - 'a' + 'A');
      return symbol >= 'a' && symbol <= 'z' && !has(symbol) && has(capital) ? capital : symbol;
    }
    constexpr std::size_t kMostListed = 40;
    throw Error(
        fmt::format("unknown symbol {}; expected {}", in_quotes(cell),
                    is_numeric_                        ? "a whole number"
                    : characters_.size() > kMostListed ? "one ASCII character"
                                                       : "one of " + in_quotes(characters_)),
        locate());
  }

 private:
  bool is_numeric_;
  bool has_only_digits_ = true;
  std::string characters_;
};

// A part of an input, which counts its positions from its own start.
struct Excerpt {
  std::string_view text;
  Position origin;

  Position in_file(const Position& own) const {
    return {origin.file, origin.line + own.line - 1,
            own.column + (own.line == 1 ? origin.column - 1 : 0)};
  }
  Position place(std::size_t offset) const { return in_file(position_in(text, offset, {})); }

  // Passes so many bytes, and the gap after them.
  void skip(std::size_t count) {
    count = std::min(text.find_first_not_of(", \t\r\n", count), text.size());
    *this = {text.substr(count), place(count)};
  }
};

// Reads the JSON for one parameter.
class ArgumentReader : public JsonVisitor {
 public:
  ArgumentReader(const Problem& problem, const Signature::Parameter& parameter, const Excerpt& json,
                 PlacedInstance& placed)
      : spelling_(problem), parameter_(parameter), json_(json), placed_(placed) {}

  // Gives its numbers, unless it is the grid.
  std::vector<Number> read() && {
    try {
      if (json_.text.empty()) refuse(0, "the input ends here");
      walk_json(json_.text, {}, *this);
      if (is_grid(parameter_.type) && offsets_.empty()) refuse(0, "the grid has no cells");
      if (!is_grid(parameter_.type) && std::ssize(numbers_) <= parameter_.type.depth)
        refuse(0, "this is not two numbers");
    } catch (const Error& error) {
      throw error.at(json_.in_file(error.position()));
    }
    if (!numbers_.empty()) return numbers_;
    placed_.start = json_.origin;
    placed_.position_of_cell = [json = json_, offsets = std::move(offsets_)](std::size_t cell) {
      return json.place(offsets.at(cell));
    };
    return {};
  }

  Next visit(const JsonItem& item) override {
    const bool is_array = item.kind == JsonItem::Kind::Array;
    if (!is_grid(parameter_.type) && std::cmp_equal(item.depth, parameter_.type.depth)) {
      const auto number =
          item.kind == JsonItem::Kind::Number ? parse_integer(item.text) : std::nullopt;
      if (!number) refuse(item.offset, "this is not a whole number");
      if (numbers_.size() == 2) refuse(item.offset, "this is a third number");
      numbers_.push_back({*number, json_.place(item.offset)});
    } else if (item.depth == 2) {
      if (item.has_parts()) refuse(item.offset, "this is not a cell");
      take_cell(item.text, item.offset);
    } else if (item.depth == 1 && item.kind == JsonItem::Kind::String) {
      for (std::size_t at = 0; at < item.text.size(); ++at) {
        take_cell(first_character(item.text.substr(at)), item.offset + 1 + at);
      }
      end_row(item.offset);
    } else if (!is_array) {
      refuse(item.offset, "this is not an array");
    } else if (item.depth == 1) {
      row_start_ = item.offset;
    }
    return Next::Enter;
  }

  void leave() override {
    if (row_start_ != 0) end_row(std::exchange(row_start_, 0));
  }

 private:
  [[noreturn]] void refuse(std::size_t offset, std::string_view what) const {
    const std::string_view form = is_grid(parameter_.type)     ? "an array of rows"
                                  : parameter_.type.depth == 1 ? "[ROW,COL]"
                                                               : "a whole number";
    throw Error(fmt::format("{}; expected {}, as {}", what, parameter_.name, form),
                position_in(json_.text, offset, {}));
  }

  void take_cell(std::string_view cell, std::size_t offset) {
    placed_.instance.cells.push_back(
        spelling_.value_of(cell, [&] { return position_in(json_.text, offset, {}); }));
    offsets_.push_back(static_cast<std::uint32_t>(offset));
  }

  void end_row(std::size_t offset) {
    Instance& instance = placed_.instance;
    const std::int64_t count = std::ssize(instance.cells) - instance.cell_count();
    if (instance.rows++ == 0) instance.cols = narrowed(count);
    if (instance.cols == 0) refuse(offset, "the grid has no cells");
    if (count == instance.cols) return;
    throw Error(fmt::format("this row has {}; expected {}", counted(count, "cell"), instance.cols),
                position_in(json_.text, offset, {}));
  }

  CellSpelling spelling_;
  const Signature::Parameter& parameter_;
  const Excerpt& json_;
  PlacedInstance& placed_;
  std::vector<Number> numbers_;
  std::vector<std::uint32_t> offsets_;  // Of each cell.
  std::size_t row_start_ = 0;
};

PlacedInstance read_call(Excerpt& rest, const Problem& problem) {
  PlacedInstance placed;
  std::vector<std::pair<std::string, Number>> sizes;  // Parameters that repeat the grid's.
  for (const Signature::Parameter& parameter : problem.layout.function->parameters) {
    const std::string& name = parameter.name;
    // As statements show their samples: `Input: grid = [[0]], k = 1`.
    for (const char* const label : {"Input:", name.c_str(), "="}) {
      if (rest.text.starts_with(label)) rest.skip(std::string_view(label).size());
    }
    const Excerpt json{rest.text.substr(0, json_value_length(rest.text)), rest.origin};
    const std::vector<Number> numbers = ArgumentReader(problem, parameter, json, placed).read();
    rest.skip(json.text.size());
    if (numbers.size() == 2) {
      placed.take(problem, name + ".row", numbers.front());
      placed.take(problem, name + ".col", numbers.back());
    } else if (!numbers.empty() && is_size_name(name)) {
      sizes.emplace_back(name, numbers.front());
    } else if (!numbers.empty()) {
      placed.take(problem, name, numbers.front());
    }
  }
  for (const auto& [name, said] : sizes) {
    const std::int64_t size = placed.instance.number(name);
    if (said.value == size) continue;
    throw Error(fmt::format("{} is {}; expected {}, as in the grid", name, said.value, size),
                said.position);
  }
  return placed;
}

}  // namespace

void PlacedInstance::refuse(const std::optional<Violation>& violation) const {
  if (!violation) return;
  if (violation->cell) throw Error(violation->message, position_of_cell(*violation->cell));
  const auto number = numbers.find(violation->number);
  throw Error(violation->message, number != numbers.end() ? number->second : start);
}

void PlacedInstance::take(const Problem& problem, const std::string& name, const Number& number) {
  const auto& [value, position] = number;
  numbers[name] = position;
  if (name.ends_with(".row") || name.ends_with(".col")) {
    Cell& cell = instance.listed[name.substr(0, name.size() - 4)];
    (name.ends_with(".row") ? cell.row : cell.col) = narrowed(value) - problem.layout.count_from;
  } else if (!is_size_name(name)) {
    instance.numbers[name] = value;
  } else {
    if (name == "layers") instance.layers = narrowed(value);
    if (name == "rows" || name == "side") instance.rows = narrowed(value);
    if (name == "cols" || name == "side") instance.cols = narrowed(value);
  }
}

void read_grid_lines(Input& input, const Problem& problem, PlacedInstance& placed) {
  Instance& instance = placed.instance;
  const CellSpelling spelling(problem);
  const bool keeps_commas = spelling.has(',') || spelling.has(';');
  std::vector<std::int64_t> lines;
  std::vector<std::int32_t> columns;
  const std::int64_t rows = std::int64_t{instance.layers} * instance.rows;
  while (std::ssize(lines) < rows) {
    const auto line = next_text_line(input);
    if (line && (keeps_commas ? trim_blanks(*line) : trim(*line)).empty()) continue;
    if (!line) {
      throw Error(fmt::format("the map ends after {}; expected {}",
                              counted(std::ssize(lines), "row"), rows),
                  input.position_after());
    }
    const std::vector<std::string_view> cells = spelling.cells_in(*line, instance.cols);
    for (const std::string_view cell : cells) {
      instance.cells.push_back(
          spelling.value_of(cell, [&] { return input.position(column_of(*line, cell)); }));
      columns.push_back(static_cast<std::int32_t>(cell.data() - line->data()) + 1);
    }
    if (const std::int64_t count = std::ssize(cells); count != instance.cols) {
      const bool swapped = lines.empty() && count == instance.rows;
      const std::string_view extra = count > instance.cols
                                         ? cells[static_cast<std::size_t>(instance.cols)]
                                         : line->substr(line->size());
      throw Error(fmt::format("this row has {}; expected {}{}", counted(count, "cell"),
                              instance.cols, swapped ? " (the two sizes look swapped)" : ""),
                  input.position(column_of(*line, extra)));
    }
    lines.push_back(input.line());
  }
  placed.position_of_cell = [file = input.name(), cols = static_cast<std::size_t>(instance.cols),
                             lines = std::move(lines),
                             columns = std::move(columns)](std::size_t cell) {
    return Position{file, lines.at(cell / cols), columns.at(cell)};
  };
}

void read_list_lines(Input& input, const Problem& problem, PlacedInstance& placed) {
  const Layout::List& list = *problem.layout.list;
  Instance& instance = placed.instance;
  const std::string expected =
      fmt::format("'{}', counted from {}", fmt::join(list.item, " "), problem.layout.count_from);
  const std::int64_t length = instance.number(list.length);
  if (length < 0) throw Error("the list's length is negative", placed.numbers[list.length]);
  std::set<Cell> seen;
  while (std::ssize(instance.list) < length) {
    const std::vector<Number> numbers = read_numbers(input, {}, list.item.size(), expected);
    Box& box = instance.list.emplace_back();
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      const std::string& name = list.item[at];
      coordinate_of(box, name) = narrowed(numbers[at].value) - offset_of(problem.layout, name);
    }
    if (!list.has_rectangles()) box.last = box.first;
    const Position& position = numbers.front().position;
    if (box.first.row > box.last.row || box.first.col > box.last.col) {
      throw Error("this rectangle has no cells; expected its lower numbers first", position);
    }
    if (!instance.contains(box.first) || !instance.contains(box.last)) {
      throw Error("this is outside the map; expected " + expected, position);
    }
    if (problem.promises.distinct_cells && !list.has_rectangles() &&
        !seen.insert(box.first).second) {
      throw Error("this cell is listed twice; expected all to differ", position);
    }
  }
  if (!list.draws_map) return;
  instance.draw_list();
  placed.position_of_cell = [start = placed.start](std::size_t /*cell*/) { return start; };
}

void read_calls(Input& input, const Problem& problem,
                const std::function<void(PlacedInstance)>& visit) {
  input.skip_byte_order_mark();
  const std::string text = input.read_rest(kLargestDocument);
  Excerpt rest{text, {input.name(), 1, 1}};
  rest.skip(0);
  for (std::int64_t calls = 1; calls == 1 || !rest.text.empty(); ++calls) {
    PlacedInstance placed = read_call(rest, problem);
    if (calls == problem.limits.cases.most && !rest.text.empty()) {
      throw Error("there is more after the last parameter; expected the end of the input",
                  rest.origin);
    }
    visit(std::move(placed));
  }
}

}  // namespace waygrid::detail
