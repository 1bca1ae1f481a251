#include "problems/answer.hpp"

#include <fmt/format.h>

#include "analysis/questions.hpp"

namespace waygrid::detail {
namespace {

std::string length_answer(const Problem& problem, std::optional<std::int64_t> moves) {
  if (!moves) return std::string(problem.no_route);
  return std::to_string(*moves + (problem.answer == Problem::Answer::Cells ? 1 : 0));
}

}  // namespace

std::string judge_answer(const Problem& problem, const Level& level, Solver& solver) {
  if (problem.answer == Problem::Answer::FewestBreaks) {
    return std::to_string(fewest_breaks(resolve_playable(level.grid, level.query)).value());
  }
  if (problem.answer == Problem::Answer::Touched) {
    return std::to_string(touched_count(resolve_playable(level.grid, level.query)));
  }
  if (problem.answer == Problem::Answer::Route) {
    return judge_answer(problem, solver.route(level.grid, level.query));
  }
  return length_answer(problem, solver.moves(level.grid, level.query));
}

std::string judge_answer(const Problem& problem, const std::optional<Route>& route) {
  if (!route || !route->solved()) return length_answer(problem, std::nullopt);
  if (problem.answer != Problem::Answer::Route) return length_answer(problem, route->moves());
  return fmt::format("YES\n{}\n{}", route->moves(), route->letters());
}

}  // namespace waygrid::detail
