// One reader follows a problem's lines. A plain maze's rows go straight into a level's planes,
// which is what makes the founding problems fast; any other grid becomes an `Instance`.
#include "judge/formats/judge_input.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/ranges.hpp"
#include "core/rules/settings.hpp"
#include "core/text/words.hpp"
#include "core/world/terrain.hpp"
#include "io/legend/doubt.hpp"
#include "io/stream/lines.hpp"
#include "io/text/row_reader.hpp"
#include "judge/formats/judge_cells.hpp"
#include "judge/problems/answer.hpp"
#include "judge/problems/level_of.hpp"
#include "judge/problems/problem_syntax.hpp"

namespace waygrid::detail {
namespace {

// For a message: `the size line 'ROWS COLS'`.
std::string line_in_words(const Problem& problem, const Layout::Line& line) {
  const std::string cell = line.front().substr(0, line.front().find('.'));
  const bool is_one_cell =
      line.size() == 2 && line.front() != cell && line.back().starts_with(cell + '.');
  const Limits::Number* const breaks = problem.given_breaks();
  std::string names;
  for (const std::string& name : line) {
    if (!names.empty()) names += ' ';
    names += breaks != nullptr && breaks->name == name
                 ? "breaks"
                 : name.substr(is_one_cell ? cell.size() + 1 : 0);
  }
  for (char& letter : names) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  const bool has_size = any_of(line, is_size_name);
  std::string words = (is_one_cell ? "the " + cell + " as '"
                       : has_size  ? "the size line '"
                                   : "the line '") +
                      names + '\'';
  if (!is_one_cell && names.find('.') == std::string::npos) return words;
  return fmt::format("{}, counted from {}", words, problem.layout.count_from);
}

// An alphabet takes a letter in either case, and a comma or a quote for punctuation.
bool suits_row_reader(const Problem& problem) {
  if (problem.layout.function || !problem.is_plain_maze()) return false;
  std::string taken = ",;\"";
  for (const Symbol& symbol : problem.symbols) {
    const std::string letter = lower_case(problem.spelling(symbol.first()));
    if (taken.find(letter) != std::string::npos) return false;
    taken += letter;
  }
  return true;
}

Alphabet alphabet_of(const Problem& problem) {
  const auto letter = [&problem](const Symbol& symbol) {
    return problem.spelling(symbol.first())[0];
  };
  Alphabet alphabet(letter(*problem.symbol_for(kPlainFloor)),
                    letter(*problem.symbol_for(kPlainWall)));
  for (const Symbol& symbol : problem.symbols) {
    if (symbol.is(Role::None)) continue;
    alphabet.add(letter(symbol), *symbol.meaning);
    if (!symbol.is(Role::Fire)) alphabet.allow_only_one(symbol.meaning->role);
  }
  return alphabet;
}

// The first character ahead that is not blank or a quote, or `\0`.
char next_symbol(Input& input) {
  constexpr std::size_t kLookAhead = 4096;
  std::string_view text = input.peek(kLookAhead).substr(0, kLookAhead);
  while (!text.empty()) {
    const bool passed = text.front() == '\n' || text.front() == '\r' || text.front() == '"';
    const std::size_t blank = passed ? 1 : separator_length(text);
    if (blank == 0) return text.front();
    text.remove_prefix(blank);
  }
  return '\0';
}

ProblemCase case_of(const Problem& problem, std::int64_t number, Level level, Position start) {
  std::string format =
      problem.title == problem.id ? problem.id : problem.id + " (" + problem.title + ')';
  return {{std::move(level), std::move(format), std::move(start)}, &problem, number};
}

struct JudgeReader {
  Input& input;
  const ReadOptions& options;
  const Problem* problem;
  bool is_guess = false;
  std::int64_t case_number = 1;
  PlacedInstance placed{};

  // Calls `read_rest` for each case, once the lines before its grid are in `placed`.
  void for_each_case(const std::function<void()>& read_rest) {
    using Cases = Layout::Cases;
    const Cases cases = problem->layout.cases;
    std::int64_t count = cases == Cases::One ? 1 : kUnbounded;
    if (cases == Cases::CountFirst) {
      const Number given = read_numbers(input, options, 1, "the number of cases").front();
      if (given.value < 0) throw Error("the number of cases is negative", given.position);
      count = given.value;
    }
    for (; case_number <= count; ++case_number) {
      const bool may_end =
          cases == Cases::UntilEnd || (cases == Cases::UntilZeros && case_number > 1);
      if ((may_end && next_symbol(input) == '\0') || !read_head()) break;
      read_rest();
    }
    if (cases != Cases::One) require_end(counted(case_number - 1, "case"));
  }

