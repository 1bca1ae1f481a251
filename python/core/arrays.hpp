// A grid's terrain and costs as numbers, and as two-dimensional arrays of them. Those come by
// Python's buffer protocol, which is the same for every release of NumPy. The package has checked
// their shapes, and that they hold bools, integers, `float`s or `double`s in this machine's byte
// order.
#pragma once

#include "shared_grid.hpp"

namespace waygrid::detail::python {

SharedGrid grid_of(const Py_buffer& terrain);

/// Replaces all the costs, or all the terrain. If some are out of range, nothing changes, and it
/// gives the first such cell. With `makes_walls`, 0, infinity and NaN turn floor into wall.
std::optional<Cell> load(SharedGrid& cells, bool of_costs, const Py_buffer& values,
                         bool makes_walls);

/// The cell must be on the map.
int number_at(const SharedGrid& cells, bool of_costs, Cell cell);
void set_number(SharedGrid& cells, bool of_costs, Cell cell, int number);

/// The same for all the cells at `rows` and `cols`. All three arrays are of `int32`.
void gather(const SharedGrid& cells, bool of_costs, const Py_buffer& rows, const Py_buffer& cols,
            const Py_buffer& values);
void scatter(SharedGrid& cells, bool of_costs, const Py_buffer& rows, const Py_buffer& cols,
             const Py_buffer& values);

}  // namespace waygrid::detail::python
