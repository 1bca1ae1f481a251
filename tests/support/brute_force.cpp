#include "support/brute_force.hpp"

#include <unordered_set>
#include <utility>
#include <vector>

namespace waygrid::detail::test {

std::string world_key(const Grid& grid, const Query& query, const Play& play) {
  std::string key;
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
      key += static_cast<char>((play.is_changed(cell) ? 1 : 0) + (play.is_alight(cell) ? 2 : 0) +
                               (play.runner() == cell && !play.is_out() ? 4 : 0));
    }
  }
  const auto* walk = std::get_if<Walk>(&query.rules);
  if (walk != nullptr && !play.fire_front().empty()) {
    key += std::to_string(play.moves() % walk->fire_every);
  }
  return key;
}

std::optional<std::int64_t> brute_force_moves(const Grid& grid, const Query& query) {
  std::vector<Play> worlds;
  for (const Cell start : query.starts) {
    if (worlds.emplace_back(grid, query, start).won()) return 0;
  }
  std::unordered_set<std::string> seen;
  while (!worlds.empty()) {
    std::vector<Play> next;
    for (const Play& world : worlds) {
      for (const Direction way : kDirections) {
        Play play = world;
        if (play.step(way) != Failure::None) continue;
        if (play.won()) return play.moves();
        if (seen.insert(world_key(grid, query, play)).second) next.push_back(std::move(play));
      }
    }
    worlds = std::move(next);
  }
  return std::nullopt;
}

}  // namespace waygrid::detail::test
