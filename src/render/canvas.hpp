// What the parts of a composition share: where the map lies, and which frames are shown.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "render/icons.hpp"
#include "render/timeline.hpp"

namespace waygrid::detail::drawing {

/// While there are few marks of a kind, they have at least this many pixels, whatever the scale.
inline constexpr int kFindableMark = 20;

struct Canvas {
  const Timeline& timeline;
  const std::vector<std::int64_t>& frames;  ///< One for each shot, ascending.
  Box area;
  int block;  ///< Pixels on a block's side.
  Pen pen;
  std::set<Icon> legend{};
  std::int64_t most_cost = 1;  ///< Of the floor that is shaded by its cost.

  /// Whether there is room for patterns and icons within cells.
  bool is_detailed() const { return timeline.scale() == 1 && block >= kSmallestIcon; }

  /// The side of each mark of a kind that has so many.
  int mark_size(std::size_t count) const {
    constexpr std::size_t kFewMarks = 24;
    return std::max(block, count <= kFewMarks ? kFindableMark : 0);
  }

  /// The block that holds a cell, and its place in row order.
  Cell block_of(Cell cell) const {
    return {cell.row / timeline.scale(), cell.col / timeline.scale()};
  }
  std::size_t index_of(Cell place) const {
    return static_cast<std::size_t>(std::int64_t{place.row} * timeline.cols() + place.col);
  }
  std::size_t block_count() const { return index_of({timeline.rows(), 0}); }

  /// The middle of a cell's block, or a point in the margin for a cell just off the map.
  Point place_of(Cell cell) const {
    const Grid& grid = timeline.level().grid;
    const Cell on_map{std::clamp(cell.row, 0, grid.rows() - 1),
                      std::clamp(cell.col, 0, grid.cols() - 1)};
    const Point centre = centre_of(block_of(on_map).row, block_of(on_map).col);
    const double reach = 0.5 * block + 0.3 * std::max(block, kFindableMark);
    return {centre.x + reach * (cell.col - on_map.col), centre.y + reach * (cell.row - on_map.row)};
  }

  /// The first shot of that frame or a later one; `frames.size()` if there is none.
  std::size_t shot_of(std::int64_t frame) const {
    return static_cast<std::size_t>(std::lower_bound(frames.begin(), frames.end(), frame) -
                                    frames.begin());
  }

  Box box_of(std::int32_t row, std::int32_t col) const {
    const int left = area.left + col * block;
    const int top = area.top + row * block;
    return {left, top, left + block, top + block};
  }

  Point centre_of(std::int32_t row, std::int32_t col) const {
    return {area.left + (col + 0.5) * block, area.top + (row + 0.5) * block};
  }

  /// Sorts the blocks into `count` layers by `layer_of(row, col)`, which gives `count` for none.
  /// Neighbours in a row that share a layer become one box.
  template <class LayerOf>
  std::vector<std::vector<Box>> layers(std::size_t count, LayerOf layer_of) const {
    std::vector<std::vector<Box>> boxes(count);
    for (std::int32_t row = 0; row < timeline.rows(); ++row) {
      std::size_t before = count;
      for (std::int32_t col = 0; col < timeline.cols(); ++col) {
        const std::size_t layer = layer_of(row, col);
        if (layer < count && layer == before) boxes[layer].back().right += block;
        if (layer < count && layer != before) boxes[layer].push_back(box_of(row, col));
        before = layer;
      }
    }
    return boxes;
  }
};

class HeatLayer;

/// The terrain, and on it the fire or, in its place, `heat`.
void draw_ground(Canvas& canvas, const HeatLayer* heat);

/// The floor's shade for a cost, from step 0, which is plain floor, to the most costly.
inline constexpr std::size_t kCostSteps = 12;
inline Ink cost_ink(std::size_t step) {
  return blend(inks::kFloor, inks::kCostly, static_cast<std::uint32_t>(step), kCostSteps - 1);
}

/// The route as a line, dotted where it jumps.
void draw_route(Canvas& canvas);

/// The arrows, keys, doors and portals. With `yield`, they leave the middles of cells clear.
void draw_puzzle_cells(Canvas& canvas, bool yield);

/// The route, what it changes, and the puzzle cells, starts, goals, fires and runner.
void draw_action(Canvas& canvas, bool has_heat);

}  // namespace waygrid::detail::drawing
