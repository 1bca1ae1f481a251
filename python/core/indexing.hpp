// Many cells of a grid at once, as an index of NumPy's picks them, and its costs and puzzle cells.
#pragma once

#include <pybind11/pybind11.h>

#include "shared_grid.hpp"

namespace waygrid::detail::python {

void bind_indexing(pybind11::class_<SharedGrid>& cells);

}  // namespace waygrid::detail::python
