#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "waygrid/grid.hpp"

namespace waygrid {

/// A way from a start to a goal.
class Route {
 public:
  Route(Cell start, Cell end, std::string letters, std::vector<Cell> broken = {})
      : start_(start), end_(end), letters_(std::move(letters)), broken_(std::move(broken)) {}

  std::int64_t moves() const { return static_cast<std::int64_t>(letters_.size()); }
  /// One of `U`, `D`, `L` and `R` for each move.
  const std::string& letters() const { return letters_; }
  Cell start() const { return start_; }
  /// The goal reached or, for a route to the edge, its last cell on the map.
  Cell end() const { return end_; }
  /// The walls that it breaks, in order.
  const std::vector<Cell>& broken() const { return broken_; }

  friend bool operator==(const Route&, const Route&) = default;

 private:
  Cell start_;
  Cell end_;
  std::string letters_;
  std::vector<Cell> broken_;
};

}  // namespace waygrid
