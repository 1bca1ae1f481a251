#include "judge/run/grade.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text/messages.hpp"
#include "io/legend/number_ranges.hpp"
#include "judge/inputs/tokens.hpp"
#include "judge/problems/level_of.hpp"
#include "waygrid/check.hpp"

namespace waygrid::detail {
namespace {

constexpr std::string_view kOutputBlanks = " \t\r\n";

Grade missed_route() { return {Symptom::TooHigh, "it finds no route, but there is one"}; }
Grade false_route() { return {Symptom::TooLow, "it gives a length, but there is no route"}; }

// Without the blanks at their ends, or the empty ones at the end of the text.
Tokens output_lines(std::string_view text) {
  Tokens lines = split_at('\n', text);
  for (auto& line : lines) line = line.substr(0, line.find_last_not_of(kOutputBlanks) + 1);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

// Each string, number, word, bracket and comma.
Tokens json_tokens(std::string_view text) {
  Tokens tokens;
  for (auto at = text.find_first_not_of(kOutputBlanks); at != std::string_view::npos;) {
    std::size_t end = at + 1;
    if (text[at] == '"') {
      while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
      ++end;
    } else {
      end = std::max(end, text.find_first_of("[], \t\r\n", at));
    }
    tokens.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(kOutputBlanks, end);
  }
  return tokens;
}

Tokens pieces_of(const OutputForm& form, std::string_view text) {
  if (form.compare == OutputForm::Compare::JsonTokens) return json_tokens(text);
  return form.compare == OutputForm::Compare::Lines ? output_lines(text) : tokens_of(text);
}

bool is_near_enough(const OutputForm& form, std::string_view right, std::string_view given) {
  if (right == given || form.tolerance == 0) return right == given;
  const std::optional<double> wanted = parse_number(right);
  const std::optional<double> got = parse_number(given);
  return wanted && got &&
         std::abs(*got - *wanted) <= form.tolerance * std::max(1.0, std::abs(*wanted));
}

std::string in_place_of(std::string_view given, std::string_view right) {
  return fmt::format("it prints {} in place of {}", in_quotes(given), in_quotes(right));
}

Grade grade_word(const Problem& problem, std::string_view right, std::string_view given) {
  const std::optional<std::int64_t> number = plain_number(given);
  const bool says_none = given == problem.no_route;
  if (says_none || (number && right == problem.no_route)) {
    if (problem.asks_for_route()) return says_none ? missed_route() : false_route();
    return {says_none ? Symptom::TooHigh : Symptom::TooLow, in_place_of(given, right)};
  }
  if (!number || !plain_number(right)) return {Symptom::Malformed, in_place_of(given, right)};
  if (*number > plain_number(right)) return {Symptom::TooHigh, "its answer is too high"};
  return {Symptom::TooLow, "its answer is too low"};
}

// `place` is that of the first wrong piece in an output that is one grid.
Grade grade_cell(const TestCase& test_case, const Tokens& right, const Tokens& given,
                 std::ptrdiff_t place) {
  const bool is_packed = test_case.problem->output.shape == OutputForm::Shape::PackedGrid;
  std::string_view wanted = right.begin()[place];
  std::string_view got = given.begin()[place];
  const auto is_value = [](std::string_view token) {
    return token != "[" && token != "]" && token != ",";
  };
  if (!is_value(wanted) || (is_packed && wanted.size() != got.size())) {
    return {Symptom::Malformed, in_place_of(got, wanted)};
  }
  const auto values_before = std::count_if(right.begin(), right.begin() + place, is_value);
  Cell cell = test_case.input.front().cell_at(static_cast<std::size_t>(values_before));
  if (is_packed) {
    const auto [one, other] = std::mismatch(wanted.begin(), wanted.end(), got.begin());
    cell = {static_cast<std::int32_t>(place), static_cast<std::int32_t>(one - wanted.begin())};
    wanted = {one, one + 1};
    got = {other, other + 1};
  }
  return {grade_word(*test_case.problem, wanted, got).symptom,
          fmt::format("in row {}, column {}, counted from 0, {}", cell.row, cell.col,
                      in_place_of(got, wanted))};
}

// Where each case has a line, and some lines are longer than others, the line is what to point at.
Grade grade_other_length(const TestCase& test_case, std::string_view output, std::int64_t right,
                         std::int64_t given) {
  const Tokens wanted = output_lines(test_case.expected);
  const Tokens got = output_lines(output);
  const OutputForm& form = test_case.problem->output;
  if (wanted.size() == got.size() &&
      (form.text != "{}" || form.compare == OutputForm::Compare::JsonTokens)) {
    const auto differ =
        std::mismatch(wanted.begin(), wanted.end(), got.begin(),
                      [](auto left, auto other) { return tokens_of(left) == tokens_of(other); });
    if (differ.first != wanted.end())
      return {Symptom::Malformed, in_place_of(*differ.second, *differ.first)};
  }
  const char* const piece = form.compare == OutputForm::Compare::Lines ? "line" : "word";
  return {Symptom::Malformed,
          fmt::format("it prints {} in place of {}", counted(given, piece), right)};
}

// With the one right output, in the way that the problem says.
Grade compare_output(const TestCase& test_case, std::string_view output) {
  const OutputForm& form = test_case.problem->output;
  const Tokens right = pieces_of(form, test_case.expected);
  const Tokens given = pieces_of(form, output);
  if (given.size() != right.size())
    return grade_other_length(test_case, output, std::ssize(right), std::ssize(given));
  const auto [wanted, wrong] =
      std::mismatch(right.begin(), right.end(), given.begin(),
                    [&form](auto one, auto other) { return is_near_enough(form, one, other); });
  if (wanted == right.end()) return {};
  const std::size_t cases = test_case.input.size();
  if (form.shape != OutputForm::Shape::Text && form.compare != OutputForm::Compare::Lines &&
      cases == 1 && test_case.problem->has_answer()) {
    return grade_cell(test_case, right, given, wanted - right.begin());
  }
  Grade grade = grade_word(*test_case.problem, *wanted, *wrong);
  if (right.size() == 1) return grade;
  const bool is_line_a_case = output_lines(test_case.expected).size() == cases;
  if (is_line_a_case && cases == 1) return {grade.symptom, in_place_of(*wrong, *wanted)};
  const char* const unit = test_case.problem->layout.function ? "call" : "case";
  const auto line = std::count(test_case.expected.data(), wanted->data(), '\n') + 1;
  return {grade.symptom,
          fmt::format("in {} {}, {}", is_line_a_case ? unit : "line", line, grade.why)};
}

Grade grade_replay(const TestCase& test_case, std::string_view letters) {
  const Level level = level_of(*test_case.problem, test_case.input.front());
  const Replay replay = check(level.grid, level.query, letters);
  if (replay.wins) return {};
  std::string why = replay.failed_at ? fmt::format("move {} of its route fails: {}",
                                                   *replay.failed_at, replay.why)
                                     : replay.why;
  if (check(level.grid, level.query, std::string(letters.rbegin(), letters.rend())).wins) {
    why += "; read backwards, the route wins";
  }
  return {replay.moves < test_case.measures.front() ? Symptom::TooLow : Symptom::BadRoute, why};
}

Grade grade_route(const TestCase& test_case, const Tokens& given) {
  const Measure shortest = test_case.measures.front();
  if (given == Tokens{test_case.problem->no_route}) return shortest ? missed_route() : Grade{};
  const std::string_view letters = given.size() == 3 ? given[2] : "";
  if (given.size() < 2 || given.size() > 3 || given[0] != kYes || !plain_number(given[1]) ||
      letters.find_first_not_of("UDLR") != std::string_view::npos) {
    return {Symptom::Malformed,
            "it prints neither NO, nor YES with a length and a word of U, D, L and R"};
  }
  if (!shortest) return false_route();
  const auto moves = static_cast<std::int64_t>(letters.size());
  if (plain_number(given[1]) != moves) {
    return {Symptom::BadRoute, fmt::format("it gives the length {} for a route of {}", given[1],
                                           counted(moves, "move"))};
  }
  if (Grade replayed = grade_replay(test_case, letters); replayed.symptom != Symptom::None) {
    return replayed;
  }
  const std::int64_t most =
      test_case.problem->takes_longer_routes() ? cell_count(test_case.input) : *shortest;
  if (moves <= most) return {};
  return {Symptom::TooHigh, fmt::format("its route is longer than {}", counted(most, "move"))};
}

}  // namespace

Grade grade_output(const TestCase& test_case, std::string_view output) {
  const Tokens given = tokens_of(output);
  if (given.empty() && !tokens_of(test_case.expected).empty())
    return {Symptom::Malformed, "it prints nothing"};
  return test_case.problem->prints_route() ? grade_route(test_case, given)
                                           : compare_output(test_case, output);
}

bool adopt_answer(TestCase& test_case, std::string output) {
  if (test_case.problem->has_answer() && grade_output(test_case, output).symptom != Symptom::None) {
    return false;
  }
  if (!output.ends_with('\n')) output += '\n';
  test_case.expect(std::move(output));
  return true;
}

bool has_right_output(const TestCase& test_case) {
  return test_case.problem->has_answer() || !test_case.normalised.empty();
}

std::int64_t most_output_bytes(const TestCase& test_case) {
  constexpr std::int64_t kSpareBytes = std::int64_t{1} << 20;
  return kSpareBytes +
         std::max<std::int64_t>(8 * cell_count(test_case.input), std::ssize(test_case.expected));
}

std::string_view verdict_of(Symptom symptom) {
  if (symptom == Symptom::Timeout) return "timeout";
  return symptom == Symptom::Crash || symptom == Symptom::OutOfMemory ? "crash" : "wrong-answer";
}

}  // namespace waygrid::detail
