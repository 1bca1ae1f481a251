// A monster stands on every cell of a dungeon, and one flow field brings them all to the player.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>
#include <waygrid/waygrid.hpp>

int main() try {
  auto [grid, query] = waygrid::read_level("examples/dungeon.tmx", {.wall_layers = {"Collision"}});

  const waygrid::Cell player = query.starts.front();
  std::vector<waygrid::Cell> monsters;
  for (waygrid::Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
      if (grid.at(cell) == waygrid::Terrain::Floor) monsters.push_back(cell);
    }
  }
  waygrid::Solver solver;

  std::vector<std::int32_t> flow(static_cast<std::size_t>(grid.rows() * grid.cols()));
  const waygrid::Query to_player{.goals = {player},
                                 .rules = waygrid::Walk{.diagonals = waygrid::Diagonals::Clear}};
  solver.field(grid, to_player, waygrid::FieldKind::Next, flow);

  for (int turn = 0; turn < 40; ++turn) {
    for (waygrid::Cell& monster : monsters) {
      const int place = monster.row * grid.cols() + monster.col;
      const int key = flow[static_cast<std::size_t>(place)];
      if (key == -1) continue;  // It has arrived, or has no way there.
      monster.row += 1 - (key - 1) / 3;
      monster.col += (key - 1) % 3 - 1;
    }
  }
  return std::count(monsters.begin(), monsters.end(), player) == std::ssize(monsters) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
