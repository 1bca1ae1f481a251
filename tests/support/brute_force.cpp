#include "support/brute_force.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace waygrid::detail::test {

void each_world(const Grid& grid, const Query& query, const std::vector<Cell>& starts,
                const std::function<bool(const Play&, int)>& visit) {
  std::map<Cost, std::map<Play::State, std::pair<Play, int>>> waiting;
  std::set<Play::State> seen;
  const auto add = [&](const Play& play, int routes) {
    if (play.loss() != Failure::None || seen.contains(play.state())) return;
    int& sum = waiting[play.cost()].try_emplace(play.state(), play, 0).first->second.second;
    sum = std::min(2, sum + routes);
  };
  for (const Cell start : std::set(starts.begin(), starts.end())) add(Play(grid, query, start), 1);
  while (!waiting.empty()) {
    const auto cheapest = waiting.extract(waiting.begin());
    for (const auto& [state, world] : cheapest.mapped()) {
      if (!seen.insert(state).second || !visit(world.first, world.second)) continue;
      Play play = world.first;
      for (const Direction way : kAllDirections) {
        const Failure failure = play.step(way);
        if (failure == Failure::None) add(play, world.second);
        if (failure == play.loss()) play = world.first;  // A move that is refused changes nothing.
      }
    }
  }
}

std::optional<Cost> brute_force_cost(const Grid& grid, const Query& query,
                                     const std::vector<Cell>& starts) {
  std::optional<Cost> least;
  each_world(grid, query, starts.empty() ? query.starts : starts, [&](const Play& play, int) {
    if (!least && play.won()) least = play.cost();
    return !least;
  });
  return least;
}

std::optional<std::int64_t> brute_force_moves(const Grid& grid, const Query& query) {
  const std::optional<Cost> cost = brute_force_cost(grid, query);
  return cost ? std::optional(cost->whole) : std::nullopt;
}

}  // namespace waygrid::detail::test
