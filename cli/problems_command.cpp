#include <fmt/format.h>

#include "command.hpp"
#include "console.hpp"
#include "problems/problems.hpp"

namespace waygrid::detail::cli {
namespace {

class ProblemsCommand : public Command {
 public:
  void declare(Arguments& /*arguments*/) override {}

  Exit run() override {
    for (const Problem& problem : problems()) {
      print(fmt::format("{:<17}{:<25}{}; sides {} to {}\n", problem.id, problem.title, problem.task,
                        problem.limits.least_side, problem.limits.most_side));
    }
    return Exit::Done;
  }
};

const Registration<ProblemsCommand> problems_registration({
    .name = "problems",
    .section = Section::Judges,
    .summary = "List the judge problems",
    .examples = "  waygrid problems",
});

}  // namespace
}  // namespace waygrid::detail::cli
