// A scene as the bytes of a file. Each format has its own source file.
#pragma once

#include "render/picture_file.hpp"
#include "render/scene.hpp"

namespace waygrid::detail::drawing {

/// The scene's last shot.
std::string encode_png(const Scene& scene, const PictureOptions& options);

/// Every shot, over and over, resting on the last.
std::string encode_gif(const Scene& scene, const PictureOptions& options);

/// An `<svg>` element that shows the last shot. Groups that show in only some shots say which, in
/// `data-first` and `data-last`. With no theme it follows the reader's system.
std::string encode_svg(const Scene& scene, std::optional<Theme> theme, std::string_view title);

/// A page that plays the shots and needs no other file.
std::string encode_html(const Scene& scene, const PictureOptions& options);

/// Any bytes as text within XML or HTML. Those that neither can hold become U+FFFD.
std::string escape_markup(std::string_view bytes);

}  // namespace waygrid::detail::drawing
