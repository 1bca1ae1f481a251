#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "core/analysis/questions.hpp"
#include "core/rules/rule_set.hpp"
#include "core/rules/settings_table.hpp"
#include "core/search/plan.hpp"
#include "core/text/messages.hpp"
#include "io/results/result_json.hpp"
#include "map_source.hpp"
#include "solution.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail::cli {
namespace {

std::string budget_lines(const Task& task, const Report& answers) {
  if (!answers.fewest_breaks) return "Fewest walls to break: no number is enough\n";
  std::string text = fmt::format("Fewest walls to break: {}\n", *answers.fewest_breaks);
  const std::vector<MovesWithBreaks>& table = answers.moves_by_breaks;
  if (answers.unique && table.size() == 1) return text;
  const bool is_in_moves = each_move_costs_one(task);
  for (std::size_t at = 0; at < table.size(); ++at) {
    text += fmt::format("  with {}: {}", counted(table[at].breaks, "break"),
                        is_in_moves ? counted(table[at].moves, "move")
                                    : "a cost of " + cost_in_words(table[at].cost));
    if (at != 0) {
      text += fmt::format(", {} {}", cost_in_words(table[at - 1].cost - table[at].cost),
                          is_in_moves ? "fewer" : "less");
    }
    text += '\n';
  }
  return text;
}

std::string latest_start_in_words(const Query& query, const Report& answers) {
  if (answers.any_wait_wins) {
    return fmt::format("any time; the {} never cuts the way", name_of_fire(query));
  }
  if (!answers.latest_start) return "none; even leaving at once does not win";
  if (*answers.latest_start == 0) return "at once; any wait loses";
  return "after waiting " + counted(*answers.latest_start, "tick");
}

std::string some_cells_in_words(std::span<const Cell> cells) {
  constexpr std::size_t kMostListed = 24;
  return counted(std::ssize(cells), "cell") + ":" +
         cells_in_words(cells.first(std::min(cells.size(), kMostListed))) +
         (cells.size() > kMostListed ? " and more, which --json lists" : "");
}

std::string chokepoint_lines(const Chokepoints& found) {
  const auto in_words = [](const std::vector<Cell>& cells) {
    return cells.empty() ? "none" : some_cells_in_words(cells);
  };
  std::string text = fmt::format("Chokepoints: {}\n", in_words(found.cells));
  for (const Chokepoints::OfStart& each : found.by_start) {
    text += fmt::format("  from {}, {}\n", to_string(each.start),
                        each.cost ? fmt::format("at a cost of {}: {}", cost_in_words(*each.cost),
                                                in_words(each.cells))
                                  : "there is no route");
  }
  return text;
}

std::string difficulty_lines(const Level& level) {
  const auto [states, lost, chance] = difficulty(level.grid, level.query);
  if (!states) return "States: too many, or on too large a map, to count\n";
  std::string text = fmt::format("States: {}, of which {} lost\n", *states, *lost);
  if (!chance || lost == states) return text;
  return text +
         fmt::format("Random play wins: {:.3g}% of games within twice the par\n", 100 * *chance);
}

Solution report_text(const ProblemCase& found, const Task& task, const Report& answers,
                     const std::optional<Chokepoints>& chokes) {
  const Query& query = found.level.query;
  Solution solution = solution_text(found, answers.route);
  std::string& text = solution.after;
  text += !answers.unique   ? fmt::format("Why: {}\n", answers.why)
          : *answers.unique ? "Unique: yes\n"
                            : "Unique: no; another route is as short\n";
  if (answers.nearest) {
    text += fmt::format("Nearest reachable cell: {}\n", to_string(*answers.nearest));
  }
  if (takes_breaks(task)) text += budget_lines(task, answers);
  if (!query.fires.empty()) {
    text += fmt::format("Latest start: {}\n", latest_start_in_words(query, answers));
  }
  if (answers.touched) {
    text +=
        fmt::format("Stuck: {}\nTouched: {}\n",
                    answers.stuck.empty() ? "nowhere" : "on " + some_cells_in_words(answers.stuck),
                    counted(*answers.touched, "cell"));
  }
  text += difficulty_lines(found.level);
  if (chokes) text += chokepoint_lines(*chokes);
  const TextStyle style = still_text_style();
  if (!answers.stuck.empty() && fits_as_text(found.level.grid, style)) {
    text += '\n' + stuck_picture(found.level, answers.stuck, style);
  }
  return solution;
}

Solution report_as_json(const ProblemCase& found, const Task& task, const Report& answers,
                        const std::optional<Chokepoints>& chokes) {
  const ResultJson json_of(topics_of(task, answers));
  Json keys = json_of(answers);
  keys.update(json_of(difficulty(task.grid, task.query)));
  if (chokes) keys.update(json_of(*chokes));
  if (chokes && chokes->by_start.empty()) keys.erase("by_start");
  return solution_json(found, answers.route, keys);
}

Exit run_report(Arguments& arguments) {
  bool as_json = false;
  bool lists_chokepoints = false;
  arguments.flag("--json", "Print one JSON object for each case", as_json);
  arguments.flag("--chokepoints", "Also list the cells that no route can do without",
                 lists_chokepoints);
  MapSource map(arguments);
  arguments.parse();

  Exit exit = Exit::Done;
  print_each_case(map, as_json, [&](const ProblemCase& found) {
    const Task task = resolve_playable(found.level.grid, found.level.query);
    std::optional<Chokepoints> chokes;
    if (lists_chokepoints) chokes = chokepoints(task.grid, task.query);
    Progress progress;
    const auto show_progress = [&progress](std::int64_t done, std::int64_t all) {
      progress.show(fmt::format("{} of {} budgets", done, all));
    };
    Solver solver;
    const Report answers = report_on(solver, task.grid, task.query, show_progress);
    if (!answers.unique) exit = Exit::No;
    return (as_json ? report_as_json : report_text)(found, task, answers, chokes);
  });
  return exit;
}

const Subcommand report_command({
    .name = "report",
    .section = Section::Maps,
    .summary = "Answer a level designer's questions about a map",
    .examples = "  waygrid report examples/office.txt --breaks 3\n"
                "  waygrid report examples/ice_cave.txt --json",
    .run = run_report,
});

}  // namespace
}  // namespace waygrid::detail::cli
