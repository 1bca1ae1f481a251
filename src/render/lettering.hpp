// Text as pen strokes, so that a PNG or a GIF needs no font and is the same on every machine.
#pragma once

#include <string_view>
#include <vector>

#include "render/scene.hpp"

namespace waygrid::detail::drawing {

/// The width of the pen, as a share of the text's size.
inline constexpr double kLetterWeight = 0.095;

/// Lines that spell `text`, placed as `Figure::Kind::Text` says. There are small letters, digits,
/// the four moves and a little punctuation; anything else leaves a gap.
std::vector<std::vector<Point>> strokes_of(std::string_view text, Point left, double size);

}  // namespace waygrid::detail::drawing
