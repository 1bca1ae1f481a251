// One case of a judge's input, whatever its layout in the text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "waygrid/grid.hpp"

namespace waygrid::detail {

/// An item of a list: the cells from one corner to the other, which may be the same cell.
struct Box {
  Cell first;
  Cell last;

  friend bool operator==(const Box&, const Box&) = default;
};

struct Instance {
  std::int32_t layers = 1;
  std::int32_t rows = 0;
  std::int32_t cols = 0;
  /// Layer by layer, and row by row. Each is its number if all the problem's symbols are numbers,
  /// and otherwise its character. Empty if the input has sizes but no grid.
  std::vector<std::int32_t> cells{};
  /// The further numbers, and the cells that are listed by row and column, here counted from 0.
  std::map<std::string, std::int64_t, std::less<>> numbers{};
  std::map<std::string, Cell, std::less<>> listed{};
  std::vector<Box> list{};

  std::int64_t cell_count() const { return std::int64_t{layers} * rows * cols; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.col >= 0 && cell.row < rows && cell.col < cols;
  }
  bool is_on_border(Cell cell) const {
    return cell.row == 0 || cell.col == 0 || cell.row == rows - 1 || cell.col == cols - 1;
  }
  std::size_t index(Cell cell, std::int32_t layer = 0) const {
    return static_cast<std::size_t>((std::int64_t{layer} * rows + cell.row) * cols + cell.col);
  }
  /// Within its layer.
  Cell cell_at(std::size_t place) const {
    const auto at = static_cast<std::int64_t>(place);
    return {static_cast<std::int32_t>(at / cols % rows), static_cast<std::int32_t>(at % cols)};
  }
  /// The nearest cell of the map, which keeps off a rim of wall if there is room within one.
  Cell nearest_within(Cell cell, bool has_rim) const {
    const std::int32_t margin = has_rim && std::min(rows, cols) > 2 ? 1 : 0;
    return {std::clamp(cell.row, margin, rows - 1 - margin),
            std::clamp(cell.col, margin, cols - 1 - margin)};
  }
  /// In the first layer.
  std::int32_t& operator[](Cell cell) { return cells[index(cell)]; }
  std::int32_t operator[](Cell cell) const { return cells[index(cell)]; }

  /// Makes the cells 1 where the list covers them, and 0 elsewhere.
  void draw_list() {
    cells.assign(static_cast<std::size_t>(cell_count()), 0);
    for (const auto& [first, last] : list) {
      for (std::int32_t row = first.row; row <= last.row; ++row) {
        std::fill_n(&(*this)[{row, first.col}], last.col - first.col + 1, 1);
      }
    }
  }

  /// One of `numbers`, or `layers`, `rows`, `cols`, `side` or `cells`.
  std::int64_t number(std::string_view name) const {
    if (name == "layers") return layers;
    if (name == "rows" || name == "side") return rows;
    if (name == "cols") return cols;
    return name == "cells" ? cell_count() : numbers.at(std::string(name));
  }

  friend bool operator==(const Instance&, const Instance&) = default;
};

}  // namespace waygrid::detail
