// An input is valid if the forgiving reader understands it, writing it out again gives the same
// bytes, and it is within the judge's limits. So there is no second parser to keep in step.
#include "judge/inputs/validate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "formats/judge_input.hpp"
#include "judge/inputs/board.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"
#include "world/each_cell.hpp"

namespace waygrid::detail {
namespace {

std::string name_of_first_character(std::string_view text) {
  if (text.empty()) return "the end of the input";
  if (text.starts_with("\uFEFF")) return "a byte-order mark";
  if (text.front() == '\n') return "a newline";
  if (text.front() == '\r') return "a carriage return";
  if (text.front() == ' ') return "a space";
  if (text.front() == '\t') return "a tab";
  return in_quotes(first_character(text));
}

void require_same_bytes(std::string_view text, std::string_view clean, const std::string& name) {
  if (text == clean) return;
  const auto same = static_cast<std::size_t>(
      std::mismatch(text.begin(), text.end(), clean.begin(), clean.end()).first - text.begin());
  const std::string_view before = text.substr(0, same);
  const std::size_t line_start = before.rfind('\n') + 1;  // 0 on the first line.
  throw Error(fmt::format("found {}; expected {}", name_of_first_character(text.substr(same)),
                          name_of_first_character(clean.substr(same))),
              {name, std::count(before.begin(), before.end(), '\n') + 1,
               static_cast<std::int64_t>(same - line_start) + 1});
}

void require_between(std::string_view what, std::int64_t count, std::int64_t least,
                     std::int64_t most, const Position& position) {
  if (count >= least && (count <= most || most == 0)) return;
  throw Error(fmt::format("the number of {} is {}; expected {} {}", what, count, least,
                          most == 0 ? "or more" : fmt::format("to {}", most)),
              position);
}

void require_within_limits(const Problem& problem, const Board& board, const Position& top_left) {
  const Problem::Limits& limits = problem.limits;
  const Position size_line{top_left.file, top_left.line - 1, 1};
  require_between("rows", board.rows, limits.least_side, limits.most_side, size_line);
  require_between("columns", board.cols, limits.least_side, limits.most_side, size_line);
  if (problem.size_line == Problem::SizeLine::RowsColsBreaks) {
    require_between("breaks", board.breaks, 1, limits.most_breaks, size_line);
  }
  if (!limits.walled_in) return;
  for_each_cell(board.rows, board.cols, [&](Cell cell) {
    if (!board.is_on_border(cell) || !board.is_open(cell)) return;
    throw Error(fmt::format("the border is open here; expected '{}'", problem.symbols.wall),
                {top_left.file, top_left.line + cell.row, cell.col + 1});
  });
}

}  // namespace

std::optional<Error> first_violation(const Problem& problem, std::string_view text,
                                     const std::string& name) {
  try {
    TestInput cases;
    std::vector<Position> positions;
    Input input = Input::from_memory(text, name);
    read_judge_input(input, problem, {}, [&](Case&& found) {
      cases.emplace_back(found.level);
      positions.push_back(found.position);
    });
    require_same_bytes(text, input_text(problem, cases), name);
    require_between("cases", static_cast<std::int64_t>(cases.size()), 1, problem.limits.most_cases,
                    {name, 1, 1});
    for (std::size_t at = 0; at < cases.size(); ++at) {
      require_within_limits(problem, cases[at], positions[at]);
    }
    return std::nullopt;
  } catch (const Error& violation) {
    return violation;
  }
}

}  // namespace waygrid::detail