  // False at the zeros that end the cases.
  bool read_head() {
    const Limits& limits = problem->limits;
    placed = {.instance = {static_cast<std::int32_t>(limits.layers.least),
                           static_cast<std::int32_t>(limits.rows.least),
                           static_cast<std::int32_t>(limits.cols.least)},
              .start = input.position_after()};
    for (const Layout::Line& line : problem->layout.lines) {
      if (line.empty()) break;
      if (!read_line(line)) return false;
    }
    return true;
  }

  bool read_line(const Layout::Line& line) {
    const bool is_first = &line == problem->layout.lines.data();
    std::string words = line_in_words(*problem, line);
    if (problem->has_many_cases()) words += fmt::format(" of case {}", case_number);
    if (is_first && is_guess)
      words += " (any other judge's input needs its problem named, and a matrix a legend)";
    const std::vector<Number> numbers =
        read_numbers(input, options, line.size(), words,
                     is_first && problem->layout.cases == Layout::Cases::UntilZeros);
    if (numbers.empty()) return false;
    if (is_first) placed.start = numbers.front().position;
    const Instance& instance = placed.instance;
    std::int64_t rows = instance.rows;
    std::int64_t cols = instance.cols;
    for (std::size_t at = 0; at < line.size(); ++at) {
      placed.take(*problem, line[at], numbers[at]);
      if (line[at] == "rows" || line[at] == "side") rows = numbers[at].value;
      if (line[at] == "cols" || line[at] == "side") cols = numbers[at].value;
    }
    require_size_within_limits(rows, cols, numbers.front().position);
    if (instance.layers < 1 || instance.layers > Grid::kMaxSide)
      placed.refuse(size_violation(*problem, instance));
    return true;
  }

  void read_tail() {
    bool is_past_grid = false;
    for (const Layout::Line& line : problem->layout.lines) {
      if (is_past_grid) read_line(line);
      is_past_grid |= line.empty();
    }
  }

  PlacedInstance read_instance(Strictness strictness) {
    const std::optional<Layout::List>& list = problem->layout.list;
    const bool is_listed = list && list->draws_map;
    if (strictness == Strictness::Limits || is_listed)
      placed.refuse(size_violation(*problem, placed.instance));
    if (problem->layout.has_grid && !is_listed) read_grid_lines(input, *problem, placed);
    read_tail();
    if (list) read_list_lines(input, *problem, placed);
    require_end_of_only_case();
    return std::move(placed);
  }

  // The starts and goals are only those that are drawn.
  SizedMap read_maze() {
    const Instance& size = placed.instance;
    for (const auto& [name, breaks] : size.numbers) {  // A plain maze has no other number.
      if (breaks < 0)
        throw Error("the number of breaks is negative; expected 0 or more", placed.numbers[name]);
    }
    Alphabet alphabet = alphabet_of(*problem);
    alphabet.lay_over(legend_of(options, input.name()));
    return read_sized_rows(input, alphabet, {size.rows, size.cols}, is_guess);
  }

  ProblemCase finish_maze(SizedMap map) {
    require_drawn(Role::Start, map.level.query.starts, map.first_cell);
    require_drawn(Role::Goal, map.level.query.goals, map.first_cell);
    read_tail();
    placed.refuse(listed_violation(*problem, placed.instance));
    require_promised_floor(problem->from, "from", map);
    require_promised_floor(problem->to, "to", map);
    apply_rules(*problem, placed.instance, map.level);
    require_end_of_only_case();
    return case_of(*problem, case_number, std::move(map.level), map.first_cell);
  }

  void require_drawn(Role role, const std::vector<Cell>& cells, const Position& first_cell) const {
    const Symbol* const symbol = problem->symbol_for({.role = role});
    if (symbol == nullptr || !cells.empty()) return;
    throw Error(fmt::format("this map has no {}; expected one '{}'",
                            to_string(Meaning{.role = role}), problem->spelling(symbol->first())),
                first_cell);
  }

  void require_promised_floor(const Place& place, std::string_view setting, const SizedMap& map) {
    if (!place.is_one_cell()) return;
    const Grid& grid = map.level.grid;
    const Cell cell = place.in(placed.instance);
    if (grid.contains(cell) && (is_standable(grid.at(cell)) || !problem->promises.symbol_at(place)))
      return;
    if (place.kind == Place::Kind::Listed) {
      const std::int32_t first = problem->layout.count_from;
      throw Error(fmt::format("the {} '{} {}' is on a wall; expected floor, counting from {}",
                              place.name, cell.row + first, cell.col + first, first),
                  placed.numbers[place.name + ".row"]);
    }
    try {
      require_fit_cell(grid, {}, known_setting(setting), cell);
    } catch (const Error& error) {
      const Position& position = place.cell == Cell{-1, -1} ? map.last_cell : map.first_cell;
      if (!is_guess) throw error.at(position);
      throw doubt(error.message() + ". This was read as " + problem->id, position,
                  {advice_for_matrix()});
    }
  }

