// Which cells an object stands for.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "waygrid/grid.hpp"

namespace waygrid::detail {

/// In pixels, with `y` downwards.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point one, Point other) { return {one.x + other.x, one.y + other.y}; }
};

struct Shape {
  enum class Kind : std::uint8_t { Box, Ellipse, Capsule, Polygon, Polyline };

  Kind kind = Kind::Box;  ///< A point is a box of no size.
  Point position{};
  double degrees = 0;  ///< Clockwise about `position`, as seen on the screen.
  Point size{};
  Point anchor{};  ///< Where `position` lies in the box: 0 at its top left, 1 at its bottom right.
  /// A polygon's or a polyline's, from `position`. A template shares them with its objects.
  std::shared_ptr<const std::vector<Point>> corners{};
};

/// How a map's pixels lie on its cells.
struct Projection {
  Point cell_size;
  double diamond_ratio = 0;  ///< An isometric cell's width over its height on the screen, else 0.

  Point to_screen(Point on_map) const;
  Point from_screen(Point on_screen) const;
};

/// The cells from `first` to `last`, which may lie off the map.
struct CellBox {
  Cell first{0, 0};
  Cell last{-1, -1};

  bool empty() const { return last.row < first.row || last.col < first.col; }
  std::int64_t rows() const { return empty() ? 0 : std::int64_t{last.row} - first.row + 1; }
  std::int64_t cols() const { return empty() ? 0 : std::int64_t{last.col} - first.col + 1; }
  std::int64_t count() const { return rows() * cols(); }
  bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.col >= first.col &&
           cell.col <= last.col;
  }
  void include(const CellBox& other);
  CellBox within(const CellBox& other) const;
};

/// No cell is further than this from the origin, so that sums of coordinates cannot overflow.
constexpr std::int32_t kFurthestCell = std::int32_t{1} << 28;

/// The cells whose centres lie in an upright box, which counts as at least one cell wide and high.
CellBox cells_of_box(Point top_left, Point size, Point cell_size);

/// The cells whose centres lie in a shape, and at least the one at its middle. A shape with a width
/// and a height counts as at least one cell each way, so that a thin one has no gaps.
///
/// An outline can still pass between the centres of two neighbours. If the shape `blocks`, or is a
/// polyline, the nearer of the two is then covered too, so no straight move crosses it.
class Footprint {
 public:
  Footprint(const Shape& shape, const Projection& projection, bool blocks);

  /// The cells of the upright box around it.
  const CellBox& extent() const { return centres_; }
  /// About how many steps `for_each` takes.
  std::int64_t cost(const CellBox& map) const;
  /// Leaves out the cells that are off the map, and may visit one more than once.
  void for_each(const CellBox& map, const std::function<void(Cell)>& visit) const;

 private:
  bool is_line() const { return shape_.kind == Shape::Kind::Polyline; }
  void find_own_bounds();
  void find_outline();
  Point to_map(Point own) const;
  bool covers(Cell cell) const;
  bool polygon_covers(Point own) const;
  Cell cell_at(Point point) const;
  void for_each_crossing(Point from, Point to, bool across_rows, const CellBox& map,
                         const std::function<void(Cell)>& visit) const;

  const Shape& shape_;
  Point cell_size_;
  Point across_;  // Where the shape's own unit steps point on the map.
  Point down_;
  Point low_;  // The bounds in the shape's own frame, before it is turned and placed.
  Point high_;
  CellBox centres_;
  CellBox bounds_;              // Every cell that its area touches.
  std::vector<Point> outline_;  // On the map, in cells. Empty where it does not matter.
};

}  // namespace waygrid::detail
