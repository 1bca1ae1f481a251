#include <string>

#include "command.hpp"
#include "console.hpp"
#include "map_source.hpp"
#include "problems/answer.hpp"

namespace waygrid::detail::cli {
namespace {

class JudgeCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.required("PROBLEM", problem_, "The problem, such as boj-2206");
    arguments.optional("FILE", file_, "Its input; standard input if absent or -");
  }

  Exit run() override {
    ReadOptions options = noting_options();
    options.problem = find_problem(problem_).id;
    Input input = open_input(file_);
    Solver solver;
    std::string answers;
    read_cases(input, options, [&](Case&& found) {
      answers += judge_answer(*found.problem, found.level, solver) + '\n';
    });
    print(answers);
    return Exit::Done;
  }

 private:
  std::string problem_;
  std::string file_;
};

const Registration<JudgeCommand> judge_registration({
    .name = "judge",
    .section = Section::Judges,
    .summary = "Print exactly what the judge expects",
    .examples = "  waygrid judge boj-2206 input.txt\n"
                "  waygrid judge boj-4179 < examples/boj-4179.txt",
});

}  // namespace
}  // namespace waygrid::detail::cli
