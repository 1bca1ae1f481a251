#include "support/brute_force.hpp"

#include <set>
#include <utility>
#include <vector>

namespace waygrid::detail::test {

std::optional<std::int64_t> brute_force_moves(const Grid& grid, const Query& query) {
  std::vector<Play> worlds;
  for (const Cell start : query.starts) {
    if (worlds.emplace_back(grid, query, start).won()) return 0;
  }
  std::set<Play::State> seen;
  while (!worlds.empty()) {
    std::vector<Play> next;
    for (const Play& world : worlds) {
      for (const Direction way : kDirections) {
        Play play = world;
        if (play.step(way) != Failure::None) continue;
        if (play.won()) return play.moves();
        if (seen.insert(play.state()).second) next.push_back(std::move(play));
      }
    }
    worlds = std::move(next);
  }
  return std::nullopt;
}

}  // namespace waygrid::detail::test
