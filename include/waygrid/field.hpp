#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "waygrid/level.hpp"

namespace waygrid {

enum class FieldKind : std::uint8_t {
  Start,   ///< The least cost to stand there alive. Play does not end at goals.
  Goal,    ///< The least cost to win, starting there with the full budget.
  Fire,    ///< The tick at which it burns, or a wall turns hot, on the unbroken map.
  Margin,  ///< `Fire` - (`wait` + `Start`); infinite where the runner comes and the fire does not.
  Next,    ///< A best first move from there, as its digit on a keypad: 8 is up and 3 down-right.
  Owner,   ///< The place in `starts` of the nearest start. Ties go to the lowest.
  Region,  ///< A number that is shared by the cells that can each reach the other without breaking.
  Latest,  ///< The largest `wait` that wins from there; infinite if any does.
};

/// A number for each cell of a map, or NaN where there is none.
struct Field {
  std::int32_t rows = 0;
  std::int32_t cols = 0;
  std::vector<double> values{};  ///< Row by row.

  /// The cell must be on the map.
  double operator[](Cell cell) const {
    return values[static_cast<std::size_t>(std::int64_t{cell.row} * cols + cell.col)];
  }
};

/// Throws `Error` for a query that makes no sense, for `Start`, `Margin` and `Owner` without a
/// start, and where the value would depend on more than the cell, as `Goal` does with fire.
Field field(const Grid& grid, const Query& query, FieldKind kind);

}  // namespace waygrid
