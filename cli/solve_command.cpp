#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "map_source.hpp"
#include "solution.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::cli {
namespace {

class SolveCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.flag("--json", "Print one JSON object for each case", json_);
    map_.declare(arguments);
  }

  Exit run() override {
    std::vector<std::string> outputs;  // Held back, in case a later case is bad.
    bool all_solved = true;
    map_.read_each(Needs::StartAndGoal, [&](Case&& found) {
      // The solver goes at once, since on a huge map its memory is needed for the output.
      const std::optional<Route> route = Solver().route(found.level.grid, found.level.query);
      all_solved &= route.has_value();
      if (!json_ && !outputs.empty()) outputs.emplace_back("\n");
      outputs.push_back(json_ ? json_line(solution_json(found, route))
                              : solution_text(found, route));
    });
    for (const std::string& output : outputs) print(output);
    return all_solved ? Exit::Done : Exit::No;
  }

 private:
  MapSource map_;
  bool json_ = false;
};

const Registration<SolveCommand> solve_registration({
    .name = "solve",
    .section = Section::Maps,
    .summary = "Find a shortest route and draw it on the map",
    .examples = "  waygrid solve examples/fire.txt\n"
                "  waygrid solve examples/walls.txt --breaks 2 --json\n"
                "  waygrid solve --as boj-5427 < input.txt",
});

}  // namespace
}  // namespace waygrid::cli
