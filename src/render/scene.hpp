// A picture or an animation as a list of plain figures, which each format writes in its own way.
// An animation is a number of shots, and each figure says in which of them it shows.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "render/theme.hpp"

namespace waygrid::detail::drawing {

/// In pixels from the top left.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point one, Point other) { return {one.x + other.x, one.y + other.y}; }
  friend Point operator-(Point one, Point other) { return {one.x - other.x, one.y - other.y}; }
  friend Point operator*(double times, Point point) { return {times * point.x, times * point.y}; }
  friend double dot(Point one, Point other) { return one.x * other.x + one.y * other.y; }
  friend bool operator==(const Point&, const Point&) = default;
};

/// Whole pixels, from `left` and `top` up to but not including `right` and `bottom`.
struct Box {
  int left;
  int top;
  int right;
  int bottom;
};

/// The shots from `first` up to but not including `end`.
struct Shots {
  std::size_t first = 0;
  std::size_t end = std::numeric_limits<std::size_t>::max();

  bool include(std::size_t shot) const { return first <= shot && shot < end; }
  friend auto operator<=>(const Shots&, const Shots&) = default;
};

/// Boxes, or a line of text that is `size` high and has its point at the middle of its left end, or
/// else points that are joined as a `Stroke` of that width is.
struct Figure {
  Ink ink;
  Shots shots;
  double size = 0;
  std::vector<Point> points{};
  std::vector<Box> boxes{};
  std::string text{};
};

/// Every character is equally wide.
inline double text_width(std::size_t characters, double size) {
  return static_cast<double>(characters) * 0.6 * size;
}

/// The points of each part of a path, which is written as a `Stroke`'s, where `place` puts them.
std::vector<std::vector<Point>> parts_of(std::string_view path,
                                         const std::function<Point(Point)>& place);

/// The lines of a character in a figure's text. There are small letters, digits, the four moves and
/// a little punctuation; anything else has none.
std::vector<std::vector<Point>> strokes_of(char letter, Point left, double size);

/// Figures on paper, the later over the earlier.
struct Scene {
  int width = 0;
  int height = 0;
  std::size_t shot_count = 1;
  std::vector<Figure> figures{};
};

/// What may differ between two icons of a kind.
struct Pose {
  Cell facing{0, 1};  ///< A step in the direction that it points in.
  char letter = 'a';
  Ink tint = inks::kBlack;
};

/// Adds figures to a scene, all for the same shots.
struct Pen {
  Scene& scene;
  Shots shots{};

  void boxes(Ink ink, std::vector<Box> boxes) const {
    if (!boxes.empty()) add({ink, shots, 0, {}, std::move(boxes)});
  }
  void line(Ink ink, double width, std::vector<Point> points) const {
    add({ink, shots, width, std::move(points)});
  }
  void disc(Ink ink, Point centre, double diameter) const { line(ink, diameter, {centre}); }
  void text(Ink ink, Point left, double size, std::string text) const {
    add({ink, shots, size, {left}, {}, std::move(text)});
  }

  /// These fit within a square of side `size`. The icon of a ground is only the pattern on it.
  void icon(const Look& look, Point centre, double size, const Pose& pose = {}) const;
  void number(Ink ink, Point centre, double size, const std::string& digits) const;

  void add(Figure figure) const {
    if (shots.first < shots.end) scene.figures.push_back(std::move(figure));
  }
};

}  // namespace waygrid::detail::drawing
