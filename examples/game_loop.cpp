// A guard chases a player. Doors open and shut, and in each turn the guard asks again.
#include <iostream>
#include <optional>
#include <waygrid/waygrid.hpp>

int main() try {
  using waygrid::Cell;
  using waygrid::Terrain;

  waygrid::Grid grid = waygrid::parse_level(R"(
    .....#.....
    ...........
    .....#.....
    .....#.....
    .....#.....
    .....#.....
  )")
                           .grid;
  const Cell upper_door{1, 5};
  const Cell lower_door{5, 5};
  const Cell player{2, 9};
  Cell guard{2, 1};

  waygrid::Solver solver;  // Outside the loop, so that it keeps its buffers.
  for (int turn = 1; turn <= 30; ++turn) {
    if (turn == 3) grid.set(upper_door, Terrain::Wall);
    if (turn == 5) grid.set(lower_door, Terrain::Floor);

    const waygrid::Query query{.starts = {guard}, .goals = {player}};
    const std::optional<waygrid::Route> route = solver.route(grid, query);
    if (!route) {
      std::cout << "turn " << turn << ": no way through, so the guard waits\n";
      continue;
    }
    if (route->moves() == 0) {
      std::cout << "turn " << turn << ": caught\n";
      return 0;
    }
    guard = waygrid::waypoints(grid, query, *route)[1];
    std::cout << "turn " << turn << ": " << route->moves() - 1 << " moves away\n";
  }
  return 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
