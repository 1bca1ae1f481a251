#include "io/layers/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace waygrid::detail {
namespace {

/// Makes the sines and cosines of right angles exact, so that an edge through a centre stays on it.
double tidy(double ratio) { return std::abs(ratio) < 1e-12 ? 0 : ratio; }

void widen(double& low, double& high, double least) {
  const double lack = std::max(0.0, least - (high - low));
  low -= lack / 2;
  high += lack / 2;
}

void stretch(Point& low, Point& high, Point to) {
  low = {std::min(low.x, to.x), std::min(low.y, to.y)};
  high = {std::max(high.x, to.x), std::max(high.y, to.y)};
}

std::int32_t round_down(double cells) {
  return static_cast<std::int32_t>(
      std::clamp<double>(std::floor(cells), -kFurthestCell, kFurthestCell));
}

}  // namespace

Point Projection::to_screen(Point on_map) const {
  if (diamond_ratio == 0) return on_map;
  return {(on_map.x - on_map.y) * diamond_ratio / 2, (on_map.x + on_map.y) / 2};
}

Point Projection::from_screen(Point on_screen) const {
  if (diamond_ratio == 0) return on_screen;
  return {on_screen.y + on_screen.x / diamond_ratio, on_screen.y - on_screen.x / diamond_ratio};
}

void CellBox::include(const CellBox& other) {
  if (other.empty()) return;
  if (empty()) *this = other;
  first = {std::min(first.row, other.first.row), std::min(first.col, other.first.col)};
  last = {std::max(last.row, other.last.row), std::max(last.col, other.last.col)};
}

CellBox CellBox::within(const CellBox& other) const {
  return {{std::max(first.row, other.first.row), std::max(first.col, other.first.col)},
          {std::min(last.row, other.last.row), std::min(last.col, other.last.col)}};
}

CellBox cells_of_box(Point top_left, Point size, Point cell_size) {
  const auto span = [](double low, double length, double cell) {
    double high = low + length;
    widen(low, high, cell);
    const std::int32_t first = round_down(low / cell + 0.5);
    return std::pair(first, std::max(first, round_down(high / cell - 0.5)));
  };
  const auto [top, bottom] = span(top_left.y, size.y, cell_size.y);
  const auto [left, right] = span(top_left.x, size.x, cell_size.x);
  return {{top, left}, {bottom, right}};
}

Footprint::Footprint(const Shape& shape, const Projection& projection, bool blocks)
    : shape_(shape), cell_size_(projection.cell_size) {
  const double cosine = tidy(std::cos(shape.degrees * std::numbers::pi / 180));
  const double sine = tidy(std::sin(shape.degrees * std::numbers::pi / 180));
  const auto turned = [&](Point step) {
    const Point seen = projection.to_screen(step);
    return projection.from_screen(
        {seen.x * cosine - seen.y * sine, seen.x * sine + seen.y * cosine});
  };
  across_ = turned({1, 0});
  down_ = turned({0, 1});
  find_own_bounds();
  Point least = to_map(low_);
  Point most = least;
  for (const Point corner : {high_, Point{low_.x, high_.y}, Point{high_.x, low_.y}}) {
    stretch(least, most, to_map(corner));
  }
  centres_ = cells_of_box(least, {most.x - least.x, most.y - least.y}, cell_size_);
  if (!is_line()) bounds_ = {cell_at(least), cell_at(most)};
  if (blocks || is_line()) find_outline();
}

std::int64_t Footprint::cost(const CellBox& map) const {
  const std::int64_t corners = shape_.corners ? std::ssize(*shape_.corners) : 0;
  std::int64_t tests = bounds_.within(map).count();
  for (std::size_t at = 1; at < outline_.size(); ++at) {
    const double rows = std::abs(outline_[at].y - outline_[at - 1].y);
    const double cols = std::abs(outline_[at].x - outline_[at - 1].x);
    tests += 2 * (std::min<std::int64_t>(round_down(rows), map.rows()) +
                  std::min<std::int64_t>(round_down(cols), map.cols()) + 1);
  }
  return 4 * corners + tests * (shape_.kind == Shape::Kind::Polygon ? 1 + corners / 16 : 1);
}

void Footprint::for_each(const CellBox& map, const std::function<void(Cell)>& visit) const {
  bool any = false;
  const std::function<void(Cell)> cover = [&](Cell cell) {
    any = true;
    visit(cell);
  };
  const CellBox area = bounds_.within(map);
  for (Cell cell = area.first; !area.empty() && cell.row <= area.last.row; ++cell.row) {
    for (cell.col = area.first.col; cell.col <= area.last.col; ++cell.col) {
      if (covers(cell)) cover(cell);
    }
  }
  for (std::size_t at = 1; at < outline_.size(); ++at) {
    for (const bool across_rows : {true, false}) {
      for_each_crossing(outline_[at - 1], outline_[at], across_rows, map, cover);
    }
  }
  const Cell middle = cell_at(to_map(
      is_line() ? shape_.corners->front() : Point{(low_.x + high_.x) / 2, (low_.y + high_.y) / 2}));
  if (!any && map.contains(middle)) visit(middle);
}

