#include "render/raster.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "render/lettering.hpp"

namespace waygrid::detail::drawing {
namespace {

// Few enough that a picture's edges fit in a GIF's palette, and enough to look smooth.
constexpr std::uint32_t kCoverSteps = 8;

double distance_to_segment(Point point, Point from, Point to) {
  const Point span{to.x - from.x, to.y - from.y};
  const Point offset{point.x - from.x, point.y - from.y};
  const double square = span.x * span.x + span.y * span.y;
  const double along =
      square == 0 ? 0 : std::clamp((offset.x * span.x + offset.y * span.y) / square, 0.0, 1.0);
  const Point gap{offset.x - along * span.x, offset.y - along * span.y};
  return std::sqrt(gap.x * gap.x + gap.y * gap.y);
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
    switch (figure.kind) {
      case Figure::Kind::Boxes:
        for (const Box box : figure.boxes) fill(clipped(box), colour);
        break;
      case Figure::Kind::Line:
        cover_line(figure.points, figure.size);
        break;
      case Figure::Kind::Polygon:
        cover_polygon(figure.points);
        break;
      case Figure::Kind::Text:
        for (const auto& stroke : strokes_of(figure.text, figure.points.front(), figure.size)) {
          cover_line(stroke, kLetterWeight * figure.size);
        }
        break;
    }
    for (const std::size_t at : covered_) {
      raster_.pixels[at] = blend(raster_.pixels[at], colour, cover_[at], kCoverSteps);
      cover_[at] = 0;
    }
    covered_.clear();
  }

 private:
  Box clipped(Box box) const {
    return {std::max(box.left, 0), std::max(box.top, 0), std::min(box.right, raster_.width),
            std::min(box.bottom, raster_.height)};
  }

  void fill(Box box, Rgb colour) {
    for (int y = box.top; y < box.bottom; ++y) {
      for (int x = box.left; x < box.right; ++x) raster_.pixels[raster_.index(x, y)] = colour;
    }
  }

  template <class Depth>
  void cover(Point least, Point most, double reach, Depth depth_of) {
    const Box box =
        clipped({static_cast<int>(least.x - reach), static_cast<int>(least.y - reach),
                 static_cast<int>(most.x + reach) + 1, static_cast<int>(most.y + reach) + 1});
    for (int y = box.top; y < box.bottom; ++y) {
      for (int x = box.left; x < box.right; ++x) {
        const double share = std::clamp(depth_of(Point{x + 0.5, y + 0.5}) + 0.5, 0.0, 1.0);
        const auto steps = static_cast<std::uint8_t>(share * (kCoverSteps + 0.99));
        const std::size_t at = raster_.index(x, y);
        if (steps <= cover_[at]) continue;
        if (cover_[at] == 0) covered_.push_back(at);
        cover_[at] = steps;
      }
    }
  }

  void cover_line(const std::vector<Point>& points, double width) {
    for (std::size_t end = points.size() == 1 ? 0 : 1; end < points.size(); ++end) {
      const Point from = points[end == 0 ? 0 : end - 1];
      const Point to = points[end];
      cover_segment(from, to, width);
    }
  }

  /// A long slanting segment is halved, since little of its bounding box is ink.
  void cover_segment(Point from, Point to, double width) {
    const Point least{std::min(from.x, to.x), std::min(from.y, to.y)};
    const Point most{std::max(from.x, to.x), std::max(from.y, to.y)};
    if (std::min(most.x - least.x, most.y - least.y) > 4 * (width + 1)) {
      const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
      cover_segment(from, middle, width);
      return cover_segment(middle, to, width);
    }
    cover(least, most, width / 2,
          [&](Point pixel) { return width / 2 - distance_to_segment(pixel, from, to); });
  }

  void cover_polygon(const std::vector<Point>& corners) {
    Point least = corners.front();
    Point most = least;
    for (const Point corner : corners) {
      least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
      most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
    }
    cover(least, most, 0, [&corners](Point pixel) { return depth_in_polygon(pixel, corners); });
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
