#include <fmt/format.h>

#include "console.hpp"
#include "io/stream/output_file.hpp"
#include "judge/run/grade.hpp"
#include "map_source.hpp"
#include "test_case_options.hpp"

namespace waygrid::detail::cli {
namespace {

// Empty if it is right. No output is an error, or a contestant could break the judge with one.
std::string why_wrong(const TestCase& test_case, const std::string& file) {
  std::string output;
  try {
    output = read_output(file);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::File || error.kind() == Error::Kind::PastLimit) throw;
    return error.message();
  }
  const Grade grade = grade_output(test_case, output);
  const bool has_extra_text = grade.symptom == Symptom::Malformed &&
                              test_case.problem->has_answer() && find_extra_text(test_case, output);
  return has_extra_text ? extra_text_grade().why : grade.why;
}

Exit run_verdict(Arguments& arguments) {
  std::string name;
  std::string input;
  std::string output;
  std::string answer;
  std::string report;
  arguments.required("PROBLEM", name, "An id such as cses-1194, a number, a URL or a problem file");
  arguments.required("INPUT", input, "The test's input");
  arguments.required("OUTPUT", output, "What a program printed for it; standard input if -");
  arguments.optional("ANSWER", answer, "A right output, for a problem with no answers of its own");
  arguments.optional("REPORT", report, "A file for the verdict too, as testlib's checkers take");
  arguments.parse();

  const Problem& problem = find_problem(name);
  if (!problem.has_answer() && answer.empty()) {
    throw Error(
        fmt::format("{} has no answers of its own, so give a right output as ANSWER", problem.id));
  }
  const int piped = int{means_standard_input(input)} + int{means_standard_input(output)};
  if (piped + int{answer == "-"} > 1) {
    throw Error("only one of the files can be standard input");
  }
  TestCase test_case = read_test_case(problem, input);
  if (!problem.has_answer()) {
    test_case.expect(read_output(answer));
    if (!has_right_output(test_case)) throw Error("is empty; expected a right output", {answer});
  } else if (!answer.empty()) {
    const Grade grade = grade_output(test_case, read_output(answer));
    if (grade.symptom != Symptom::None) {
      note(fmt::format("waygrid: note: {} is ignored, since it is wrong: {}", answer, grade.why));
    }
  }

  const std::string why = why_wrong(test_case, output);
  const std::string verdict = why.empty() ? "Accepted.\n" : fmt::format("Wrong answer: {}.\n", why);
  if (!report.empty()) write_file(report, verdict);
  print(verdict);
  return why.empty() ? Exit::Done : Exit::No;
}

const Subcommand verdict_command({
    .name = "verdict",
    .section = Section::Judges,
    .summary = "Say whether an output is right, as a judge's checker does",
    .examples = "  waygrid judge boj-2206 input.txt | waygrid verdict boj-2206 input.txt -\n"
                "  oj test --judge-command 'waygrid verdict cses-1194'",
    .run = run_verdict,
});

}  // namespace
}  // namespace waygrid::detail::cli