  void require_end_of_only_case() {
    if (problem->has_many_cases()) return;
    const Layout::Line& last = problem->layout.lines.back();
    const Instance& size = placed.instance;
    require_end(problem->layout.list ? "the list"
                : last.empty()       ? counted(std::int64_t{size.layers} * size.rows, "row")
                                     : "the " + last.back().substr(0, last.back().find('.')));
  }

  void require_end(std::string_view after) {
    const auto line = next_filled_line(input);
    if (!line) return;
    throw Error(fmt::format("too many rows: found {}; expected the end of the input after {}",
                            in_quotes(trim(*line)), after),
                input.position(column_of(*line, trim(*line))));
  }
};

}  // namespace

Advice advice_for_matrix() {
  return ask_meanings("read it as a matrix (often 0=floor and 1=wall)", {"0", "1"});
}

void read_instances(Input& input, const Problem& problem, const ReadOptions& options,
                    Strictness strictness,
                    const std::function<void(Instance&&, const Position&)>& visit) {
  if (!legend_of(options, input.name()).empty()) {
    throw Error(problem.id +
                " takes no legend; to give it other symbols, edit a copy of its file from waygrid "
                "problems --show");
  }
  if (problem.answer == Problem::Answer::BuiltIn) strictness = Strictness::Limits;
  const auto hand_over = [&](PlacedInstance placed) {
    placed.refuse(strictness == Strictness::Limits
                      ? any_violation(problem, problem.promises, placed.instance)
                      : sense_violation(problem, placed.instance));
    visit(std::move(placed.instance),
          problem.layout.has_grid ? placed.position_of_cell(0) : placed.start);
  };
  if (problem.layout.function) return read_calls(input, problem, hand_over);
  JudgeReader reader{input, options, &problem};
  reader.for_each_case([&] { hand_over(reader.read_instance(strictness)); });
}

void read_judge_input(Input& input, const Problem& problem, const ReadOptions& options,
                      const CaseVisitor& visit) {
  if (!problem.is_answered_by_rules()) {
    throw Error(
        problem.id + " is not played by the engine's rules, so it cannot be read as a level", {},
        Error::Kind::Unsupported);
  }
  if (suits_row_reader(problem)) {
    JudgeReader reader{input, options, &problem};
    return reader.for_each_case([&] { visit(reader.finish_maze(reader.read_maze())); });
  }
  std::int64_t number = 0;
  read_instances(input, problem, options, Strictness::Sense,
                 [&](Instance&& instance, const Position& start) {
                   visit(case_of(problem, ++number, level_of(problem, instance), start));
                 });
}

ProblemCase read_founding_input(Input& input, const ReadOptions& options) {
  const Problem any_of_them{.layout = {.lines = {{"rows", "cols"}}}};
  JudgeReader reader{.input = input, .options = options, .problem = &any_of_them, .is_guess = true};
  reader.read_head();
  const char first = next_symbol(input);
  reader.problem = &find_problem(first >= '0' && first <= '9' ? "boj-2206" : "boj-4179");
  SizedMap map = reader.read_maze();
  // A rink has the fire's symbols, less the runner and the fire, and then more numbers.
  if (reader.problem->burns() && map.level.query.starts.empty() && map.level.query.fires.empty()) {
    if (next_symbol(input) == '\0') {
      throw Error(
          "this map has no start; expected one 'J' in it (boj-4179), or the start and the goal "
          "after it (boj-17713)",
          map.first_cell);
    }
    reader.problem = &find_problem("boj-17713");
  }
  return reader.finish_maze(std::move(map));
}

std::string judge_output(const Problem& problem, Input& input, const ReadOptions& options) {
  require_answer(problem);
  Solver solver;
  std::string output;
  std::int64_t number = 0;
  const auto add = [&](const CaseAnswer& answer, const Position& start) {
    if (answer.numbers.empty() && problem.no_route.empty() && !problem.lists_sizes()) {
      throw Error("this map has no route, for which " + problem.id + " has no answer", start);
    }
    output += answer_text(problem, answer, ++number) + '\n';
  };
  if (problem.is_answered_by_rules()) {
    read_judge_input(input, problem, options, [&](ProblemCase&& found) {
      add(answer_to(problem, found.level, solver), found.position);
    });
  } else {
    read_instances(input, problem, options, Strictness::Limits,
                   [&](Instance&& instance, const Position& start) {
                     add(answer_to(problem, instance, solver), start);
                   });
  }
  return output;
}

std::string judge_answer(const ProblemCase& found, const std::optional<Route>& route) {
  const Problem& problem = *found.problem;
  if (!route || problem.answer != Problem::Answer::Turns)
    return answer_text(problem, answer_to(problem, route), found.number);
  Solver solver;  // Another best route may have fewer turns.
  return answer_text(problem, answer_to(problem, found.level, solver), found.number);
}

}  // namespace waygrid::detail
