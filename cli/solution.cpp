#include "solution.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "console.hpp"
#include "formats/text.hpp"
#include "judge/answer.hpp"
#include "world/query.hpp"

namespace waygrid::cli {
namespace {

std::string rules_in_words(const Query& query) {
  std::vector<std::string> parts{std::string(name_of(query.rules))};
  if (query.to_edge) parts.front() += " to the edge";
  if (const auto* walk = std::get_if<Walk>(&query.rules)) {
    if (walk->breaks != 0) parts.push_back("break up to " + counted(walk->breaks, "wall"));
    if (!query.fires.empty()) {
      parts.push_back(counted(static_cast<std::int64_t>(query.fires.size()), "fire"));
    }
    if (walk->fire_every != 1)
      parts.push_back(fmt::format("fire every {} ticks", walk->fire_every));
    if (walk->wait != 0) parts.push_back("wait " + counted(walk->wait, "tick"));
    if (walk->safe_goals) parts.emplace_back("safe goals");
  }
  if (query.rules == Rules{Slide{.catch_goals = true}}) parts.emplace_back("goals catch");
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string route_in_words(const Query& query, const Route& route) {
  std::string text =
      fmt::format("{} from {} to {}{}\n", counted(route.moves(), "move"), to_string(route.start()),
                  query.to_edge ? "the edge at " : "", to_string(route.end()));
  if (route.moves() != 0) text += fmt::format("Route: {}\n", route.letters());
  if (!route.broken().empty()) {
    text += "Breaks:";
    for (const Cell wall : route.broken()) text += ' ' + to_string(wall);
    text += '\n';
  }
  return text;
}

std::string picture_if_it_fits(const Level& level, const std::optional<Route>& route) {
  const TextStyle style = still_text_style();
  if (!fits_as_text(level.grid, style)) {
    return "The map is too large to draw here; see waygrid show, which scales it down.\n";
  }
  return fmt::format("\n{}\n", text_picture(level, attempt_of(route), style));
}

}  // namespace

TextStyle still_text_style() {
  TextStyle style{.colour = wants_colour()};
  if (const std::optional<TerminalSize> terminal = output_terminal()) {
    style.rows = std::max(style.rows, terminal->rows);  // A still picture may scroll.
    style.cols = terminal->cols;
  }
  return style;
}

Json solution_json(const Case& found, const std::optional<Route>& route) {
  Json json = route_json(route);
  if (found.problem != nullptr) json["answer"] = judge_answer(*found.problem, route);
  return json;
}

std::string solution_text(const Case& found, const std::optional<Route>& route) {
  const Level& level = found.level;
  std::string text = fmt::format("Read as {}, {} x {}: {}\n", found.format, level.grid.rows(),
                                 level.grid.cols(), rules_in_words(level.query));
  text += picture_if_it_fits(level, route);
  text += route ? route_in_words(level.query, *route) : "No route\n";
  if (found.problem != nullptr && (found.problem->answer != Problem::Answer::Route || !route)) {
    text += fmt::format("The judge's answer: {}\n", judge_answer(*found.problem, route));
  }
  return text;
}

}  // namespace waygrid::cli
