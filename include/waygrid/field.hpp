#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "waygrid/level.hpp"

namespace waygrid {

enum class FieldKind : std::uint8_t {
  Start,   ///< The fewest moves to stand there alive. Play does not end at goals.
  Goal,    ///< The fewest moves to win, starting there with the full budget.
  Fire,    ///< The tick at which it burns, or a wall turns hot, on the unbroken map.
  Margin,  ///< `Fire` - (`wait` + `Start`); infinite where the runner comes and the fire does not.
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

/// Throws `Error` for a query that makes no sense, for `Start` and `Margin` without a start, and
/// for `Goal` with fire or under `Skate`, where the answer depends on more than the cell.
Field field(const Grid& grid, const Query& query, FieldKind kind);

}  // namespace waygrid
