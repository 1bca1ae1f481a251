#include "command.hpp"
#include "console.hpp"
#include "judge/formats/judge_input.hpp"
#include "map_source.hpp"

namespace waygrid::detail::cli {
namespace {

Exit run_judge(Arguments& arguments) {
  auto [problem, input] = parse_problem_and_input(arguments);
  print(judge_output(with_many_calls(problem), input, noting_options()));
  return Exit::Done;
}

const Subcommand judge_command({
    .name = "judge",
    .section = Section::Judges,
    .summary = "Print exactly what the judge expects",
    .examples = "  waygrid judge boj-2206 input.txt\n"
                "  waygrid judge boj-4179 < examples/boj-4179.txt",
    .run = run_judge,
});

}  // namespace
}  // namespace waygrid::detail::cli
