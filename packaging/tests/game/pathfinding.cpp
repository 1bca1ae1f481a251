#include "pathfinding.hpp"

#include <waygrid/waygrid.hpp>

long long shortest_moves(const char* file) {
  const auto [grid, query] = waygrid::read_level(file);
  const auto route = waygrid::Solver().route(grid, query);
  return route && waygrid::check(grid, query, route->letters()).wins ? route->moves() : -1;
}
