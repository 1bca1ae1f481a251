// The cells that a unit can reach in one turn of a tactics game.
#include <cstdint>
#include <iostream>
#include <vector>
#include <waygrid/waygrid.hpp>

int main() try {
  waygrid::Grid grid(7, 7);
  grid.set_cost({3, 4}, 3);  // A forest.
  const waygrid::Cell unit{3, 3};
  const std::vector<waygrid::Cell> enemies{{2, 3}};
  waygrid::Solver solver;

  waygrid::Query query{.starts = {unit}, .limit = 3, .avoid = enemies};
  std::vector<std::int32_t> spent(static_cast<std::size_t>(grid.rows() * grid.cols()));
  solver.field(grid, query, waygrid::FieldKind::Start, spent);

  // The range holds just the cells to which the same query finds a route.
  bool agrees = true;
  auto points = spent.begin();
  for (waygrid::Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col, ++points) {
      std::cout << (*points == -1 ? '.' : static_cast<char>('0' + *points));
      query.goals = {cell};
      if (cell != enemies.front()) agrees &= solver.cost(grid, query).value_or(-1) == *points;
    }
    std::cout << '\n';
  }
  return agrees ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
