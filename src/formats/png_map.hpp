// A picture as a map: each pixel is a cell, and the dark ones are walls.
#pragma once

#include "formats/cases.hpp"

namespace waygrid::detail {

Case read_png_map(Input& input);

}  // namespace waygrid::detail
