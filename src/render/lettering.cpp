// Text as pen strokes, so that a PNG or a GIF needs no font and is the same on every machine.
#include <algorithm>

#include "render/scene.hpp"

namespace waygrid::detail::drawing {
namespace {

/// Paths in which x runs from 0 to 6. Tall letters start at a y of 0 and short ones at 3, the
/// baseline is 9, and tails end at 12.
constexpr std::array<std::pair<char, std::string_view>, 48> kGlyphs{{
    {'a', "M3 3Q6 3 6 6 6 9 3 9 0 9 0 6 0 3 3 3M6 3 6 9"},
    {'b', "M3 3Q6 3 6 6 6 9 3 9 0 9 0 6 0 3 3 3M0 0 0 9"},
    {'c', "M6 4Q5 3 3 3 0 3 0 6 0 9 3 9 5 9 6 8"},
    {'d', "M3 3Q6 3 6 6 6 9 3 9 0 9 0 6 0 3 3 3M6 0 6 9"},
    {'e', "M0 6 6 6Q6 3 3 3 0 3 0 6 0 9 3 9L5 9"},
    {'f', "M6 0 5 0Q3 0 3 2L3 9M1 3 6 3"},
    {'g', "M3 3Q6 3 6 6 6 9 3 9 0 9 0 6 0 3 3 3M6 3 6 9Q6 12 3 12L1 12"},
    {'h', "M0 0 0 9M0 6Q0 3 3 3 6 3 6 6L6 9"},
    {'i', "M1 3 3 3 3 9M1 9 5 9M3 0"},
    {'j', "M1 3 4 3 4 10Q4 12 2 12L1 12M4 0"},
    {'k', "M1 0 1 9M6 3 1 7M3 6 6 9"},
    {'l', "M1 0 3 0 3 7Q3 9 5 9L6 9"},
    {'m', "M0 3 0 9M0 5Q0 3 2 3 3 3 3 5L3 9M3 5Q3 3 5 3 6 3 6 5L6 9"},
    {'n', "M0 3 0 9M0 6Q0 3 3 3 6 3 6 6L6 9"},
    {'o', "M3 3Q6 3 6 6 6 9 3 9 0 9 0 6 0 3 3 3"},
    {'p', "M3 3Q6 3 6 6 6 9 3 9 0 9 0 6 0 3 3 3M0 3 0 12"},
    {'q', "M3 3Q6 3 6 6 6 9 3 9 0 9 0 6 0 3 3 3M6 3 6 12"},
    {'r', "M1 3 1 9M1 6Q1 3 4 3L6 3"},
    {'s', "M5 3 3 3Q0 3 0 4 0 6 3 6 6 6 6 8 6 9 3 9L0 9"},
    {'t', "M2 1 2 7Q2 9 4 9L5 9M0 3 5 3"},
    {'u', "M0 3 0 6Q0 9 3 9 6 9 6 6M6 3 6 9"},
    {'v', "M0 3 3 9 6 3"},
    {'w', "M0 3 1 9 3 5 5 9 6 3"},
    {'x', "M0 3 6 9M6 3 0 9"},
    {'y', "M0 3 3 9M6 3 2 11Q2 12 0 12"},
    {'z', "M0 3 6 3 0 9 6 9"},
    {'0', "M3 0Q6 0 6 3L6 6Q6 9 3 9 0 9 0 6L0 3Q0 0 3 0"},
    {'1', "M1 2 3 0 3 9M1 9 5 9"},
    {'2', "M0 2Q0 0 3 0 6 0 6 2 6 4 3 6L0 9 6 9"},
    {'3', "M0 1Q1 0 3 0 6 0 6 2 6 4 3 4 6 4 6 7 6 9 3 9 1 9 0 8"},
    {'4', "M4 9 4 0 0 6 6 6"},
    {'5', "M6 0 1 0 0 4 3 4Q6 4 6 6 6 9 3 9 1 9 0 8"},
    {'6', "M5 0 4 0Q0 0 0 5L0 6Q0 9 3 9 6 9 6 6 6 4 3 4 0 4 0 6"},
    {'7', "M0 0 6 0 2 9"},
    {'8', "M3 0Q6 0 6 2 6 4 3 4 0 4 0 2 0 0 3 0M3 4Q6 4 6 7 6 9 3 9 0 9 0 7 0 4 3 4"},
    {'9', "M1 9 2 9Q6 9 6 4L6 3Q6 0 3 0 0 0 0 3 0 5 3 5 6 5 6 3"},
    {'U', "M0 0 0 6Q0 9 3 9 6 9 6 6L6 0"},
    {'D', "M0 0 0 9 2 9Q6 9 6 5L6 4Q6 0 2 0L0 0"},
    {'L', "M1 0 1 9 6 9"},
    {'R', "M0 9 0 0 3 0Q6 0 6 2 6 5 3 5L0 5M3 5 6 9"},
    {'(', "M4 0Q1 5 4 10"},
    {')', "M2 0Q5 5 2 10"},
    {',', "M3 8 2 11"},
    {':', "M3 4M3 9"},
    {';', "M3 4M3 8 2 11"},
    {'\'', "M3 0 3 3"},
    {'.', "M3 9"},
    {'-', "M1 6 5 6"},
}};

}  // namespace

std::vector<std::vector<Point>> strokes_of(char letter, Point left, double size) {
  const auto* glyph = std::find_if(kGlyphs.begin(), kGlyphs.end(),
                                   [letter](const auto& known) { return known.first == letter; });
  return parts_of(glyph == kGlyphs.end() ? "" : glyph->second, [&](Point at) {
    return left + Point{size * (0.1 + 0.067 * at.x), size * 0.074 * (at.y - 4.5)};
  });
}

}  // namespace waygrid::detail::drawing
