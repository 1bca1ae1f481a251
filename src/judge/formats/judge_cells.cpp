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
#include "io/stream/json_tokens.hpp"
#include "io/stream/lines.hpp"
#include "io/text/row_reader.hpp"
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
    return split_cells(line, characters_);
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

// Reads the JSON for one parameter.
struct ArgumentReader {
  JsonText& json;
  const Signature::Parameter& parameter;

  void require(bool is_so, std::string_view token, std::string_view what) const {
    if (is_so) return;
    const std::string_view form = is_grid(parameter.type)     ? "an array of rows"
                                  : parameter.type.depth == 1 ? "[ROW,COL]"
                                                              : "a whole number";
    throw Error(fmt::format("{}; expected {}, as {}", token.empty() ? "the input ends here" : what,
                            parameter.name, form),
                json.position_of(token));
  }

  Number number(std::string_view token) const {
    const std::optional<std::int64_t> value = parse_integer(token);
    require(value.has_value(), token, "this is not a whole number");
    return {*value, json.position_of(token)};
  }

  std::vector<Number> cell(std::string_view opening) const {
    require(opening == "[", opening, "this is not an array");
    std::vector<Number> numbers;
    json.for_each_item("]", [&](std::string_view token) {
      require(numbers.size() < 2, token, "this is a third number");
      numbers.push_back(number(token));
    });
    require(numbers.size() == 2, opening, "this is not two numbers");
    return numbers;
  }

  void grid(std::string_view opening, const CellSpelling& spelling, PlacedInstance& placed) const {
    require(opening == "[", opening, "this is not an array");
    placed.start = json.position_of(opening);
    Instance& instance = placed.instance;
    std::vector<std::uint32_t> offsets;
    const auto add_cell = [&](std::string_view cell, std::string_view place) {
      instance.cells.push_back(spelling.value_of(cell, [&] { return json.position_of(place); }));
      offsets.push_back(static_cast<std::uint32_t>(json.offset_of(place)));
    };
    json.for_each_item("]", [&](std::string_view row) {
      if (is_string(row)) {
        const std::string_view text = json.text_of(row);
        for (std::size_t at = 0; at < text.size(); ++at)
          add_cell(first_character(text.substr(at)), row.substr(1 + at));
      } else {
        require(row == "[", row, "this is not an array");
        json.for_each_item("]", [&](std::string_view token) {
          require(token != "[" && token != "{", token, "this is not a cell");
          add_cell(json.text_of(token), token);
        });
      }
      const std::int64_t count = std::ssize(instance.cells) - instance.cell_count();
      if (instance.rows++ == 0) instance.cols = narrowed(count);
      require(instance.cols != 0, row, "the grid has no cells");
      if (count != instance.cols)
        throw Error(wrong_width(count, instance.cols), json.position_of(row));
    });
    require(instance.rows != 0, opening, "the grid has no cells");
    placed.position_of_cell = [places = json.places(), offsets = std::move(offsets)](
                                  std::size_t cell) { return Places(places).of(offsets.at(cell)); };
  }
};

PlacedInstance read_call(JsonText& json, const Problem& problem) {
  PlacedInstance placed;
  std::vector<std::pair<std::string, Number>> sizes;  // Parameters that repeat the grid's.
  for (const Signature::Parameter& parameter : problem.layout.function->parameters) {
    const std::string& name = parameter.name;
    // As statements show their samples: `Input: grid = [[0]], k = 1`.
    for (const char* const label : {"Input", ":", name.c_str(), "="}) skip_token(json.rest, label);
    const ArgumentReader reader{json, parameter};
    const std::string_view token = take_token(json.rest);
    if (is_grid(parameter.type)) {
      reader.grid(token, CellSpelling(problem), placed);
    } else if (parameter.type.depth == 1) {
      const std::vector<Number> numbers = reader.cell(token);
      placed.take(problem, name + ".row", numbers.front());
      placed.take(problem, name + ".col", numbers.back());
    } else if (is_size_name(name)) {
      sizes.emplace_back(name, reader.number(token));
    } else {
      placed.take(problem, name, reader.number(token));
    }
    skip_token(json.rest, ",");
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
    if (!line) throw too_few_rows(std::ssize(lines), rows, input.position_after());
    if ((keeps_commas ? trim_blanks(*line) : trim(*line)).empty()) continue;
    const std::vector<std::string_view> cells = spelling.cells_in(*line, instance.cols);
    for (const std::string_view cell : cells) {
      instance.cells.push_back(
          spelling.value_of(cell, [&] { return input.position(column_of(*line, cell)); }));
      columns.push_back(static_cast<std::int32_t>(cell.data() - line->data()) + 1);
    }
    require_width(input, *line, cells, std::ssize(lines), {instance.rows, instance.cols});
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
  const std::string text = input.read_rest(kLargestDocument);
  JsonText json(text, input.name());
  for (std::int64_t calls = 1; calls == 1 || !json.rest.empty(); ++calls) {
    PlacedInstance placed = read_call(json, problem);
    json.rest = without_comments(json.rest);
    if (calls == problem.limits.cases.most && !json.rest.empty()) {
      throw Error("there is more after the last parameter; expected the end of the input",
                  json.position_of(json.rest));
    }
    visit(std::move(placed));
  }
}

}  // namespace waygrid::detail
