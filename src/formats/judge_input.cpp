#include "formats/judge_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/lines.hpp"
#include "formats/number_lines.hpp"
#include "formats/row_reader.hpp"
#include "rules/rule_set.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {
namespace {

std::string_view size_line_of(const Problem& problem) {
  if (problem.size_line == Problem::SizeLine::RowsCols) return "the size line 'ROWS COLS'";
  if (problem.size_line == Problem::SizeLine::ColsRows) return "the size line 'COLS ROWS'";
  return "the size line 'ROWS COLS BREAKS'";
}

Alphabet alphabet_of(const Problem::Symbols& symbols) {
  Alphabet alphabet(symbols.floor, symbols.wall);
  for (const auto& [symbol, role] :
       {std::pair{symbols.start, Role::Start}, {symbols.goal, Role::Goal}}) {
    if (symbol == '\0') continue;
    alphabet.add(symbol, {.role = role});
    alphabet.allow_only_one(role);
  }
  if (symbols.fire != '\0') alphabet.add(symbols.fire, {.role = Role::Fire});
  return alphabet;
}

void require_drawn(std::string_view role, char symbol, const std::vector<Cell>& cells,
                   const Position& position) {
  if (symbol != '\0' && cells.empty()) {
    throw Error(fmt::format("this map has no {}; expected one '{}'", role, symbol), position);
  }
}

// Reads the maps of one input, and what follows each.
class JudgeReader {
 public:
  JudgeReader(Input& input, const ReadOptions& options)
      : input_(input),
        legend_(legend_of(options, input.name())),
        is_guess_(options.problem.empty()) {}

  // Reads the rows that `size` announces. The starts and goals are only those that are drawn.
  Case read_map(const Problem& problem, const std::vector<Number>& size) {
    const bool has_breaks = problem.size_line == Problem::SizeLine::RowsColsBreaks;
    require_count(size, has_breaks ? 3 : 2, size_line_of(problem));
    const bool cols_first = problem.size_line == Problem::SizeLine::ColsRows;
    const std::int64_t rows = size[cols_first ? 1 : 0].value;
    const std::int64_t cols = size[cols_first ? 0 : 1].value;
    require_size_within_limits(rows, cols, size[0].position);
    if (has_breaks && size[2].value < 0) {
      throw Error("the number of breaks is negative; expected 0 or more", size[2].position);
    }

    Alphabet alphabet = alphabet_of(problem.symbols);
    alphabet.lay_over(legend_);
    RowReader reader(input_, alphabet, static_cast<std::int32_t>(cols), rows);
    if (is_guess_) reader.suggest_a_whole_legend();
    reader.read_declared_rows();
    last_cell_ = reader.last_cell();
    Position first_cell = reader.first_cell();
    Case found{std::move(reader).finish(), {}, nullptr, std::move(first_cell)};
    found.level.query.rules = has_breaks ? Walk{.breaks = size[2].value} : problem.rules;
    return found;
  }

  void read_ends(const Problem& problem, Case& found) {
    found.problem = &problem;
    found.format = fmt::format("{} ({})", problem.id, problem.title);
    const Grid& grid = found.level.grid;
    Query& query = found.level.query;
    require_drawn("start", problem.symbols.start, query.starts, found.position);
    require_drawn("goal", problem.symbols.goal, query.goals, found.position);
    add_implied_ends(problem, grid, query);
    if (problem.ends == Problem::Ends::Lines) {
      query.starts = {read_listed_cell(grid, "start")};
      query.goals = {read_listed_cell(grid, "goal")};
    } else if (problem.ends == Problem::Ends::Corners) {
      require_standable(grid, "start", query.starts.front(), found.position);
      require_standable(grid, "goal", query.goals.front(), last_cell_);
    } else if (problem.ends == Problem::Ends::InsideCorner) {
      require_standable(grid, "start", query.starts.front(), found.position);
    }
  }

  void require_end(std::string_view after) {
    const auto line = next_filled_line(input_);
    if (!line) return;
    require_utf8(input_, *line);
    throw Error(fmt::format("too many rows: found {}; expected the end of the input after {}",
                            in_quotes(trim(*line)), after),
                input_.position(column_of(*line, trim(*line))));
  }

  // The first character ahead that is not blank or a quote, or `\0`.
  char next_symbol() {
    constexpr std::size_t kLookAhead = 4096;
    std::string_view text = input_.peek(kLookAhead).substr(0, kLookAhead);
    while (!text.empty()) {
      const bool passed = text.front() == '\n' || text.front() == '\r' || text.front() == '"';
      const std::size_t blank = passed ? 1 : separator_length(text);
      if (blank == 0) return text.front();
      text.remove_prefix(blank);
    }
    return '\0';
  }

