#include <algorithm>
#include <charconv>
#include <cmath>

#include "render/scene.hpp"

namespace waygrid::detail::drawing {
namespace {

double take_coordinate(std::string_view& path) {
  if (path.front() == ' ') path.remove_prefix(1);
  int number = 0;
  const char* const end = std::from_chars(path.data(), path.data() + path.size(), number).ptr;
  path.remove_prefix(static_cast<std::size_t>(end - path.data()));
  return number;
}

/// Continues a line of points along the parabola that `control` pulls on, as far as `end`.
void curve_to(std::vector<Point>& points, Point control, Point end) {
  constexpr int kPieces = 5;
  const Point start = points.back();
  for (int piece = 1; piece <= kPieces; ++piece) {
    const double gone = static_cast<double>(piece) / kPieces;
    const double left = 1 - gone;
    points.push_back(left * left * start + 2 * left * gone * control + gone * gone * end);
  }
}

}  // namespace

std::vector<std::vector<Point>> parts_of(std::string_view path,
                                         const std::function<Point(Point)>& place) {
  const auto take_point = [&] { return place({take_coordinate(path), take_coordinate(path)}); };
  std::vector<std::vector<Point>> parts;
  char command = 'M';
  while (!path.empty()) {
    if (path.front() >= 'A') {
      command = path.front();
      path.remove_prefix(1);
      if (command == 'M') parts.emplace_back();
    }
    const Point point = command == 'Z' ? parts.back().front() : take_point();
    command == 'Q' ? curve_to(parts.back(), point, take_point()) : parts.back().push_back(point);
  }
  return parts;
}

void Pen::icon(const Look& look, Point centre, double size, const Pose& pose) const {
  const double unit = size / 100;
  const double reach = unit / std::hypot(pose.facing.row, pose.facing.col);
  const Point right{reach * pose.facing.col, reach * pose.facing.row};
  const auto place = [&](Point at) {
    return centre + at.x * right + at.y * Point{-right.y, right.x};
  };
  const auto tinted = [&pose](Ink ink) { return ink == inks::kTint ? pose.tint : ink; };
  for (const Stroke& stroke : look.strokes) {
    for (std::vector<Point>& points : parts_of(stroke.path, place)) {
      line(tinted(stroke.ink), stroke.width * unit, std::move(points));
    }
  }
  const Lettering& letter = look.letter;
  if (letter.size == 0) return;
  // Small letters sit low, so those without an ascender are raised to look centred.
  const bool is_tall = std::string_view("bdfhiklt").find(pose.letter) != std::string_view::npos;
  const bool has_tail = std::string_view("gpqy").find(pose.letter) != std::string_view::npos;
  const double lift = letter.size * (is_tall ? 0 : has_tail ? 0.2 : 0.1);
  const Point half{text_width(1, letter.size * unit) / 2, 0};
  text(tinted(letter.ink), place({letter.x, letter.y - lift}) - half, letter.size * unit,
       {pose.letter});
}

void Pen::number(Ink ink, Point centre, double size, const std::string& digits) const {
  const double height = std::min(0.42 * size, 0.8 * size / text_width(digits.size(), 1));
  text(ink, {centre.x - text_width(digits.size(), height) / 2, centre.y}, height, digits);
}

}  // namespace waygrid::detail::drawing
