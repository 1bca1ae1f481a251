#include "render/lettering.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace waygrid::detail::drawing {
namespace {

/// Strokes, with a space between. A point is two hexadecimal digits: x from 0 to 6, then y, where
/// tall letters start at 0, short ones at 3, the baseline is 9 and tails end at c. A point after
/// `~` is not reached but bends the line towards it.
struct Glyph {
  char letter;
  std::string_view strokes;
};

constexpr std::array<Glyph, 48> kGlyphs{{
    {'a', "33~6366~6939~0906~0333 6369"},
    {'b', "33~6366~6939~0906~0333 0009"},
    {'c', "64~5333~0306~0939~5968"},
    {'d', "33~6366~6939~0906~0333 6069"},
    {'e', "0666~6333~0306~093959"},
    {'f', "6050~303239 1363"},
    {'g', "33~6366~6939~0906~0333 6369~6c3c1c"},
    {'h', "0009 06~0333~636669"},
    {'i', "133339 1959 30"},
    {'j', "13434a~4c2c1c 40"},
    {'k', "1019 6317 3669"},
    {'l', "103037~395969"},
    {'m', "0309 05~0323~333539 35~3353~636569"},
    {'n', "0309 06~0333~636669"},
    {'o', "33~6366~6939~0906~0333"},
    {'p', "33~6366~6939~0906~0333 030c"},
    {'q', "33~6366~6939~0906~0333 636c"},
    {'r', "1319 16~134363"},
    {'s', "5333~0304~0636~6668~693909"},
    {'t', "2127~294959 0353"},
    {'u', "0306~0939~6966 6369"},
    {'v', "033963"},
    {'w', "0319355963"},
    {'x', "0369 6309"},
    {'y', "0339 632b~2c0c"},
    {'z', "03630969"},
    {'0', "30~606366~6939~090603~0030"},
    {'1', "123039 1959"},
    {'2', "02~0030~6062~64360969"},
    {'3', "01~1030~6062~6434~6467~6939~1908"},
    {'4', "49400666"},
    {'5', "60100434~6466~6939~1908"},
    {'6', "5040~000506~0939~6966~6434~0406"},
    {'7', "006029"},
    {'8', "30~6062~6434~0402~0030 34~6467~6939~0907~0434"},
    {'9', "1929~696463~6030~0003~0535~6563"},
    {'U', "0006~0939~696660"},
    {'D', "000929~696564~602000"},
    {'L', "101969"},
    {'R', "090030~6062~653505 3569"},
    {'(', "40~154a"},
    {')', "20~552a"},
    {',', "382b"},
    {':', "34 39"},
    {';', "34 382b"},
    {'\'', "3033"},
    {'.', "39"},
    {'-', "1656"},
}};

void add_glyph(std::vector<std::vector<Point>>& lines, std::string_view strokes, Point left,
               double size) {
  const auto take_point = [&] {
    const auto digit = [](char hex) { return hex <= '9' ? hex - '0' : hex - 'a' + 10; };
    const Point point{left.x + size * (0.1 + 0.067 * digit(strokes[0])),
                      left.y + size * 0.074 * (digit(strokes[1]) - 4.5)};
    strokes.remove_prefix(2);
    return point;
  };
  const auto take = [&strokes](char sign) {
    const bool found = strokes.starts_with(sign);
    if (found) strokes.remove_prefix(1);
    return found;
  };
  lines.emplace_back();
  while (!strokes.empty()) {
    if (take(' ')) lines.emplace_back();
    if (take('~')) {
      const Point control = take_point();
      curve_to(lines.back(), control, take_point());
    } else {
      lines.back().push_back(take_point());
    }
  }
}

}  // namespace

std::vector<std::vector<Point>> strokes_of(std::string_view text, Point left, double size) {
  std::vector<std::vector<Point>> lines;
  for (const char letter : text) {
    const auto* glyph = std::find_if(kGlyphs.begin(), kGlyphs.end(), [letter](const Glyph& known) {
      return known.letter == letter;
    });
    if (glyph != kGlyphs.end()) add_glyph(lines, glyph->strokes, left, size);
    left.x += text_width(1, size);
  }
  return lines;
}

}  // namespace waygrid::detail::drawing
