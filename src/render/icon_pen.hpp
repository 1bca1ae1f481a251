#pragma once

#include <cmath>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "render/scene.hpp"

namespace waygrid::detail::drawing {

/// Draws in hundredths of the icon's side, from its centre.
class IconPen {
 public:
  IconPen(const Pen& pen, Point centre, double size)
      : pen_(pen), centre_(centre), unit_(size / 100) {}

  /// A pen for which "to the right" is `way`.
  IconPen facing(Point way) const {
    IconPen turned = *this;
    const double length = std::hypot(way.x, way.y);
    turned.right_ = {way.x / length, way.y / length};
    return turned;
  }

  void line(Ink ink, double width, std::vector<Point> points) const {
    pen_.line(ink, width * unit_, placed(std::move(points)));
  }
  void disc(Ink ink, double diameter, Point at = {}) const { line(ink, diameter, {at}); }
  void polygon(Ink ink, std::vector<Point> points) const {
    pen_.polygon(ink, placed(std::move(points)));
  }
  void cross(Ink ink, double width, double reach) const {
    line(ink, width, {{-reach, -reach}, {reach, reach}});
    line(ink, width, {{reach, -reach}, {-reach, reach}});
  }

  void letter(Ink ink, double size, char letter, Point at = {}) const {
    if (letter == '\0') return;
    // Small letters sit low, so those without an ascender are raised to look centred.
    const bool is_tall = std::string_view("bdfhiklt").find(letter) != std::string_view::npos;
    const bool has_tail = std::string_view("gpqy").find(letter) != std::string_view::npos;
    at.y -= size * (is_tall ? 0 : has_tail ? 0.2 : 0.1);
    pen_.centred_text(ink, placed({at}).front(), size * unit_, std::string(1, letter));
  }

 private:
  std::vector<Point> placed(std::vector<Point> points) const {
    for (Point& point : points) {
      point = {centre_.x + (point.x * right_.x - point.y * right_.y) * unit_,
               centre_.y + (point.x * right_.y + point.y * right_.x) * unit_};
    }
    return points;
  }

  Pen pen_;
  Point centre_;
  double unit_;
  Point right_{1, 0};
};

}  // namespace waygrid::detail::drawing
