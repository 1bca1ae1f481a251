#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "render/canvas.hpp"

namespace waygrid::detail::drawing {
namespace {

/// Adds a point to a line, in place of the last one if the line only goes on straight through it.
void extend(std::vector<Point>& line, Point next) {
  const Point last = line.back();

  if (line.size() > 1) {
    const Point before = line[line.size() - 2];
    const Point came{last.x - before.x, last.y - before.y};
    const Point goes{next.x - last.x, next.y - last.y};
    const bool is_parallel = came.x * goes.y == came.y * goes.x;
    if (is_parallel && came.x * goes.x + came.y * goes.y > 0) line.pop_back();
  }
  line.push_back(next);
}

/// The route as lines, in which each step between two blocks is drawn only the first time that it
/// is taken. They are thus bounded by the picture's size, however long the route.
class RouteLines {
 public:
  struct Line {
    std::size_t shot;
    std::vector<Point> points;
  };

  explicit RouteLines(const Canvas& canvas) : canvas_(canvas), is_drawn_(4 * canvas.block_count()) {
    std::int64_t move = 1;
    for (std::size_t shot = 0; shot < canvas.frames.size(); ++shot) {
      for (; move <= canvas.frames[shot]; ++move) {
        canvas.timeline.for_each_leg(move, [&](Cell from, Cell to) { add_leg(from, to, shot); });
      }
    }
  }

  const std::vector<Line>& all() const { return lines_; }

 private:
  void add_leg(Cell from, Cell to, std::size_t shot) {
    if (from == to) return;
    if (!canvas_.timeline.level().grid.contains(to)) {
      return add_step(canvas_.place_of(from), canvas_.place_of(to), shot);
    }
    const Cell end = canvas_.block_of(to);
    for (Cell block = canvas_.block_of(from); block != end;) {
      const Cell last = std::exchange(block, step_towards(block, end));
      const Cell first = std::min(last, block);
      const Cell second = std::max(last, block);
      const int way = first.row == second.row ? 0 : 2 + second.col - first.col;
      const std::size_t step = 4 * canvas_.index_of(first) + static_cast<std::size_t>(way);
      if (is_drawn_[step]) continue;
      is_drawn_[step] = true;
      add_step(canvas_.centre_of(last.row, last.col), canvas_.centre_of(block.row, block.col),
               shot);
    }
  }

  void add_step(Point from, Point to, std::size_t shot) {
    if (lines_.empty() || lines_.back().shot != shot || lines_.back().points.back() != from) {
      lines_.push_back({shot, {from}});
    }
    extend(lines_.back().points, to);
  }

  const Canvas& canvas_;
  std::vector<bool> is_drawn_;  // For each block, the step to the right and the three down.
  std::vector<Line> lines_;
};

/// Dots along an arc, so that a jump is not taken for a way along the cells beneath it.
void draw_jump(const Pen& pen, Point from, Point to, double dot) {
  const Point span{to.x - from.x, to.y - from.y};
  const double length = std::hypot(span.x, span.y);
  const int gaps = static_cast<int>(length / (2.2 * dot));
  for (int gap = 1; gap < gaps; ++gap) {
    const double gone = static_cast<double>(gap) / gaps;
    const double bow = gone * (1 - gone) * std::min(0.6, 18 * dot / length);
    const Point at{from.x + gone * span.x + bow * span.y, from.y + gone * span.y - bow * span.x};
    pen.disc(inks::kPaper, at, dot + 2);
    pen.disc(inks::kRoute, at, dot);
  }
}

void draw_jumps(Canvas& canvas, double dot) {
  std::set<Cell> entered;
  for (const Timeline::Jump& jump : canvas.timeline.jumps()) {
    if (jump.frame > canvas.frames.back() || !entered.insert(jump.from).second) continue;
    canvas.legend.insert(Icon::Jump);
    draw_jump(canvas.pen.during({canvas.shot_of(jump.frame)}), canvas.place_of(jump.from),
              canvas.place_of(jump.to), dot);
  }
}

}  // namespace

void draw_route(Canvas& canvas) {
  const RouteLines lines(canvas);
  const auto stroke = [&](Ink ink, double width) {
    for (const auto& line : lines.all())
      canvas.pen.during({line.shot}).line(ink, width, line.points);
  };
  // Its edges fall between pixels, or the joints of the stretches would show.
  const int rough_width = std::max(3, canvas.block / 5);
  const int width = rough_width + (rough_width + canvas.block) % 2;
  const int halo = 1 + canvas.block / 40;
  draw_jumps(canvas, std::max(3.0, 0.6 * width));
  stroke(inks::kPaper, width + 2 * halo);
  stroke(inks::kRoute, width);
  if (canvas.frames.back() != 0) canvas.legend.insert(Icon::Route);
}

}  // namespace waygrid::detail::drawing
