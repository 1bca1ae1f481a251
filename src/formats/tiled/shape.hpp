// Which cells an object stands for.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "waygrid/grid.hpp"

namespace waygrid::detail::tiled {

/// In pixels, with `y` downwards.
struct Point {
  double x = 0;
  double y = 0;
};

struct Shape {
  enum class Kind : std::uint8_t { Box, Ellipse, Polygon };

  Kind kind = Kind::Box;  ///< A point is a box of no size.
  Point position{};
  double degrees = 0;  ///< Clockwise about `position`.
  Point size{};
  Point anchor{};                ///< Where `position` lies in the box, from 0 to 1 each way.
  std::vector<Point> corners{};  ///< A polygon's, from `position`.
};

/// The cells whose centres lie in a shape. A box counts as at least one cell wide and high, so that
/// a point has a cell and a thin wall has no gaps; any other shape has at least its middle cell.
class Footprint {
 public:
  Footprint(const Shape& shape, Point cell_size, const Grid& grid);

  /// About how many steps `for_each` takes.
  std::int64_t cost() const;
  /// Leaves out the cells that are off the map.
  void for_each(const std::function<void(Cell)>& visit) const;

 private:
  void find_own_bounds();
  Point to_map(Point own) const;
  bool covers(Cell cell) const;
  bool polygon_covers(Point own) const;
  Cell cell_at(Point point) const;

  const Shape& shape_;
  Point cell_size_;
  const Grid& grid_;
  double cosine_;
  double sine_;
  Point low_;  // The bounds in the shape's own frame, before it is turned and placed.
  Point high_;
  Cell first_;  // The bounds on the map.
  Cell last_;
};

}  // namespace waygrid::detail::tiled
