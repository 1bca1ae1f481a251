// A scene as pixels, or as the bytes of a file. Each format has its own source file.
#pragma once

#include "render/picture_file.hpp"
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

/// One shot of a scene as pixels, with smooth edges.
Raster paint(const Scene& scene, std::size_t shot, Theme theme);

/// The scene's last shot.
std::string encode_png(const Scene& scene, const PictureOptions& options);

/// Every shot, over and over, resting on the last.
std::string encode_gif(const Scene& scene, const PictureOptions& options);

/// An `<svg>` element that shows the last shot. Groups that show in only some shots say which, in
/// `data-first` and `data-last`.
std::string encode_svg(const Scene& scene, const PictureOptions& options);

/// A page that plays the shots and needs no other file.
std::string encode_html(const Scene& scene, const PictureOptions& options);

/// A colour in CSS that follows the page's scheme.
std::string css_of(Ink ink);

/// Any bytes as text within XML or HTML. Those that neither can hold become U+FFFD.
std::string escape_markup(std::string_view bytes);

}  // namespace waygrid::detail::drawing
