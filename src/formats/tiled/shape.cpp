#include "formats/tiled/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace waygrid::detail::tiled {
namespace {

/// Makes the sines and cosines of right angles exact, so that an edge through a centre stays on it.
double tidy(double ratio) { return std::abs(ratio) < 1e-12 ? 0 : ratio; }

void widen(double& low, double& high, double least) {
  const double lack = std::max(0.0, least - (high - low));
  low -= lack / 2;
  high += lack / 2;
}

}  // namespace

Footprint::Footprint(const Shape& shape, Point cell_size, const Grid& grid)
    : shape_(shape),
      cell_size_(cell_size),
      grid_(grid),
      cosine_(tidy(std::cos(shape.degrees * std::numbers::pi / 180))),
      sine_(tidy(std::sin(shape.degrees * std::numbers::pi / 180))),
      first_{grid.rows(), grid.cols()},
      last_{-1, -1} {
  find_own_bounds();
  for (const Point corner : {low_, high_, Point{low_.x, high_.y}, Point{high_.x, low_.y}}) {
    const Cell cell = cell_at(to_map(corner));
    first_ = {std::min(first_.row, cell.row), std::min(first_.col, cell.col)};
    last_ = {std::max(last_.row, cell.row), std::max(last_.col, cell.col)};
  }
}

std::int64_t Footprint::cost() const {
  return std::int64_t{last_.row - first_.row + 1} * (last_.col - first_.col + 1) *
         (1 + std::ssize(shape_.corners) / 16);
}

void Footprint::for_each(const std::function<void(Cell)>& visit) const {
  bool any = false;
  for (Cell cell = first_; cell.row <= last_.row; ++cell.row) {
    for (cell.col = first_.col; cell.col <= last_.col; ++cell.col) {
      if (!grid_.contains(cell) || !covers(cell)) continue;
      any = true;
      visit(cell);
    }
  }
  const Cell middle = cell_at(to_map({(low_.x + high_.x) / 2, (low_.y + high_.y) / 2}));
  if (!any && grid_.contains(middle)) visit(middle);
}

void Footprint::find_own_bounds() {
  if (shape_.kind == Shape::Kind::Polygon) {
    low_ = high_ = shape_.corners.front();
    for (const Point corner : shape_.corners) {
      low_ = {std::min(low_.x, corner.x), std::min(low_.y, corner.y)};
      high_ = {std::max(high_.x, corner.x), std::max(high_.y, corner.y)};
    }
    return;
  }
  low_ = {-shape_.anchor.x * shape_.size.x, -shape_.anchor.y * shape_.size.y};
  high_ = {low_.x + shape_.size.x, low_.y + shape_.size.y};
  const bool on_its_side = std::abs(sine_) > std::abs(cosine_);
  widen(low_.x, high_.x, on_its_side ? cell_size_.y : cell_size_.x);
  widen(low_.y, high_.y, on_its_side ? cell_size_.x : cell_size_.y);
}

Point Footprint::to_map(Point own) const {
  return {shape_.position.x + own.x * cosine_ - own.y * sine_,
          shape_.position.y + own.x * sine_ + own.y * cosine_};
}

bool Footprint::covers(Cell cell) const {
  const double right = (cell.col + 0.5) * cell_size_.x - shape_.position.x;
  const double down = (cell.row + 0.5) * cell_size_.y - shape_.position.y;
  const Point own{right * cosine_ + down * sine_, down * cosine_ - right * sine_};
  if (own.x <= low_.x || own.x > high_.x || own.y <= low_.y || own.y > high_.y) return false;
  if (shape_.kind == Shape::Kind::Polygon) return polygon_covers(own);
  return shape_.kind == Shape::Kind::Box ||
         std::hypot((own.x - low_.x) / (high_.x - low_.x) - 0.5,
                    (own.y - low_.y) / (high_.y - low_.y) - 0.5) <= 0.5;
}

/// A ray from inside crosses the outline an odd number of times.
bool Footprint::polygon_covers(Point own) const {
  bool inside = false;
  Point from = shape_.corners.back();
  for (const Point to : shape_.corners) {
    if ((from.y < own.y) != (to.y < own.y)) {
      inside ^= own.x <= from.x + (own.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    from = to;
  }
  return inside;
}

/// A point off the map gives a cell just outside it.
Cell Footprint::cell_at(Point point) const {
  const auto along = [](double cells, double side) {
    return static_cast<std::int32_t>(std::clamp(std::floor(cells), -1.0, side));
  };
  return {along(point.y / cell_size_.y, grid_.rows()), along(point.x / cell_size_.x, grid_.cols())};
}

}  // namespace waygrid::detail::tiled
