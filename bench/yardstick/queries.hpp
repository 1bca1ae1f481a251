#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace yardstick {

/// A map with a wall added all round. Entering cell `row * cols + col` costs 1 to 9; a wall has 0.
struct Map {
  int rows = 0, cols = 0;
  std::vector<std::uint8_t> cost;
  bool open(int row, int col) const { return cost[static_cast<unsigned>(row * cols + col)] != 0; }
};

struct Trip {
  int row, col, goal_row, goal_col;
};

/// Gives the length of a route, or 0 if there is none; for a field, the sum of its lengths.
using Baseline = std::function<double(Trip)>;

/// The names are `astar4`, `astar8`, `jps8`, `costs4`, `field4`, `field8` and `costfield4`.
Baseline baseline(std::string_view name, const Map& map);

}  // namespace yardstick
