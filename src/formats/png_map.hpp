// A picture as a map: each pixel is a cell, and by default the dark ones are walls.
#pragma once

#include "formats/cases.hpp"

namespace waygrid::detail {

Case read_png_map(Input& input, const ReadOptions& options);

}  // namespace waygrid::detail
