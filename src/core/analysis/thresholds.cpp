// The fewest breaks, and the longest wait, with which a walker still wins.
#include <limits>

#include "core/analysis/bisection.hpp"
#include "core/analysis/inquiry.hpp"
#include "core/analysis/lagrangian_bounds.hpp"

namespace waygrid::detail {
namespace {

bool wins_with(Solver& solver, const Task& task, std::int64_t breaks) {
  return wins_once(solver, task,
                   [=](Query& query) { std::get<Walk>(query.rules).breaks = breaks; });
}

/// The same for large budgets, where it pays to drop the routes that have too few breaks left.
bool wins_with(Solver& solver, const Task& task, std::int64_t breaks,
               const LagrangianBounds& rest) {
  RunnerSearch& search = begin_search(solver, task, {.breaks = breaks});
  while (const Runner* const runner = search.next()) {
    if (search.space().wins(*runner)) return true;
    const auto whole = rest.complete(runner->cell, {runner->breaks, 0});
    if (whole && whole->breaks <= breaks) search.expand(*runner);
  }
  return false;
}

std::optional<std::int64_t> breaks_of_the_best(Solver& solver, const Task& task,
                                               Variation::Measure measure) {
  const std::optional<Runner> best =
      begin_search(solver, task, {.measure = measure, .breaks = kEndlessBreaks}).best_win();
  return best ? std::optional<std::int64_t>(best->breaks) : std::nullopt;
}

}  // namespace

std::optional<std::int64_t> fewest_walls_in_the_way(Solver& solver, const Task& task) {
  // The usual answers, for which the solver is several times quicker.
  for (const std::int64_t breaks : {0, 1}) {
    const auto calm = [breaks](Query& query) {
      query.fires.clear();
      query.limit.reset();
      std::get<Walk>(query.rules).breaks = breaks;
    };
    if (wins_once(solver, task, calm)) return breaks;
  }
  return breaks_of_the_best(solver, task, Variation::Measure::Walls);
}

std::optional<std::int64_t> most_useful_breaks(Solver& solver, const Task& task) {
  return breaks_of_the_best(solver, task, Variation::Measure::Cost);
}

std::optional<std::int64_t> fewest_breaks(Solver& solver, const Task& task) {
  const std::optional<std::int64_t> at_least = fewest_walls_in_the_way(solver, task);
  if (!at_least || (task.query.fires.empty() && !task.query.limit)) return at_least;

  // The way through the fewest walls may be too slow.
  if (*at_least <= kFewBreaks && wins_with(solver, task, *at_least)) return at_least;
  const std::optional<std::int64_t> at_most = most_useful_breaks(solver, task);
  if (!at_most) return std::nullopt;
  std::optional<LagrangianBounds> rest;
  return first_to_pass(*at_least, *at_most, [&](std::int64_t breaks) {
    if (breaks <= kFewBreaks || !suits_tiles(task)) return wins_with(solver, task, breaks);
    if (!rest) rest.emplace(task, Weights::walls_first(task.grid));
    return wins_with(solver, task, breaks, *rest);
  });
}

Walk after_the_fire(const Task& task) {
  Walk burnt_out = task.rules.walk;
  burnt_out.fire_every = 1;
  burnt_out.wait = std::int64_t{task.grid.rows()} * task.grid.cols();
  return burnt_out;
}

bool any_wait_wins(Solver& solver, const Task& task) {
  return wins_once(solver, task, [&](Query& late) { late.rules = after_the_fire(task); });
}

std::optional<std::int64_t> latest_start(Solver& solver, const Task& task) {
  constexpr std::int64_t kLongestWait = std::numeric_limits<std::int64_t>::max();
  const auto loses = [&](std::int64_t wait) {
    return !wins_once(solver, task, [=](Query& late) { std::get<Walk>(late.rules).wait = wait; });
  };
  if (loses(0)) return std::nullopt;
  const std::int64_t first_loss = first_to_pass(1, kLongestWait, loses);
  return first_loss < kLongestWait || loses(kLongestWait) ? first_loss - 1 : kLongestWait;
}

}  // namespace waygrid::detail
