// Small inputs for a problem with no models of mistakes, chosen by their right answers alone.
#include <array>
#include <deque>
#include <set>

#include "core/rules/rule_set.hpp"
#include "core/world/direction.hpp"
#include "core/world/terrain.hpp"
#include "judge/inputs/conform.hpp"
#include "judge/inputs/directed_cases.hpp"
#include "judge/problems/level_of.hpp"
#include "waygrid/check.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail {
namespace {

// A trap catches many solutions, and few random maps happen to hold it. This is how far a level is
// from holding one, for a search to lower; 0 if it holds it.
using Trap = double (*)(const Level& level, Solver& solver);

constexpr double kFar = std::numeric_limits<double>::infinity();

// What a queue finds that keeps one cost for a cell, whatever the direction. This form, which goes
// on from ties too, is the one that is least often wrong.
std::map<Cell, std::int64_t> costs_by_cell_alone(const Grid& grid, const Query& query) {
  using Arrival = std::tuple<Cell, Direction, std::int64_t>;
  const Walk walk = RuleSet(query.rules).walk;
  std::map<Cell, std::int64_t> costs{{query.starts.front(), 0}};
  std::set<Arrival> seen;
  for (std::deque<Arrival> queue{{query.starts.front(), kNoDirection, 0}}; !queue.empty();
       queue.pop_front()) {
    const auto [cell, heading, paid] = queue.front();
    for (const Direction way : kDirections) {
      const Cell next = neighbour(cell, way);
      if (!grid.contains(next) || !is_standable(grid.at(next))) continue;
      const bool turns = heading != kNoDirection && heading != way;
      const std::int64_t cost =
          paid + walk.step_cost * grid.cost(next) + (turns ? walk.turn_cost : 0);
      std::int64_t& known = costs.emplace(next, cost).first->second;
      if (cost > known || !seen.emplace(next, way, cost).second) continue;
      known = cost;
      queue.emplace_back(next, way, cost);
    }
  }
  return costs;
}

// Each best route pays more than it need to reach some cell, so as to face the right way there. The
// measure is the distance from the goal to a cell that such a queue gets wrong.
double from_a_detour(const Level& level, Solver& solver) {
  const auto& [grid, query] = level;
  if (query.partial || !solver.cost(grid, query)) return kFar;
  const Field least = field(grid, query, FieldKind::Start);
  double nearest = kFar;
  for (const auto& [cell, cost] : costs_by_cell_alone(grid, query)) {
    if (static_cast<double>(cost) > least[cell]) {
      nearest = std::min(nearest, static_cast<double>(manhattan(cell, query.goals.front())));
    }
  }
  return nearest;
}

// The fire comes to the goal from another side than the runner, and no sooner, so the rule for a
// tie there counts. The measure is the fire's lead.
double from_a_race_of_two_sides(const Level& level, Solver& solver) {
  Query unhurried = level.query;
  unhurried.fires.clear();
  const std::optional<Route> route = solver.route(level.grid, unhurried);
  if (!route || !route->solved() || route->moves() == 0 || level.query.fires.empty()) return kFar;
  const std::vector<Cell> cells = waypoints(level.grid, unhurried, *route);
  const Field burns = field(level.grid, level.query, FieldKind::Fire);
  const double deadline = burns[cells.back()];
  return deadline < burns[cells[cells.size() - 2]] ? std::max(route->cost() - deadline, 0.0) : kFar;
}

void add_cases_with(Trap trap, CaseGenerator& generator, int depth,
                    std::vector<TestInput>& chosen) {
  constexpr int kSteps = 600;
  constexpr double kInTheTrap = 0;
  const auto nearness = [&](const Instance& instance) {
    return -trap(level_of(generator.problem, instance), generator.solver);
  };
  for (int tries = 0, finds = 0; tries < 10 * depth + 20 && finds < depth / 2 + 2; ++tries) {
    Instance best = random_instance(generator, 10);
    if (climb(generator, best, nearness(best), kSteps, nearness, &kInTheTrap) < kInTheTrap)
      continue;
    chosen.push_back({best});
    ++finds;
  }
}

// Climbs towards large answers, and keeps the first case that it meets with each.
void add_each_answer(CaseGenerator& generator, int depth, std::vector<TestInput>& chosen) {
  constexpr int kSteps = 300;
  const std::int64_t cut_off = generator.problem.output.at_most;
  std::map<Measure, Instance> by_answer;
  for (int count = 0; count < depth + 2; ++count) {
    Instance top = random_instance(generator, 6 + count % 5);
    climb(generator, top, Measure(), kSteps, [&](const Instance& changed) {
      const Measure measure = generator.measure(changed);
      by_answer.emplace(measure, changed);
      return measure;
    });
    chosen.push_back({top});
  }
  const auto stride = std::ssize(by_answer) / depth / 4 + 1;
  for (std::int64_t place = 0; const auto& [measure, instance] : by_answer) {
    const bool is_at_cut_off = measure && (*measure == cut_off || *measure - 1 == cut_off);
    if (place++ % stride == 0 || is_at_cut_off) chosen.push_back({instance});
  }
}

// Finds by bisection where the answer becomes what the number's largest value gives.
void add_threshold(CaseGenerator& generator, const Instance& instance, const Limits::Number& number,
                   std::vector<TestInput>& chosen) {
  const auto with = [&](std::int64_t value) {
    Instance changed = instance;
    changed.numbers[number.name] = value;
    return conform(generator.problem, changed) ? changed : instance;
  };
  Interval span = number.range.in(instance);
  const Measure settled = generator.measure(with(span.most));
  if (generator.measure(with(span.least)) == settled) return;
  while (span.most - span.least > 1) {
    const std::int64_t middle = span.least + (span.most - span.least) / 2;
    (generator.measure(with(middle)) == settled ? span.most : span.least) = middle;
  }
  chosen.push_back({with(span.least)});
  chosen.push_back({with(span.most)});
}

}  // namespace

std::vector<TestCase> telling_cases(CaseGenerator& generator, int depth) {
  const auto small_case = [&generator] {
    constexpr std::array kSides{2, 3, 3, 4, 4, 5, 5, 6, 7, 8};
    return random_instance(generator, generator.random.pick(kSides));
  };
  std::vector<TestInput> chosen(static_cast<std::size_t>(generator.affordable(4 * depth)));
  for (TestInput& input : chosen) input = {small_case()};
  if (!generator.can_screen()) return smallest_first(generator, std::move(chosen));

  add_each_answer(generator, depth, chosen);
  const Problem& problem = generator.problem;
  const RuleSet rules(problem.query.rules);
  const bool has_start = problem.from.is_one_cell() || problem.asks_for_route();
  if (has_start && rules.walks() && problem.to.kind != Place::Kind::Edge) {
    if (rules.walk.turn_cost != 0) add_cases_with(from_a_detour, generator, depth, chosen);
    if (problem.burns()) add_cases_with(from_a_race_of_two_sides, generator, depth, chosen);
  }
  for (const Limits::Number& number : problem.limits.numbers) {
    for (int count = 0; count < 4 * depth; ++count) {
      add_threshold(generator, bred(generator, small_case(), count % 2 * 40), number, chosen);
    }
  }
  return smallest_first(generator, std::move(chosen));
}

}  // namespace waygrid::detail