 private:
  Cell read_listed_cell(const Grid& grid, std::string_view role) {
    const std::string expected = fmt::format("the {} as 'ROW COL', counted from 1", role);
    const std::vector<Number> numbers = next_numbers(input_, expected);
    require_count(numbers, 2, expected);
    const std::int64_t row = numbers[0].value;
    const std::int64_t col = numbers[1].value;
    if (row < 1 || col < 1 || row > grid.rows() || col > grid.cols()) {
      throw Error(fmt::format("the {} '{} {}' is outside the map; expected '1 1' to '{} {}'", role,
                              row, col, grid.rows(), grid.cols()),
                  numbers[row < 1 || row > grid.rows() ? 0 : 1].position);
    }
    const Cell cell{static_cast<std::int32_t>(row - 1), static_cast<std::int32_t>(col - 1)};
    if (!is_standable(grid.at(cell))) {
      throw Error(fmt::format("the {} '{} {}' is on a wall; expected floor, counting from 1", role,
                              row, col),
                  numbers[0].position);
    }
    return cell;
  }

  Input& input_;
  Legend legend_;
  bool is_guess_;
  Position last_cell_;
};

std::string the_last_part_of(const Case& found) {
  if (found.problem->ends == Problem::Ends::Lines) return "the goal";
  return counted(found.level.grid.rows(), "row");
}

}  // namespace

void read_judge_input(Input& input, const Problem& problem, const ReadOptions& options,
                      const CaseVisitor& visit) {
  JudgeReader reader(input, options);
  const std::string_view size_line = size_line_of(problem);
  if (!problem.many_cases) {
    Case found = reader.read_map(problem, opening_numbers(input, size_line, options));
    reader.read_ends(problem, found);
    reader.require_end(the_last_part_of(found));
    visit(std::move(found));
    return;
  }

  constexpr std::string_view kCount = "the number of cases";
  const std::vector<Number> count = opening_numbers(input, kCount, options);
  require_count(count, 1, kCount);
  if (count[0].value < 0) throw Error("the number of cases is negative", count[0].position);
  for (std::int64_t done = 0; done < count[0].value; ++done) {
    Case found = reader.read_map(
        problem, next_numbers(input, fmt::format("{} of case {}", size_line, done + 1)));
    reader.read_ends(problem, found);
    visit(std::move(found));
  }
  reader.require_end(counted(count[0].value, "case"));
}

Case read_founding_input(Input& input, const ReadOptions& options) {
  JudgeReader reader(input, options);
  constexpr std::string_view kExpected =
      "the size line 'ROWS COLS' (for any other judge's input, name its problem with --as; for a "
      "matrix, add --legend 0=floor --legend 1=wall or the like)";
  const std::vector<Number> size = opening_numbers(input, kExpected, options);
  require_count(size, 2, kExpected);

  const auto is_digit = [](char symbol) { return symbol >= '0' && symbol <= '9'; };
  const Problem* problem = &find_problem(is_digit(reader.next_symbol()) ? "boj-2206" : "boj-4179");
  Case found = reader.read_map(*problem, size);
  // A rink has the fire's symbols, less the runner and the fire, and then more numbers.
  Query& query = found.level.query;
  if (problem->symbols.start != '\0' && query.starts.empty() && query.fires.empty()) {
    if (reader.next_symbol() == '\0') {
      throw Error(
          "this map has no start; expected one 'J' in it (boj-4179), or the start and the goal "
          "after it (boj-17713)",
          found.position);
    }
    problem = &find_problem("boj-17713");
    query.rules = problem->rules;
  }
  try {
    reader.read_ends(*problem, found);
  } catch (const Error& error) {
    if (problem->ends != Problem::Ends::Corners) throw;
    throw Error(
        fmt::format("{}. This was read as {}; {}", error.message(), problem->id, kMatrixAdvice),
        error.position(), error.kind());
  }
  reader.require_end(the_last_part_of(found));
  return found;
}

void add_implied_ends(const Problem& problem, const Grid& grid, Query& query) {
  const Cell last{grid.rows() - 1, grid.cols() - 1};
  if (problem.ends == Problem::Ends::Corners) {
    query.starts = {{0, 0}};
    query.goals = {last};
  } else if (problem.ends == Problem::Ends::InsideCorner) {
    query.starts = {{1, 1}};
  } else if (problem.ends == Problem::Ends::SymbolToEdge) {
    query.to_edge = true;
  } else if (problem.ends == Problem::Ends::SymbolToRim) {
    query.goals.clear();
    for (std::int32_t row = 0; row <= last.row; ++row) {
      const std::int32_t step = row == 0 || row == last.row ? 1 : std::max(last.col, 1);
      for (std::int32_t col = 0; col <= last.col; col += step) {
        if (is_standable(grid.at({row, col}))) query.goals.push_back({row, col});
      }
    }
  }
}

}  // namespace waygrid::detail
