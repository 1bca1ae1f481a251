// The cells of an editor's map, each with the last legend entry that matches anything on it.
#pragma once

#include <cstdint>
#include <vector>

#include "core/world/zeroed_array.hpp"
#include "io/layers/document.hpp"
#include "io/layers/layer_legend.hpp"
#include "io/layers/shape.hpp"
#include "io/legend/level_builder.hpp"

namespace waygrid::detail {

/// Counts the cells that objects and large tiles cover, since a few bytes can cover them all.
class AreaBudget {
 public:
  /// Throws `Error`, at the element, once the limit is passed.
  void spend(std::int64_t cells, const Document& file, Element element) {
    constexpr std::int64_t kLimit = 1 << 27;
    spent_ += std::max<std::int64_t>(0, cells);
    if (spent_ > kLimit)
      throw past_limit("the objects' areas add up", kLimit, "cells", file.position_of(element));
  }

 private:
  std::int64_t spent_ = 0;
};

/// The cells of a map of this size. Throws `Error` if they are too many.
CellBox area_of_size(std::int64_t rows, std::int64_t cols, const Position& position);

class Canvas {
 public:
  /// `area` has the cells in the editor's own coordinates. Throws `Error` if they are too many.
  Canvas(const CellBox& area, const std::string& file);

  const CellBox& area() const { return area_; }
  Cell in_grid(Cell cell) const { return {cell.row - area_.first.row, cell.col - area_.first.col}; }

  /// Leaves out what is off the map.
  void paint(const CellBox& cells, Rank rank, bool occupies = false);

  /// Gives each cell its entry's meaning, and notes a start, goal or fire that is left with none.
  /// `empty` is the entry for the cells that nothing occupies.
  LevelBuilder apply(const LayerLegend& legend, Rank empty, const ReadOptions& options) const;

 private:
  CellBox area_;
  Position position_;
  ZeroedArray<Rank> ranks_;  // Empty until something is painted.
  std::vector<bool> occupied_;
};

}  // namespace waygrid::detail
