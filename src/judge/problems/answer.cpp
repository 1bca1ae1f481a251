#include "judge/problems/answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/analysis/questions.hpp"
#include "core/analysis/waypoints.hpp"
#include "core/world/planes.hpp"
#include "judge/problems/level_of.hpp"
#include "judge/problems/problems.hpp"
#include "judge/problems/regions.hpp"
#include "judge/problems/violation.hpp"

namespace waygrid::detail {
namespace {

CaseAnswer cost_answer(const Problem& problem, std::optional<double> cost) {
  if (!cost) return {};
  return {{static_cast<std::int64_t>(*cost) + (problem.answer == Problem::Answer::Cells ? 1 : 0)}};
}

// Best routes may differ in their turns, so a second search prices all else above the turns of the
// first, and each turn at one more.
CaseAnswer fewest_turns_of_best(const Level& level, Solver& solver) {
  const std::optional<Route> route = solver.route(level.grid, level.query);
  if (!route || !route->solved()) return {};
  std::string runs = route->letters();
  const std::int64_t turns =
      runs.empty() ? 0 : std::unique(runs.begin(), runs.end()) - runs.begin() - 1;
  Query priced = level.query;
  Walk* const walk = std::get_if<Walk>(&priced.rules);
  const std::int64_t cells = std::int64_t{level.grid.rows()} * level.grid.cols();
  if (walk == nullptr) return {{turns}};  // Each slide after the first is a turn.
  const Planes& planes = Planes::of(level.grid);
  if (!planes.has_costs() && !planes.has_puzzle_cells() &&
      walk->turn_cost > cells * std::max(walk->step_cost, walk->diagonal_cost.value_or(0))) {
    return {{turns}};  // One turn costs more than any way round.
  }
  const std::int64_t scale = turns + 1;
  walk->step_cost *= scale;
  walk->turn_cost = walk->turn_cost * scale + 1;
  if (walk->diagonal_cost) *walk->diagonal_cost *= scale;
  priced.limit.reset();
  return {{static_cast<std::int64_t>(solver.cost(level.grid, priced).value()) % scale}};
}

std::string grid_text(OutputForm::Shape shape, const CaseAnswer& answer) {
  const bool is_json = shape == OutputForm::Shape::JsonGrid;
  const std::string_view gap = is_json ? "," : shape == OutputForm::Shape::SpacedGrid ? " " : "";
  std::string text = is_json ? "[[" : "";
  for (std::size_t at = 0; at < answer.numbers.size(); ++at) {
    const bool starts_row = at % static_cast<std::size_t>(answer.cols) == 0;
    if (at != 0) text += !starts_row ? gap : is_json ? "],[" : "\n";
    text += fmt::format_int(answer.numbers[at]).c_str();
  }
  return is_json ? text + "]]" : text;
}

// One for each `{}`. The numbers of a list share the last.
std::vector<std::string> spelt_out(const Problem& problem, const Numbers& numbers) {
  std::size_t figures = 0;
  for (const RegionMeasure& measure : problem.region_measures) figures += measure.figures.size();
  std::vector<std::string> texts(problem.lists_sizes() ? figures : numbers.size());
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    if (at >= texts.size()) texts.back() += problem.output.between;
    texts[std::min(at, texts.size() - 1)] += std::to_string(numbers[at]);
  }
  return texts;
}

// Each `{}` takes the next of the texts.
std::string filled_in(std::string form, std::span<const std::string> texts,
                      std::int64_t case_number) {
  constexpr std::string_view kCase = "{case}";
  for (std::size_t at = 0; (at = form.find(kCase, at)) != std::string::npos;) {
    form.replace(at, kCase.size(), std::to_string(case_number));
  }
  for (const std::string& text : texts) {
    if (const std::size_t at = form.find("{}"); at != std::string::npos) form.replace(at, 2, text);
  }
  return form;
}

}  // namespace

void require_answer(const Problem& problem) {
  if (problem.has_answer()) return;
  throw Error(problem.id +
              " names no answer in [output], so the right answers must come from a program, as in "
              "hunt --reference");
}

CaseAnswer answer_to(const Problem& problem, const Instance& instance, Solver& solver) {
  require_answer(problem);
  if (problem.is_answered_by_rules())
    return answer_to(problem, level_of(problem, instance), solver);
  if (problem.answer == Problem::Answer::Regions) return {measure_regions(problem, instance)};
  const bool is_built_in = problem.text == built_in_text(problem.answered_as);
  const Problem& built_in = is_built_in ? problem : find_problem(problem.answered_as);
  if (const auto violation =
          is_built_in ? std::nullopt : any_violation(built_in, built_in.promises, instance)) {
    throw Error(fmt::format("{} takes its answers from {}, which does not allow this case: {}",
                            problem.id, built_in.id, violation->message));
  }
  return {
      find_built_in_answer(built_in.id)->answer({built_in, instance, solver}), {}, instance.cols};
}

CaseAnswer answer_to(const Problem& problem, const Level& level, Solver& solver) {
  if (problem.answer == Problem::Answer::FewestBreaks) {
    const auto fewest = fewest_breaks(solver, resolve_playable(level.grid, level.query));
    return {fewest ? Numbers{*fewest} : Numbers{}};
  }
  if (problem.answer == Problem::Answer::Touched) {
    return {{touched_count(solver, resolve_playable(level.grid, level.query))}};
  }
  if (problem.answer == Problem::Answer::Turns) return fewest_turns_of_best(level, solver);
  if (problem.prints_route())
    return answer_to(problem, route_without_legs(solver, level.grid, level.query));
  return cost_answer(problem, solver.cost(level.grid, level.query));
}

CaseAnswer answer_to(const Problem& problem, const std::optional<Route>& route) {
  if (!route || !route->solved()) return {};
  if (problem.prints_route()) return {{route->moves()}, route->letters()};
  // Settings may have been laid over a problem that has no costs of its own.
  return cost_answer(problem,
                     problem.is_priced() ? route->cost() : static_cast<double>(route->moves()));
}

std::string answer_text(const Problem& problem, const CaseAnswer& answer,
                        std::int64_t case_number) {
  const bool is_empty_list = problem.lists_sizes() && problem.no_route.empty();
  if (answer.numbers.empty() ? !is_empty_list : answer.numbers.front() > problem.output.at_most) {
    return filled_in(problem.no_route, {}, case_number);
  }
  if (problem.prints_route())
    return fmt::format("YES\n{}\n{}", answer.numbers.front(), answer.letters);
  if (problem.output.shape != OutputForm::Shape::Text)
    return grid_text(problem.output.shape, answer);
  std::string text =
      filled_in(problem.output.text, spelt_out(problem, answer.numbers), case_number);
  if (problem.lists_sizes()) text.erase(text.find_last_not_of(" \n") + 1);  // It may be empty.
  if (text.find("{}") == std::string::npos) return text;
  throw Error("the text in [output] of " + problem.id + " has more {} than its answer has numbers");
}

}  // namespace waygrid::detail
