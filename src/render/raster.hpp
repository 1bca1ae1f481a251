#pragma once

#include "render/scene.hpp"

namespace waygrid::detail::drawing {

struct Raster {
  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels{};  ///< Row by row.

  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(std::int64_t{y} * width + x);
  }
};

/// The lines of a character, placed as `Figure::Kind::Text` says. There are small letters, digits,
/// the four moves and a little punctuation; anything else has none.
std::vector<std::vector<Point>> strokes_of(char letter, Point left, double size);

/// One shot of a scene as pixels, with smooth edges.
Raster paint(const Scene& scene, std::size_t shot, Theme theme);

}  // namespace waygrid::detail::drawing
