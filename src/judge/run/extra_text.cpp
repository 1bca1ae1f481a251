#include "judge/inputs/tokens.hpp"
#include "judge/run/grade.hpp"

namespace waygrid::detail {
namespace {

Tokens filled_lines(std::string_view text) {
  Tokens lines = split_at('\n', text);
  std::erase_if(lines, [](std::string_view line) { return tokens_of(line).empty(); });
  return lines;
}

bool holds_in_order(const Tokens& lines, const Tokens& wanted) {
  auto next = wanted.begin();
  for (const std::string_view line : lines) {
    if (next != wanted.end() && tokens_of(line) == tokens_of(*next)) ++next;
  }
  return next == wanted.end();
}

// Where an answer may be, the likeliest first: the last lines, the first, or after a prompt.
Tokens places_for_an_answer(const TestCase& test_case, const Tokens& lines, std::size_t wanted) {
  // A route takes three lines or, with no moves, two; `NO` takes one.
  const bool is_route = test_case.problem->prints_route();
  const std::size_t fewest = is_route ? 1 : wanted;
  const std::size_t most = std::min(is_route ? 3 : wanted, lines.size() - 1);
  Tokens places;
  for (std::size_t count = fewest; count <= most; ++count) {
    places.emplace_back(lines[lines.size() - count].begin(), lines.back().end());
  }
  for (std::size_t count = most; count >= fewest; --count) {
    places.emplace_back(lines.front().begin(), lines[count - 1].end());
  }
  const Tokens words = tokens_of(lines.back());
  if (tokens_of(test_case.expected).size() == 1 && words.size() > 1) places.push_back(words.back());
  return places;
}

}  // namespace

std::optional<ExtraText> find_extra_text(const TestCase& test_case, std::string_view output) {
  const Tokens lines = filled_lines(output);
  const Tokens right = filled_lines(test_case.expected);
  if (lines.empty() || right.empty()) return std::nullopt;
  // A wrong list may simply be longer than the right one.
  if (test_case.problem->lists_sizes() &&
      output.find_first_not_of("0123456789[], \t\r\n") == std::string_view::npos) {
    return std::nullopt;
  }
  std::optional<std::string_view> wrong_answer;
  for (const std::string_view place : places_for_an_answer(test_case, lines, right.size())) {
    const Symptom symptom = grade_output(test_case, place).symptom;
    // What looks like a wrong answer may be a print after the right one, or between two cases.
    if (symptom == Symptom::None) return wrong_answer ? ExtraText{} : ExtraText{place};
    if (symptom != Symptom::Malformed && !wrong_answer) wrong_answer = place;
  }
  if (wrong_answer) return test_case.input.size() > 1 ? ExtraText{} : ExtraText{wrong_answer};
  if (lines.size() > right.size() && holds_in_order(lines, right)) return ExtraText{};
  return std::nullopt;
}

}  // namespace waygrid::detail
