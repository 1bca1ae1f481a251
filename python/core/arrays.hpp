// Grids to and from arrays of `Terrain`'s numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "waygrid/grid.hpp"

namespace waygrid::detail::python {

/// A two-dimensional array as Python's buffer protocol describes it, which is the same for every
/// release of NumPy.
struct ArrayView {
  const char* first;
  std::string_view format;  ///< As in Python's `struct`.
  std::ptrdiff_t item_size;
  std::int64_t rows;
  std::int64_t cols;
  std::ptrdiff_t row_stride;
  std::ptrdiff_t col_stride;
};

/// Whether the items are bools, integers or floats. They may be in either byte order.
bool holds_numbers(const ArrayView& array);

/// The array must hold numbers. Throws `Error` for one that is no terrain.
Grid grid_of(const ArrayView& array);

/// Fills `codes`, which has a place for each cell, row by row.
void write_terrain(const Grid& grid, std::span<char> codes);

}  // namespace waygrid::detail::python
