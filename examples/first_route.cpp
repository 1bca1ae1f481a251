// Reads a level, allows two broken walls, and prints the shortest route.
#include <iostream>
#include <optional>
#include <waygrid/waygrid.hpp>

int main() try {
  auto [grid, query] = waygrid::read_level("examples/walls.txt");
  query.rules = waygrid::Walk{.breaks = 2};

  waygrid::Solver solver;
  if (std::optional<waygrid::Route> route = solver.route(grid, query)) {
    std::cout << route->moves() << ' ' << route->letters() << '\n';
  } else {
    return 1;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