/// Follows an edge over the lines that join the centres of each row, or of each column.
void Footprint::for_each_crossing(Point from, Point to, bool across_rows, const CellBox& map,
                                  const std::function<void(Cell)>& visit) const {
  const auto cell = [across_rows](std::int32_t line, std::int32_t along) {
    return across_rows ? Cell{line, along} : Cell{along, line};
  };
  if (!across_rows) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  if (from.y > to.y) std::swap(from, to);
  if (from.y == to.y) return;
  // A centre on a shape's top or left edge is outside it, but one at a polyline's end is on it.
  const std::int32_t first =
      std::max(is_line() ? -round_down(0.5 - from.y) : round_down(from.y + 0.5),
               across_rows ? map.first.row : map.first.col);
  const std::int32_t last =
      std::min(round_down(to.y - 0.5), across_rows ? map.last.row : map.last.col);
  for (std::int32_t line = first; line <= last; ++line) {
    const double along = from.x + (line + 0.5 - from.y) / (to.y - from.y) * (to.x - from.x);
    const std::int32_t before = round_down(along - 0.5);
    const Cell nearer = cell(line, round_down(along));
    if (!map.contains(nearer)) continue;
    const bool has_covered_side =
        !is_line() && (covers(cell(line, before)) || covers(cell(line, before + 1)) ||
                       (before + 0.5 == along && covers(cell(line, before - 1))));
    if (!has_covered_side) visit(nearer);
  }
}

void Footprint::find_own_bounds() {
  if (shape_.corners) {
    low_ = high_ = shape_.corners->front();
    for (const Point corner : *shape_.corners) stretch(low_, high_, corner);
    return;
  }
  low_ = {-shape_.anchor.x * shape_.size.x, -shape_.anchor.y * shape_.size.y};
  high_ = low_ + shape_.size;
  const bool on_its_side = std::abs(across_.y) > std::abs(across_.x);
  widen(low_.x, high_.x, on_its_side ? cell_size_.y : cell_size_.x);
  widen(low_.y, high_.y, on_its_side ? cell_size_.x : cell_size_.y);
}

/// Boxes and capsules are a cell thick all along, and need none.
void Footprint::find_outline() {
  const auto add = [this](Point own) {
    const Point point = to_map(own);
    outline_.push_back({point.x / cell_size_.x, point.y / cell_size_.y});
  };
  if (shape_.corners) {
    for (const Point corner : *shape_.corners) add(corner);
    if (shape_.kind == Shape::Kind::Polygon) add(shape_.corners->front());
  } else if (shape_.kind == Shape::Kind::Ellipse) {
    // Near its ends an ellipse is thinner than a cell, and its long axis passes through both.
    const Point size = shape_.size;
    add(size.x > size.y ? Point{0, size.y / 2} : Point{size.x / 2, 0});
    add(size.x > size.y ? Point{size.x, size.y / 2} : Point{size.x / 2, size.y});
  }
}

Point Footprint::to_map(Point own) const {
  return {shape_.position.x + own.x * across_.x + own.y * down_.x,
          shape_.position.y + own.x * across_.y + own.y * down_.y};
}

bool Footprint::covers(Cell cell) const {
  const double right = (cell.col + 0.5) * cell_size_.x - shape_.position.x;
  const double below = (cell.row + 0.5) * cell_size_.y - shape_.position.y;
  // Turning keeps areas, so this inverts `to_map` with no division.
  const Point own{right * down_.y - below * down_.x, below * across_.x - right * across_.y};
  if (own.x <= low_.x || own.x > high_.x || own.y <= low_.y || own.y > high_.y) return false;
  if (shape_.kind == Shape::Kind::Box) return true;
  if (shape_.kind == Shape::Kind::Polygon) return polygon_covers(own);
  const Point half{(high_.x - low_.x) / 2, (high_.y - low_.y) / 2};
  const Point out{std::abs(own.x - low_.x - half.x), std::abs(own.y - low_.y - half.y)};
  if (shape_.kind == Shape::Kind::Ellipse) return std::hypot(out.x / half.x, out.y / half.y) <= 1;
  const double radius = std::min(half.x, half.y);
  return std::hypot(std::max(0.0, out.x - half.x + radius),
                    std::max(0.0, out.y - half.y + radius)) <= radius;
}

/// A ray from inside crosses the outline an odd number of times.
bool Footprint::polygon_covers(Point own) const {
  bool inside = false;
  Point from = shape_.corners->back();
  for (const Point to : *shape_.corners) {
    if ((from.y < own.y) != (to.y < own.y)) {
      inside ^= own.x <= from.x + (own.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    from = to;
  }
  return inside;
}

Cell Footprint::cell_at(Point point) const {
  return {round_down(point.y / cell_size_.y), round_down(point.x / cell_size_.x)};
}

}  // namespace waygrid::detail
