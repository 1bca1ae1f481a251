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

struct Canvas {
  const Timeline& timeline;
  const std::vector<std::int64_t>& frames;  ///< One for each shot, ascending.
  Box area;
  int block;  ///< Pixels on a block's side.
  Pen pen;
  std::set<Icon> legend{};

  /// Whether there is room for patterns and icons within cells.
  bool is_detailed() const { return timeline.scale() == 1 && block >= kSmallestIcon; }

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

/// The route, what it changes, and the starts, goals, fires and runner.
void draw_action(Canvas& canvas);

}  // namespace waygrid::detail::drawing
