// What can be asked of a level, with the answers as the package's objects.
#pragma once

#include "records.hpp"
#include "shared_grid.hpp"

namespace waygrid::detail::python {

void bind_questions(py::module_& core, py::class_<SharedGrid>& cells);

}  // namespace waygrid::detail::python
