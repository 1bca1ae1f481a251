#pragma once

#include <cstddef>
#include <vector>

#include "render/scene.hpp"

namespace waygrid::detail::drawing {

struct Raster {
  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels{};  ///< Row by row.

  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }
};

/// One shot of a scene as pixels, with smooth edges.
Raster paint(const Scene& scene, std::size_t shot, Theme theme);

}  // namespace waygrid::detail::drawing
