// A picture or an animation as a list of plain figures, which each format writes in its own way.
// An animation is a number of shots, and each figure says in which of them it shows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "render/ink.hpp"

namespace waygrid::detail::drawing {

/// In pixels from the top left.
struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(const Point&, const Point&) = default;
};

/// Whole pixels, from `left` and `top` up to but not including `right` and `bottom`.
struct Box {
  int left;
  int top;
  int right;
  int bottom;
};

/// The shots from `first` to `last`, both included.
struct Shots {
  std::size_t first = 0;
  std::size_t last = std::numeric_limits<std::size_t>::max();

  bool include(std::size_t shot) const { return first <= shot && shot <= last; }
  friend bool operator==(const Shots&, const Shots&) = default;
};

struct Figure {
  enum class Kind : std::uint8_t {
    Boxes,
    Line,     ///< Through `points`, `size` wide, with round ends. One point makes a disc.
    Polygon,  ///< Filled.
    Text,     ///< Of one line, `size` high. Its point is the middle of its left end.
  };

  Kind kind;
  Ink ink;
  Shots shots;
  double size = 0;
  std::vector<Point> points{};
  std::vector<Box> boxes{};
  std::string text{};
};

/// The width of any character, as a share of the text's size.
inline constexpr double kCharacterWidth = 0.6;

inline double text_width(std::size_t characters, double size) {
  return static_cast<double>(characters) * kCharacterWidth * size;
}

/// Figures on paper, the later over the earlier.
struct Scene {
  int width = 0;
  int height = 0;
  std::size_t shot_count = 1;
  std::vector<Figure> figures{};
};

/// Adds figures to a scene, all for the same shots.
class Pen {
 public:
  explicit Pen(Scene& scene, Shots shots = {}) : scene_(&scene), shots_(shots) {}

  Pen during(Shots shots) const { return Pen(*scene_, shots); }

  void boxes(Ink ink, std::vector<Box> boxes) const {
    if (!boxes.empty()) add({Figure::Kind::Boxes, ink, shots_, 0, {}, std::move(boxes)});
  }
  void line(Ink ink, double width, std::vector<Point> points) const {
    add({Figure::Kind::Line, ink, shots_, width, std::move(points)});
  }
  void disc(Ink ink, Point centre, double diameter) const { line(ink, diameter, {centre}); }
  void polygon(Ink ink, std::vector<Point> points) const {
    add({Figure::Kind::Polygon, ink, shots_, 0, std::move(points)});
  }
  void text(Ink ink, Point left, double size, std::string text) const {
    add({Figure::Kind::Text, ink, shots_, size, {left}, {}, std::move(text)});
  }
  void centred_text(Ink ink, Point centre, double size, std::string words) const {
    const Point left{centre.x - text_width(words.size(), size) / 2, centre.y};
    text(ink, left, size, std::move(words));
  }

 private:
  void add(Figure figure) const { scene_->figures.push_back(std::move(figure)); }

  Scene* scene_;
  Shots shots_;
};

/// Continues a line of points along the parabola that `control` pulls on, as far as `end`.
inline void curve_to(std::vector<Point>& points, Point control, Point end) {
  constexpr int kPieces = 5;
  const Point start = points.back();
  for (int piece = 1; piece <= kPieces; ++piece) {
    const double gone = static_cast<double>(piece) / kPieces;
    const double left = 1 - gone;
    points.push_back({left * left * start.x + 2 * left * gone * control.x + gone * gone * end.x,
                      left * left * start.y + 2 * left * gone * control.y + gone * gone * end.y});
  }
}

}  // namespace waygrid::detail::drawing
