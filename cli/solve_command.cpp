#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "command.hpp"
#include "core/analysis/waypoints.hpp"
#include "map_source.hpp"
#include "solution.hpp"
#include "waygrid/check.hpp"

namespace waygrid::detail::cli {
namespace {

Exit run_solve(Arguments& arguments) {
  bool as_json = false;
  bool lists_turns = false;
  bool lists_smooth = false;
  arguments.flag("--json", "Print one JSON object for each case", as_json);
  arguments.flag("--turns", "Also list the cells where the route turns", lists_turns);
  arguments.flag("--smooth", "Also list a few cells of the route that straight lines can join",
                 lists_smooth);
  MapSource map(arguments);
  arguments.parse();

  Solver solver;
  bool all_solved = true;
  print_each_case(map, as_json, [&](const ProblemCase& found) {
    const Level& level = found.level;
    std::optional<Route> route = route_without_legs(solver, level.grid, level.query);
    all_solved &= route && route->solved();
    Json more = Json::object();
    std::string lines;
    const auto list = [&](const char* key, const char* label, const auto& cells_of) {
      const auto cells = route ? cells_of(level.grid, level.query, *route) : std::vector<Cell>{};
      if (as_json) more[key] = cells;
      if (!as_json && route) lines += label + cells_in_words(cells) + '\n';
    };
    if (lists_turns) list("turns", "Turns:", turns);
    if (lists_smooth) list("smooth", "Smooth:", smooth);
    Solution solution = as_json ? solution_json(found, std::move(route), more)
                                : solution_text(found, std::move(route));
    solution.after += lines;
    return solution;
  });
  return all_solved ? Exit::Done : Exit::No;
}

const Subcommand solve_command({
    .name = "solve",
    .section = Section::Maps,
    .summary = "Find a shortest route and draw it on the map",
    .examples = "  waygrid solve examples/fire.txt\n"
                "  waygrid solve examples/walls.txt --breaks 2 --json\n"
                "  waygrid solve --as boj-5427 < cases.txt",
    .run = run_solve,
});

}  // namespace
}  // namespace waygrid::detail::cli
