// The tables `[input]` and `[limits]`: how a case is laid out, and the range of each number in it.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/words.hpp"
#include "judge/problems/problem_file.hpp"
#include "judge/problems/problem_syntax.hpp"

namespace waygrid::detail {
namespace {

/// What the lines, or a function's parameters, call their parts.
struct InputNames {
  std::vector<std::string> all;
  std::vector<std::string> numbers;  ///< Those that are no size, coordinate or grid.

  bool has(std::string_view name) const { return contains(all, name); }

  void add(std::string_view name) {
    constexpr std::size_t kMost = 32;
    if (has(name)) throw Error(in_quotes(name) + " is named twice");
    if (all.size() == kMost)
      throw Error(fmt::format("there are too many names; expected at most {}", kMost));
    all.emplace_back(name);
  }

  void add_number_or_size(const std::string& name) {
    require_identifier(name);
    if (name == "grid") throw Error("the grid must be a line of its own");
    if (name == "cells" || name == "cases") throw Error(name + " cannot be the name of a number");
    if (!is_size_name(name)) numbers.push_back(name);
  }
};

void take_line(std::string_view text, Problem& problem, InputNames& names) {
  Layout::Line& line = problem.layout.lines.emplace_back();
  if (trim(text) == "grid") {
    names.add("grid");
    problem.layout.has_grid = true;
    return;
  }
  for (const std::string_view word : split_words(text)) {
    const std::string& name = line.emplace_back(word);
    names.add(name);
    if (name.ends_with(".row") || name.ends_with(".col")) {
      const std::string cell = name.substr(0, name.size() - 4);
      require_identifier(cell);
      if (!contains(problem.limits.listed, cell)) problem.limits.listed.push_back(cell);
      continue;
    }
    names.add_number_or_size(name);
    if (is_size_name(name) && problem.layout.has_grid)
      throw Error(name + " comes after the grid; expected it before");
  }
  if (line.empty()) throw Error("this line is empty; expected the names of its numbers, or grid");
}

void take_function(std::string_view text, Problem& problem, InputNames& names) {
  using Type = Signature::Type;
  Layout& layout = problem.layout;
  layout.function = parse_signature(text);
  for (const auto& [type, name] : layout.function->parameters) {
    names.add(name);
    if (is_grid(type) && !layout.has_grid) {
      layout.has_grid = true;
      problem.has_numeric_symbols = type.scalar == Type::Scalar::Int;
    } else if (type == Type{Type::Scalar::Int, 1}) {
      problem.limits.listed.push_back(name);
    } else if (type == Type{Type::Scalar::Int} || type == Type{Type::Scalar::Long}) {
      names.add_number_or_size(name);
    } else {
      throw Error("the parameter " + name +
                  " is of a kind that cannot be made up; expected one grid "
                  "(int[][], char[][] or string[]), numbers, and cells (int[])");
    }
  }
  if (!layout.has_grid) throw Error("no parameter is a grid: int[][], char[][] or string[]");
}

Layout::List read_list(const TomlEntry& table, const InputNames& names) {
  table.allow_only({"length", "item", "corners"});
  const TomlEntry& length = table.required("length", R"("K")");
  if (!contains(names.numbers, length.text())) length.refuse("length must name a number in lines");
  const TomlEntry& item = table.required("item", R"("row col")");
  const std::vector<std::string_view> words = split_words(item.text());
  Layout::List list{length.text(), Layout::Line(words.begin(), words.end())};
  const Layout::Line parts = list.has_rectangles() ? Layout::Line{"row1", "col1", "row2", "col2"}
                                                   : Layout::Line{"row", "col"};
  if (!std::is_permutation(parts.begin(), parts.end(), words.begin(), words.end())) {
    item.refuse("an item must be row and col, or row1, col1, row2 and col2, in any order");
  }
  list.ends_past = list.has_rectangles() &&
                   table.required("corners", R"("cells")").choice({"cells", "points"}) == 1;
  if (names.has("layers")) table.refuse("a list is for a map of one layer");
  return list;
}

void read_lines(const TomlEntry& input, Problem& problem, InputNames& names) {
  Layout& layout = problem.layout;
  input.allow_only(
      {"lines", "cells", "cases", "count-from", "blank-after-layer", "list", "function"});
  const TomlEntry& lines = input.required("lines", R"(["rows cols", "grid"])");
  for (const TomlEntry& line : lines.items())
    line.at_this_line(take_line, line.text(), problem, names);
  if (layout.lines.empty()) lines.refuse("there are no lines; expected at least one");
  for (const std::string& name : problem.limits.listed) {
    if (names.has(name + ".row") && names.has(name + ".col")) continue;
    lines.refuse(fmt::format("{0} needs both {0}.row and {0}.col", name));
  }
  layout.is_spaced =
      layout.has_grid && input.required("cells", R"("packed")").choice({"packed", "spaced"}) == 1;
  layout.blank_after_layer = input["blank-after-layer"].flag();
  layout.cases =
      Layout::Cases(input["cases"].choice({"one", "count-first", "until-zeros", "until-end"}));
  if (layout.cases == Layout::Cases::UntilZeros && layout.lines.front().empty()) {
    input["cases"].refuse("cases that end with zeros must start with a line of numbers");
  }
  if (input["list"]) layout.list = read_list(input["list"], names);
}

void read_sizes(const TomlEntry& table, Problem& problem, const InputNames& names) {
  // Every input that is made up has at least so many cases and cells.
  constexpr std::int64_t kLargestLeastInput = 4'000'000;
  Limits& limits = problem.limits;
  const auto side = [&](const std::string& name) {
    const TomlEntry& entry = table.required(name, R"("1..100")");
    const Interval range = read_size_range(entry, limits, Grid::kMaxSide);
    const bool is_given = names.has(name) || (problem.layout.function && name != "layers") ||
                          (name == "side" && names.has("rows") && names.has("cols"));
    if (is_given || range.least == range.most) return range;
    entry.refuse(fmt::format(
        "{0} is on no line of the input; expected it there, or one fixed size such as {0} = 8",
        name));
  };
  limits.is_square = names.has("side") || table["side"];
  limits.rows = side(limits.is_square ? "side" : "rows");
  limits.cols = limits.is_square ? limits.rows : side("cols");
  if (names.has("layers") || table["layers"]) {
    limits.layers = side("layers");
    if (problem.layout.function) table["layers"].refuse("a function's grid has one layer");
  }
  if (table["cells"]) limits.cells = read_size_range(table["cells"], limits);
  if (problem.has_many_cases()) {
    limits.cases = table["cases"] ? read_size_range(table["cases"], limits) : Interval{1};
  } else if (table["cases"]) {
    table["cases"].refuse(
        "[input] has one case; expected cases = \"count-first\" or the like there");
  }
  if (limits.least_cells() > limits.largest({0, "cells"})) {
    table["cells"].refuse("no map of the sizes allowed has so many cells");
  }
  if (limits.least_cells() > kLargestLeastInput / limits.cases.least) {
    table.refuse(fmt::format("the smallest input has over {} cells", kLargestLeastInput));
  }
}

void read_number_limits(const TomlEntry& table, Limits& limits, const InputNames& names) {
  for (const std::string& name : names.numbers) {
    const TomlEntry& entry = table.required(name, R"("1..10")");
    const Range range = entry.at_this_line(parse_term_range, entry.text(), limits);
    if (range.most.constant == kUnbounded) entry.refuse(name + " needs a largest value");
    limits.numbers.push_back({name, range});
  }
  for (const TomlEntry& entry : table.entries()) {
    const bool clashes = limits.is_square && (entry.key == "rows" || entry.key == "cols");
    if (clashes) entry.refuse("the map is square, so side gives its rows and cols");
    if (is_size_name(entry.key) || entry.key == "cases" || limits.find(entry.key) != nullptr)
      continue;
    entry.refuse("the input has no number " + in_quotes(entry.key));
  }
}

}  // namespace

void read_input_tables(const TomlEntry& file, Problem& problem) {
  InputNames names;
  const TomlEntry& input = file.required("input");
  if (const TomlEntry& function = input["function"]) {
    input.allow_only({"function", "count-from"});
    function.at_this_line(take_function, function.text(), problem, names);
  } else {
    read_lines(input, problem, names);
  }
  if (!problem.limits.listed.empty() || problem.layout.list) {
    problem.layout.count_from =
        static_cast<std::int32_t>(input.required("count-from", "1").choice({"0", "1"}));
  }
  read_sizes(file.required("limits"), problem, names);
  read_number_limits(file["limits"], problem.limits, names);
}

}  // namespace waygrid::detail
