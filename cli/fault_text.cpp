#include <fmt/format.h>

#include "core/text/messages.hpp"
#include "hunt_command.hpp"
#include "judge/inputs/tokens.hpp"
#include "judge/problems/level_of.hpp"
#include "solution.hpp"

namespace waygrid::detail::cli {
namespace {

std::string quoted_answer(std::string_view heading, std::string_view answer) {
  constexpr std::size_t kMostAnswerLines = 12;
  return quoted_block(heading, answer, kMostAnswerLines, kMostLineLength);
}

std::string input_section(const TestCase& test_case) {
  const std::string input = input_text(*test_case.problem, test_case.input);
  // A function's whole grid is on one line.
  const std::size_t most_length = test_case.problem->layout.function ? 2000 : kMostLineLength;
  const Tokens lines = split_at('\n', std::string_view(input).substr(0, input.size() - 1));
  const auto is_long = [&](std::string_view line) { return line.size() > most_length; };
  if (lines.size() <= kMostLinesShown && !any_of(lines, is_long)) {
    return quoted_block("Input", input, kMostLinesShown, most_length);
  }
  return quoted_block("Input, too large to show whole (--save DIR writes it)", input, 4,
                      kMostLineLength);
}

// Of several cases, the last: shrinking has dropped all that came after the one that fails.
std::string route_section(const TestCase& test_case) {
  if (!test_case.problem->asks_for_route() || !test_case.measures.back()) return {};
  const Level level = level_of(*test_case.problem, test_case.input.back());
  TextStyle style = still_text_style();
  style.rows = kMostLinesShown;
  style.cols -= 4;
  if (!fits_as_text(level.grid, style)) return {};
  const Route route = Solver().route(level.grid, level.query).value();
  std::string picture = text_picture(level, attempt_of(route), style);
  // The picture alone does not show a step off the map, or the order of slides that cross.
  if (route.moves() != 0 && route.letters().size() <= kMostLineLength) {
    picture += "Route: " + route.letters();
  }
  std::string section =
      test_case.input.size() == 1 ? "  A right route:\n" : "  A right route in the last case:\n";
  Input lines = Input::from_memory(picture);
  while (const auto line = lines.next_line()) section += fmt::format("    {}\n", *line);
  return section;
}

}  // namespace

Json fault_json(const Fault& fault) {
  const Observation& seen = fault.example;
  Json names = Json::array();
  for (const Mistake* mistake : fault.like) names.push_back(mistake->name);
  Json json{{"verdict", verdict_of(seen.grade.symptom)},
            {"input", input_text(*seen.test_case.problem, seen.test_case.input)},
            {"expected", seen.test_case.expected},
            {"got", seen.output},
            {"like", names},
            {"why", seen.grade.why}};
  if (!fault.file.empty()) json["file"] = fault.file;
  return json;
}

std::string fault_text(const Fault& fault, std::size_t number) {
  const Observation& seen = fault.example;
  const Problem& problem = *seen.test_case.problem;
  std::string verdict(verdict_of(seen.grade.symptom));
  std::replace(verdict.begin(), verdict.end(), '-', ' ');
  std::string text = fmt::format("Fault {}, {}: {}.\n", number, verdict, seen.grade.why);
  text += input_section(seen.test_case);
  if (problem.layout.function && seen.test_case.input.size() > 1) {
    text += fmt::format(
        "  Those are {} calls. {} makes them all in one process, so what one leaves in a\n"
        "  global, static or class variable is there for the next.\n",
        seen.test_case.input.size(), problem.judge->name);
  }
  text += has_right_output(seen.test_case)
              ? quoted_answer("Expected", seen.test_case.expected)
              : "  The reference is too slow to give this input's answer.\n";
  const std::string inputs = counted(fault.inputs, "input");
  const bool is_extra_text = seen.grade.symptom == Symptom::ExtraText;
  text += seen.answer && !is_extra_text ? quoted_answer("Got, less the extra text", *seen.answer)
                                        : quoted_answer("Got", seen.output);
  if (is_extra_text && fault.file.empty()) {
    return text +
           fmt::format(
               "  Seen on {}. A judge takes any extra text for a wrong answer, so print it to\n"
               "  standard error. The hunt went on with the answer alone.\n",
               inputs);
  }
  if (seen.grade.symptom == Symptom::Crash) text += quoted_errors(seen.errors);
  text += route_section(seen.test_case);
  if (!fault.file.empty()) return text + fmt::format("  From {}\n", printable(fault.file));
  for (const Mistake* mistake : fault.like) {
    text += fmt::format("  Behaves like {}, on {}:\n    {}\n", mistake->name, inputs,
                        fill_in(mistake->cause, problem.word_for_fire()));
  }
  if (!fault.like.empty()) return text;
  const char* const likeness = models_for(problem).empty() ? "" : "; like no known mistake";
  return text + fmt::format("  Seen on {}{}.\n", inputs, likeness);
}

}  // namespace waygrid::detail::cli
