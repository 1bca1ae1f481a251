#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "analysis/questions.hpp"
#include "command.hpp"
#include "console.hpp"
#include "formats/report_json.hpp"
#include "map_source.hpp"
#include "rules/rule_set.hpp"
#include "solution.hpp"
#include "text/messages.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail::cli {
namespace {

std::string budget_lines(const Report& answers) {
  if (!answers.fewest_breaks) return "Fewest walls to break: no number is enough\n";
  std::string text = fmt::format("Fewest walls to break: {}\n", *answers.fewest_breaks);
  const std::vector<MovesWithBreaks>& table = answers.moves_by_breaks;
  if (answers.route && table.size() == 1) return text;
  for (std::size_t at = 0; at < table.size(); ++at) {
    text += fmt::format("  with {}: {}", counted(table[at].breaks, "break"),
                        counted(table[at].moves, "move"));
    text += at == 0 ? "\n" : fmt::format(", {} fewer\n", table[at - 1].moves - table[at].moves);
  }
  return text;
}

std::string latest_start_in_words(const Report& answers) {
  if (answers.any_wait_wins) return "any time; the fire never cuts the way";
  if (!answers.latest_start) return "none; even leaving at once does not win";
  if (*answers.latest_start == 0) return "at once; any wait loses";
  return "after waiting " + counted(*answers.latest_start, "tick");
}

std::string stuck_in_words(const std::vector<Cell>& stuck) {
  constexpr std::size_t kMostListed = 24;
  if (stuck.empty()) return "nowhere";
  std::string text = "on " + counted(static_cast<std::int64_t>(stuck.size()), "cell") + ":";
  for (std::size_t at = 0; at < std::min(stuck.size(), kMostListed); ++at) {
    text += ' ' + to_string(stuck[at]);
  }
  return stuck.size() > kMostListed ? text + " and more, which --json lists" : text;
}

Solution report_text(const Case& found, const Report& answers) {
  const Query& query = found.level.query;
  Solution solution = solution_text(found, answers.route);
  std::string& text = solution.after;
  if (answers.unique) {
    text += *answers.unique ? "Unique: yes\n" : "Unique: no; another route is as short\n";
  }
  if (!answers.route) text += fmt::format("Why: {}\n", answers.why);
  if (answers.nearest) {
    text += fmt::format("Nearest reachable cell: {}\n", to_string(*answers.nearest));
  }
  if (RuleSet(query.rules).walks()) text += budget_lines(answers);
  if (!query.fires.empty()) {
    text += fmt::format("Latest start: {}\n", latest_start_in_words(answers));
  }
  if (answers.touched) {
    text += fmt::format("Stuck: {}\nTouched: {}\n", stuck_in_words(answers.stuck),
                        counted(*answers.touched, "cell"));
  }
  const TextStyle style = still_text_style();
  if (!answers.stuck.empty() && fits_as_text(found.level.grid, style)) {
    text += '\n' + stuck_picture(found.level, answers.stuck, style);
  }
  return solution;
}

Solution report_as_json(const Case& found, const Report& answers) {
  Json keys = Json::object();
  add_report_keys(keys, found.level.query, answers);
  return solution_json(found, answers.route, keys);
}

class ReportCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.flag("--json", "Print one JSON object for each case", json_);
    map_.declare(arguments);
  }

  Exit run() override {
    std::vector<Solution> reports;
    Exit exit = Exit::Done;
    map_.read_each(Needs::StartAndGoal, [&](Case&& found) {
      Progress progress;
      const Report answers = report_on(resolve_playable(found.level.grid, found.level.query),
                                       [&progress](std::int64_t done, std::int64_t all) {
                                         progress.show(fmt::format("{} of {} budgets", done, all));
                                       });
      if (!answers.route) exit = Exit::No;
      reports.push_back(json_ ? report_as_json(found, answers) : report_text(found, answers));
    });
    print_solutions(reports, json_);
    return exit;
  }

 private:
  MapSource map_;
  bool json_ = false;
};

const Registration<ReportCommand> report_registration({
    .name = "report",
    .section = Section::Maps,
    .summary = "Answer a level designer's questions about a map",
    .examples = "  waygrid report examples/office.txt --breaks 3\n"
                "  waygrid report examples/ice_cave.txt --json",
});

}  // namespace
}  // namespace waygrid::detail::cli
