#include <fmt/format.h>

#include <string>

#include "command.hpp"
#include "console.hpp"
#include "problems/problems.hpp"

namespace waygrid::detail::cli {
namespace {

class ProblemsCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("--show", "PROBLEM", "Print its problem file, to start your own from",
                     [this](const std::string& name) { shown_ = &find_problem(name); });
  }

  Exit run() override {
    if (shown_ != nullptr) {
      print(shown_->text);
      return Exit::Done;
    }
    for (const Problem& problem : problems()) {
      print(fmt::format("{:<18}  {:<24}  {}; sides {} to {}\n", problem.id, problem.title,
                        problem.task, problem.limits.least_side(), problem.limits.most_side()));
    }
    return Exit::Done;
  }

 private:
  const Problem* shown_ = nullptr;
};

const Registration<ProblemsCommand> problems_registration({
    .name = "problems",
    .section = Section::Judges,
    .summary = "List the judge problems",
    .examples = "  waygrid problems\n"
                "  waygrid problems --show boj-2178",
});

}  // namespace
}  // namespace waygrid::detail::cli
