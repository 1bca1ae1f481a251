#include <algorithm>
#include <cmath>
#include <span>

#include "render/encoders.hpp"

namespace waygrid::detail::drawing {
namespace {

// Few enough that a picture's edges fit in a GIF's palette, and enough to look smooth.
constexpr std::uint32_t kCoverSteps = 8;
// The width of the pen, as a share of the text's size.
constexpr double kLetterWeight = 0.095;

double distance_to_segment(Point point, Point from, Point to) {
  const Point span = to - from;
  const double square = dot(span, span);
  const double along = square == 0 ? 0 : std::clamp(dot(point - from, span) / square, 0.0, 1.0);
  const Point gap = point - from - along * span;
  return std::sqrt(dot(gap, gap));
}

/// The distance to the nearest edge, negative outside.
double depth_in_polygon(Point point, const std::vector<Point>& corners) {
  double nearest = std::numeric_limits<double>::infinity();
  bool is_inside = false;
  Point from = corners.back();
  for (const Point to : corners) {
    nearest = std::min(nearest, distance_to_segment(point, from, to));
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)) {
      is_inside = !is_inside;
    }
    from = to;
  }
  return is_inside ? nearest : -nearest;
}

/// Gathers how much of each pixel a figure covers and then inks it once, so that where the figure's
/// pieces overlap its edge is no heavier.
class Painter {
 public:
  explicit Painter(Raster& raster) : raster_(raster), cover_(raster.pixels.size()) {}

  void paint(const Figure& figure, Rgb colour) {
    for (const Box box : figure.boxes) {
      for_each_pixel(box, [&](int x, int y) { raster_.pixels[raster_.index(x, y)] = colour; });
    }
    if (figure.text.empty() && figure.size > 0) cover_line(figure.points, figure.size);
    if (figure.boxes.empty() && figure.size == 0) {
      cover(figure.points, 0, [&](Point pixel) { return depth_in_polygon(pixel, figure.points); });
    }
    for (std::size_t at = 0; at < figure.text.size(); ++at) {
      const Point left = figure.points.front() + Point{text_width(at, figure.size), 0};
      for (const auto& stroke : strokes_of(figure.text[at], left, figure.size)) {
        cover_line(stroke, kLetterWeight * figure.size);
      }
    }
    for (const std::size_t at : covered_) {
      raster_.pixels[at] = blend(raster_.pixels[at], colour, cover_[at], kCoverSteps);
      cover_[at] = 0;
    }
    covered_.clear();
  }

 private:
  template <class Visit>
  void for_each_pixel(Box box, Visit visit) const {
    const int right = std::min(box.right, raster_.width);
    for (int y = std::max(box.top, 0); y < std::min(box.bottom, raster_.height); ++y) {
      for (int x = std::max(box.left, 0); x < right; ++x) visit(x, y);
    }
  }

  /// The figure lies within `reach` of the box around the points.
  template <class Depth>
  void cover(std::span<const Point> points, double reach, Depth depth_of) {
    Box box{raster_.width, raster_.height, 0, 0};
    for (const auto [x, y] : points) {
      box = {std::min(box.left, static_cast<int>(x - reach)),
             std::min(box.top, static_cast<int>(y - reach)),
             std::max(box.right, static_cast<int>(x + reach) + 1),
             std::max(box.bottom, static_cast<int>(y + reach) + 1)};
    }
    for_each_pixel(box, [&](int x, int y) {
      const double share = std::clamp(depth_of(Point{x + 0.5, y + 0.5}) + 0.5, 0.0, 1.0);
      const auto steps = static_cast<std::uint8_t>(share * (kCoverSteps + 0.99));
      const std::size_t at = raster_.index(x, y);
      if (steps <= cover_[at]) return;
      if (cover_[at] == 0) covered_.push_back(at);
      cover_[at] = steps;
    });
  }

  void cover_line(const std::vector<Point>& points, double width) {
    if (points.size() == 1) cover_segment(points[0], points[0], width);
    for (std::size_t end = 1; end < points.size(); ++end)
      cover_segment(points[end - 1], points[end], width);
  }

  /// A long slanting segment is halved, since little of its bounding box is ink.
  void cover_segment(Point from, Point to, double width) {
    if (std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 4 * (width + 1)) {
      cover_segment(from, 0.5 * (from + to), width);
      return cover_segment(0.5 * (from + to), to, width);
    }
    cover(std::array{from, to}, width / 2,
          [&](Point pixel) { return width / 2 - distance_to_segment(pixel, from, to); });
  }

  Raster& raster_;
  std::vector<std::uint8_t> cover_;
  std::vector<std::size_t> covered_;
};

}  // namespace

Raster paint(const Scene& scene, std::size_t shot, Theme theme) {
  Raster raster{scene.width, scene.height};
  raster.pixels.assign(raster.index(0, scene.height), inks::kPaper.on(theme));
  Painter painter(raster);
  for (const Figure& figure : scene.figures) {
    if (figure.shots.include(shot)) painter.paint(figure, figure.ink.on(theme));
  }
  return raster;
}

}  // namespace waygrid::detail::drawing
