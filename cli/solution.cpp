#include "solution.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "console.hpp"
#include "core/text/messages.hpp"
#include "io/results/result_json.hpp"

namespace waygrid::detail::cli {
namespace {

std::string words_before_letters(const Query& query, const Route& route) {
  const bool counts_moves = route.cost() == static_cast<double>(route.moves());
  return fmt::format("{}{}{} from {} to {}{}{}", route.solved() ? "" : "No route; the nearest is ",
                     counted(route.moves(), "move"),
                     counts_moves ? "" : " costing " + cost_in_words(route.cost()),
                     to_string(route.start()), query.to_edge ? "the edge at " : "",
                     to_string(route.end()), route.moves() != 0 ? "\nRoute: " : "");
}

/// A route's keys, with no values.
Json no_route_json() {
  Json json = ResultJson()(Route({}, {}, "", {}, 0, false));
  for (Json& value : json) {
    if (!value.is_boolean() && value != Json::array()) value = nullptr;
  }
  return json;
}

}  // namespace

std::string cells_in_words(std::span<const Cell> cells) {
  std::string text;
  for (const Cell cell : cells) text += ' ' + to_string(cell);
  return text;
}

TextStyle still_text_style() {
  TextStyle style{.colour = wants_colour()};
  if (const std::optional<TerminalSize> terminal = output_terminal()) {
    style.rows = std::max(style.rows, terminal->rows);  // A still picture may scroll.
    style.cols = terminal->cols;
  }
  return style;
}

void print_solution(const Solution& solution) {
  print(solution.before);
  if (solution.route) print(solution.route->letters());
  print(solution.after);
}

void print_each_case(const MapSource& map, bool as_json,
                     const std::function<Solution(const ProblemCase&)>& solve) {
  std::vector<Solution> solutions;
  map.read_each(Needs::StartAndGoal,
                [&](ProblemCase&& found) { solutions.push_back(solve(found)); });
  for (const Solution& solution : solutions) {
    if (!as_json && &solution != solutions.data()) print("\n");
    print_solution(solution);
  }
}

Solution solution_json(const ProblemCase& found, std::optional<Route> route, const Json& more) {
  Json json = route ? ResultJson()(*route) : no_route_json();
  if (found.problem != nullptr) json["answer"] = judge_answer(found, route);
  json.update(more);
  const std::string line = json_line(json);
  constexpr std::string_view kOpening = R"("route":")";
  const std::size_t gap = route ? line.find(kOpening) + kOpening.size() : 0;
  return {line.substr(0, gap), std::move(route), line.substr(gap)};
}

Solution solution_text(const ProblemCase& found, std::optional<Route> route) {
  const Level& level = found.level;
  std::string before = fmt::format("Read as {}, {} x {}: {}\n", found.format, level.grid.rows(),
                                   level.grid.cols(), settings_in_words(level.query));
  const TextStyle style = still_text_style();
  before += fits_as_text(level.grid, style)
                ? fmt::format("\n{}\n", text_picture(level, attempt_of(route), style))
                : "The map is too large to draw here; see waygrid show, which scales it down.\n";
  before += route ? words_before_letters(level.query, *route) : "No route\n";
  std::string after = route ? "\n" : "";
  if (route && !route->broken().empty())
    after += "Breaks:" + cells_in_words(route->broken()) + '\n';
  if (found.problem != nullptr &&
      (route ? !found.problem->prints_route() : !found.problem->no_route.empty())) {
    after += fmt::format("Answer, as the judge writes it: {}\n", judge_answer(found, route));
  }
  return {std::move(before), std::move(route), std::move(after)};
}

}  // namespace waygrid::detail::cli
