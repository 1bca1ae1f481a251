#include <cmath>

#include "render/canvas.hpp"

namespace waygrid::detail::drawing {
namespace {

struct Stretch {
  Shots shots;
  std::vector<Point> points;
};

/// A step that goes on from the last stretch joins it, and one that goes straight on moves its end.
void add_step(std::vector<Stretch>& stretches, Shots shots, Point from, Point to) {
  if (stretches.empty() || stretches.back().shots != shots ||
      stretches.back().points.back() != from) {
    return stretches.push_back({shots, {from, to}});
  }
  std::vector<Point>& points = stretches.back().points;
  const Point came = from - points[points.size() - 2];
  const Point goes = to - from;
  if (came.x * goes.y == came.y * goes.x && dot(came, goes) > 0) points.pop_back();
  points.push_back(to);
}

/// Each step between two blocks is drawn only the first time that it is taken. The stretches are
/// thus bounded by the picture's size, however long the route.
std::vector<Stretch> stretches_of(const Canvas& canvas) {
  const Timeline& timeline = canvas.timeline;
  std::vector<Stretch> stretches;
  // For each block, the step to the right and the three down.
  std::vector<bool> is_drawn(4 * timeline.block_count());
  for (std::int64_t move = 1; move <= timeline.last_frame(); ++move) {
    timeline.for_each_leg(move, [&](Cell from, Cell to) {
      if (from != to && !timeline.level().grid.contains(to)) {
        return add_step(stretches, canvas.shots(move), canvas.place_of(from), canvas.place_of(to));
      }
      const Cell end = timeline.block_of(to);
      for (Cell block = timeline.block_of(from); block != end;) {
        const Cell last = std::exchange(block, step_towards(block, end));
        const auto [first, second] = std::minmax(last, block);
        const int way = first.row == second.row ? 0 : 2 + second.col - first.col;
        const std::size_t step = 4 * timeline.number_of(first) + static_cast<std::size_t>(way);
        if (is_drawn[step]) continue;
        is_drawn[step] = true;
        add_step(stretches, canvas.shots(move), canvas.centre_of(last), canvas.centre_of(block));
      }
    });
  }
  return stretches;
}

/// Dots along an arc, so that a jump is not taken for a way along the cells beneath it.
void draw_jump(const Pen& pen, Point from, Point to, double dot) {
  const Point span = to - from;
  const double length = std::hypot(span.x, span.y);
  const int gaps = static_cast<int>(length / (2.2 * dot));
  for (int gap = 1; gap < gaps; ++gap) {
    const double gone = static_cast<double>(gap) / gaps;
    const double bow = gone * (1 - gone) * std::min(0.6, 18 * dot / length);
    const Point at = from + gone * span + bow * Point{span.y, -span.x};
    pen.disc(inks::kPaper, at, dot + 2);
    pen.disc(inks::kRoute, at, dot);
  }
}

}  // namespace

void draw_route(Canvas& canvas) {
  // Its edges fall between pixels, or the joints of the stretches would show.
  const int rough_width = std::max(3, canvas.block / 5);
  const int width = rough_width + (rough_width + canvas.block) % 2;
  const int halo = 1 + canvas.block / 40;
  std::set<Cell> entered;
  for (const auto& [from, to, frame] : canvas.timeline.jumps()) {
    if (!entered.insert(from).second) continue;
    canvas.legend.insert(Icon::Jump);
    draw_jump(canvas.pen(canvas.shots(frame)), canvas.place_of(from), canvas.place_of(to),
              std::max(3.0, 0.6 * width));
  }
  const std::vector<Stretch> stretches = stretches_of(canvas);
  for (const auto& [shots, points] : stretches)
    canvas.pen(shots).line(inks::kPaper, width + 2 * halo, points);
  for (const auto& [shots, points] : stretches) canvas.pen(shots).line(inks::kRoute, width, points);
  if (canvas.timeline.last_frame() != 0) canvas.legend.insert(Icon::Route);
}

}  // namespace waygrid::detail::drawing
