#include "judge/inputs/traps.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "rules/rule_set.hpp"
#include "waygrid/check.hpp"
#include "waygrid/field.hpp"
#include "world/direction.hpp"

namespace waygrid::detail {
namespace {

// Each best route pays more than it need to reach some cell, so as to face the right way there.
// That defeats a search which keeps one cost for a cell, whatever the direction.
bool needs_a_detour(const Level& level, Solver& solver) {
  const auto& [grid, query] = level;
  if (query.partial || !solver.cost(grid, query)) return false;
  const Walk walk = RuleSet(query.rules).walk;
  const Field least = field(grid, query, FieldKind::Start);
  std::set<std::pair<Cell, Direction>> seen;
  std::vector<std::pair<Cell, Direction>> stack{{query.starts.front(), kNoDirection}};
  while (!stack.empty()) {
    const auto [cell, heading] = stack.back();
    stack.pop_back();
    if (std::count(query.goals.begin(), query.goals.end(), cell) != 0) return false;
    for (const Direction way : kDirections) {
      const Cell next = neighbour(cell, way);
      if (!grid.contains(next)) continue;
      const bool turns = heading != kNoDirection && heading != way;
      const std::int64_t price = walk.step_cost * grid.cost(next) + (turns ? walk.turn_cost : 0);
      if (least[next] == least[cell] + static_cast<double>(price) &&
          seen.emplace(next, way).second) {
        stack.emplace_back(next, way);
      }
    }
  }
  return true;
}

// The fire comes to the goal from another side than the runner, so the rule for a tie there counts.
bool has_a_race_from_two_sides(const Level& level, Solver& solver) {
  const auto& [grid, query] = level;
  const std::optional<Route> route = solver.route(grid, query);
  if (!route || !route->solved() || route->moves() == 0 || query.fires.empty()) return false;
  const std::vector<Cell> cells = waypoints(grid, query, *route);
  const Field burns = field(grid, query, FieldKind::Fire);
  return burns[cells.back()] < burns[cells[cells.size() - 2]];
}

}  // namespace

std::vector<Trap> traps_of(const Problem& problem) {
  const RuleSet rules(problem.query.rules);
  const bool has_start = problem.from.is_one_cell() || problem.asks_for_route();
  std::vector<Trap> traps;
  if (!has_start || !rules.walks() || problem.to.kind == Place::Kind::Edge) return traps;
  if (rules.walk.turn_cost != 0) traps.push_back(needs_a_detour);
  if (problem.burns()) traps.push_back(has_a_race_from_two_sides);
  return traps;
}

}  // namespace waygrid::detail
