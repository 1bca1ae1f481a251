// The heuristics of a walk. Each is consistent: its estimates for neighbours differ by at most 1. A
// search in order of f-value, moves + estimate, therefore finds the fewest moves to every cell,
// whatever the heuristic aims at. A step raises the f-value by its *reduced cost*, which is 0, 1 or
// 2, and all the zero-cost steps of a bucket can be taken at once.
//
// `kHasCost` says which reduced costs occur at all. `with_costs` gives those of a tile, as an
// object whose `steps<Cost, Way>()` are the cells from which a step that way has that cost. They
// may include cells whose step is cheaper, since that step has been taken by then.
#pragma once

#include <array>
#include <cstdint>

#include "core/search/shared/bits.hpp"
#include "core/world/compiler.hpp"

namespace waygrid::detail {

/// The reduced cost in each direction, where it is the same all over a tile. Nearly every tile is
/// like that, and its masks are constants.
template <int Up, int Down, int Left, int Right>
struct UniformCosts {
  template <int Cost, Direction Way>
  static constexpr bool kHas = std::array{Up, Down, Left, Right}[index_of(Way)] == Cost;

  template <int Cost, Direction Way>
  Tile steps() const {
    return kHas<Cost, Way> ? kWholeTile : 0;
  }
};

/// No direction is preferred: a breadth-first search.
struct ZeroHeuristic {
  static constexpr std::array<bool, 3> kHasCost{false, true, false};

  static std::int64_t estimate(Cell /*cell*/) { return 0; }

  template <class Use>
  static void with_costs(TileId /*tile*/, Use use) {
    use(UniformCosts<1, 1, 1, 1>{});
  }
};

/// The distance to one cell, which may lie outside the map (Hadlock's detour search).
struct ManhattanHeuristic {
  static constexpr std::array<bool, 3> kHasCost{true, false, true};

  Tiling tiling;
  Cell target;

  /// For a tile on the target's row or column.
  struct AxisCosts {
    Cell target;  ///< Counted from the tile's corner.

    template <int Cost, Direction Way>
    static constexpr bool kHas = Cost != 1;

    template <int Cost, Direction Way>
    Tile steps() const {
      if (Cost != 0) return Cost == 2 ? kWholeTile : 0;
      if (Way == Direction::Up) return ~first_rows(target.row + 1);
      if (Way == Direction::Down) return first_rows(target.row);
      if (Way == Direction::Left) return ~first_columns(target.col + 1);
      return first_columns(target.col);
    }
  };

  std::int64_t estimate(Cell cell) const { return manhattan(cell, target); }

  template <class Use>
  void with_costs(TileId tile, Use use) const {
    const Cell corner = tiling.corner_of(tile);
    const Cell ahead{target.row - corner.row, target.col - corner.col};
    if (ahead.row >= kTileSide) {
      if (ahead.col >= kTileSide) return use(UniformCosts<2, 0, 2, 0>{});
      if (ahead.col < 0) return use(UniformCosts<2, 0, 0, 2>{});
    } else if (ahead.row < 0) {
      if (ahead.col >= kTileSide) return use(UniformCosts<0, 2, 2, 0>{});
      if (ahead.col < 0) return use(UniformCosts<0, 2, 0, 2>{});
    }
    use(AxisCosts{ahead});
  }
};

/// The distance to the nearest side of the map.
struct EdgeHeuristic {
  static constexpr std::array<bool, 3> kHasCost{true, true, true};

  Tiling tiling;

  /// For a tile whose cells differ in their nearest side. The members are its gaps to each side.
  struct MixedCosts {
    int top;
    int bottom;
    int left;
    int right;

    template <int Cost, Direction Way>
    static constexpr bool kHas = true;

    template <int Cost, Direction Way>
    Tile steps() const {
      if (Cost == 2) return kWholeTile;
      if (Cost == 0) return nearest<Way>();
      // A step costs 2 exactly if the step back costs 0.
      constexpr Cell kStep = neighbour({}, Way);
      const MixedCosts ahead{top + kStep.row, bottom - kStep.row, left + kStep.col,
                             right - kStep.col};
      return ~ahead.nearest<opposite(Way)>();
    }

    /// The cells to which no side is nearer than that one.
    template <Direction Side>
    Tile nearest() const {
      constexpr int kLast = kTileSide - 1;
      const int middle_row = bottom + kLast - top;  // Both are doubled, to stay whole.
      const int middle_col = right + kLast - left;
      if (Side == Direction::Up) {
        return difference_at_most(left - top) & sum_at_most(right + kLast - top) &
               first_rows((middle_row >> 1) + 1);
      }
      if (Side == Direction::Down) {
        return ~difference_at_most(bottom - right - 1) & ~sum_at_most(bottom + kLast - left - 1) &
               ~first_rows((middle_row + 1) >> 1);
      }
      if (Side == Direction::Left) {
        return ~difference_at_most(left - top - 1) & sum_at_most(bottom + kLast - left) &
               first_columns((middle_col >> 1) + 1);
      }
      return difference_at_most(bottom - right) & ~sum_at_most(right + kLast - top - 1) &
             ~first_columns((middle_col + 1) >> 1);
    }
  };

  std::int64_t estimate(Cell cell) const {
    return std::min(
        {cell.row, cell.col, tiling.rows() - 1 - cell.row, tiling.cols() - 1 - cell.col});
  }

  Direction nearest_side(Cell cell) const {
    const std::int64_t gap = estimate(cell);
    if (cell.row == gap || tiling.rows() - 1 - cell.row == gap)
      return direction_along(true, cell.row != gap);
    return direction_along(false, cell.col != gap);
  }

  template <class Use>
  void with_costs(TileId tile, Use use) const {
    const Cell corner = tiling.corner_of(tile);
    const MixedCosts gaps{corner.row, tiling.rows() - kTileSide - corner.row, corner.col,
                          tiling.cols() - kTileSide - corner.col};
    const int above_or_below = std::min(gaps.top, gaps.bottom);
    const int to_a_side = std::min(gaps.left, gaps.right);
    if (above_or_below + kTileSide < to_a_side) {
      if (gaps.top + kTileSide < gaps.bottom) return use(UniformCosts<0, 2, 1, 1>{});
      if (gaps.bottom + kTileSide < gaps.top) return use(UniformCosts<2, 0, 1, 1>{});
    } else if (to_a_side + kTileSide < above_or_below) {
      if (gaps.left + kTileSide < gaps.right) return use(UniformCosts<1, 1, 0, 2>{});
      if (gaps.right + kTileSide < gaps.left) return use(UniformCosts<1, 1, 2, 0>{});
    }
    use(gaps);
  }

 private:
  /// The cells whose row + column within the tile is at most `bound`.
  static Tile sum_at_most(int bound) {
    constexpr Tile kUpperLeftHalf = 0x0103'070F'1F3F'7FFF;  // Where it is at most 7.
    const int columns = std::clamp(bound, -1, 14) - 7;
    return columns < 0 ? kUpperLeftHalf >> 1 >> (-columns * kTileSide - 1)
                       : ~(~kUpperLeftHalf << (columns * kTileSide));
  }

  /// The same for row - column: its mirror image.
  static Tile difference_at_most(int bound) {
    return reversed_bytes(sum_at_most(bound + kTileSide - 1));
  }
};

}  // namespace waygrid::detail
