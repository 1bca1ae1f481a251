#include "judge/inputs/test_case.hpp"

#include <fmt/ranges.h>

#include "core/rules/rule_set.hpp"
#include "judge/formats/judge_input.hpp"
#include "judge/inputs/tokens.hpp"

namespace waygrid::detail {

std::int64_t cell_count(const TestInput& input) {
  std::int64_t count = 0;
  for (const Instance& instance : input) count += instance.cell_count();
  return count;
}

TestInput parse_test_input(const Problem& problem, std::string_view text, const std::string& name) {
  TestInput cases;
  Input input = Input::from_memory(text, name);
  read_instances(
      input, problem, {}, Strictness::Sense,
      [&cases](Instance&& instance, const Position&) { cases.push_back(std::move(instance)); });
  if (cases.empty()) throw Error("there are no cases; expected at least one", input.position());
  return cases;
}

Measure measure_of(const Problem& problem, const CaseAnswer& answer) {
  const Numbers& numbers = answer.numbers;
  if (numbers.empty()) return std::nullopt;
  if (problem.output.shape != OutputForm::Shape::Text)
    return *std::max_element(numbers.begin(), numbers.end());
  return numbers.front() - (problem.answer == Problem::Answer::Cells ? 1 : 0);
}

TestCase::TestCase(const Problem& judged_as, TestInput cases, Solver& solver)
    : problem(&judged_as), input(std::move(cases)), measures(input.size()) {
  if (!problem->has_answer()) return;
  std::string output;
  for (std::size_t at = 0; at < input.size(); ++at) {
    if (problem->is_plain_maze()) boards.push_back(board_of(*problem, input[at]));
    const CaseAnswer answer = answer_to(*problem, input[at], solver);
    measures[at] = measure_of(*problem, answer);
    output += answer_text(*problem, answer, static_cast<std::int64_t>(at) + 1) + '\n';
  }
  expect(std::move(output));
}

void TestCase::expect(std::string output) {
  expected = std::move(output);
  normalised = normalised_output(*problem, expected);
}

std::int64_t state_count(const TestCase& test_case) {
  constexpr std::int64_t kMostLayers = 64;
  const Problem& problem = *test_case.problem;
  std::int64_t count = 0;
  for (const Instance& instance : test_case.input) {
    std::int64_t layers = std::min(RuleSet(problem.query.rules).walk.breaks, kMostLayers) + 1;
    // A further number may well be a budget, as breaks are.
    for (const auto& [name, value] : instance.numbers) {
      layers = std::max(layers, std::min(value, kMostLayers) + 1);
    }
    for (const Symbol& symbol : problem.symbols) {
      const std::int64_t letters = symbol.values.most.in(instance)-symbol.first() + 1;
      if (symbol.is(PuzzleCell::Kind::Key))
        layers = std::min(layers << std::min<std::int64_t>(letters, 8), 4 * kMostLayers);
    }
    count += instance.cell_count() * layers;
  }
  return count;
}

std::string normalised_output(const Problem& problem, std::string_view output) {
  Tokens tokens = tokens_of(output);
  if (problem.prints_route() && tokens.size() == 3) tokens.pop_back();
  const auto is_unknown = [&problem](std::string_view token) {
    return token != problem.no_route && !(problem.prints_route() && token == kYes) &&
           token.find_first_not_of("-0123456789") != std::string_view::npos;
  };
  if (problem.is_plain_maze()) std::replace_if(tokens.begin(), tokens.end(), is_unknown, "?");
  return fmt::format("{}", fmt::join(tokens, " "));
}

bool can_be_right(const TestCase& test_case, std::string_view normalised) {
  if (normalised == test_case.normalised) return true;
  if (!test_case.problem->takes_longer_routes() || !test_case.measures.front()) return false;
  const Tokens tokens = tokens_of(normalised);
  return tokens.size() == 2 && plain_number(tokens[1]) > test_case.measures.front();
}

}  // namespace waygrid::detail
