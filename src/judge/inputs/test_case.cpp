#include "judge/inputs/test_case.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "judge/inputs/tokens.hpp"
#include "problems/answer.hpp"
#include "text/words.hpp"

namespace waygrid::detail {

TestCase::TestCase(const Problem& judged_as, TestInput cases, Solver& solver)
    : problem(&judged_as), input(std::move(cases)) {
  for (const Board& board : input) {
    const std::string answer = judge_answer(*problem, level_of(*problem, board), solver);
    expected += answer + '\n';
    Measure& measure = measures.emplace_back();
    if (answer == problem->no_route) continue;
    measure = *parse_integer(tokens_of(answer).at(problem->prints_route() ? 1 : 0)) -
              (problem->answer == Problem::Answer::Cells ? 1 : 0);
  }
  normalised = normalised_output(*problem, expected);
}

std::string normalised_output(const Problem& problem, std::string_view output) {
  Tokens tokens = tokens_of(output);
  if (problem.prints_route() && tokens.size() == 3) tokens.pop_back();
  for (std::string_view& token : tokens) {
    const bool known = token == problem.no_route || (problem.prints_route() && token == kYes) ||
                       token.find_first_not_of("-0123456789") == std::string_view::npos;
    if (!known) token = "?";
  }
  return fmt::format("{}", fmt::join(tokens, " "));
}

std::string normalised_output(const Problem& problem, Measure measure) {
  if (!measure) return std::string(problem.no_route);
  if (problem.prints_route()) return fmt::format("{} {}", kYes, *measure);
  return std::to_string(*measure + (problem.answer == Problem::Answer::Cells ? 1 : 0));
}

bool can_be_right(const TestCase& test_case, std::string_view normalised) {
  if (normalised == test_case.normalised) return true;
  if (!test_case.problem->takes_longer_routes() || !test_case.measures.front()) return false;
  const Tokens tokens = tokens_of(normalised);
  return tokens.size() == 2 && plain_number(tokens[1]) > test_case.measures.front();
}

}  // namespace waygrid::detail
