#include <algorithm>
#include <map>
#include <utility>

#include "render/canvas.hpp"
#include "world/direction.hpp"

namespace waygrid::detail::drawing {
namespace {

// While there are few of a kind, they are drawn large enough to find, whatever the scale.
constexpr std::size_t kFewMarks = 24;
constexpr int kFindableMark = 20;

/// The middle of a cell's block, or a point in the margin for a cell just off the map.
Point place_of(const Canvas& canvas, Cell cell) {
  const Grid& grid = canvas.timeline.level().grid;
  const Cell on_map{std::clamp(cell.row, 0, grid.rows() - 1),
                    std::clamp(cell.col, 0, grid.cols() - 1)};
  const Point centre =
      canvas.centre_of(on_map.row / canvas.timeline.scale(), on_map.col / canvas.timeline.scale());
  const double reach = 0.5 * canvas.block + 0.3 * std::max(canvas.block, kFindableMark);
  return {centre.x + reach * (cell.col - on_map.col), centre.y + reach * (cell.row - on_map.row)};
}

/// Adds a point to a line, in place of the last one if the line only goes on straight through it.
void extend(std::vector<Point>& line, Point next) {
  const Point last = line.back();

  if (line.size() > 1) {
    const Point before = line[line.size() - 2];
    if ((last.x - before.x) * (next.x - last.x) + (last.y - before.y) * (next.y - last.y) > 0) {
      line.pop_back();
    }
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

  explicit RouteLines(const Canvas& canvas)
      : canvas_(canvas), is_drawn_(2 * index_of_block({canvas.timeline.rows(), 0})) {
    std::int64_t move = 1;
    for (std::size_t shot = 0; shot < canvas.frames.size(); ++shot) {
      for (; move <= canvas.frames[shot]; ++move) add_move(move, shot);
    }
  }

  const std::vector<Line>& all() const { return lines_; }

 private:
  std::size_t index_of_block(Cell block) const {
    return static_cast<std::size_t>(std::int64_t{block.row} * canvas_.timeline.cols() + block.col);
  }

  void add_move(std::int64_t move, std::size_t shot) {
    const Timeline& timeline = canvas_.timeline;
    const Cell from = timeline.runner(move - 1);
    const Cell to = timeline.runner(move);
    if (from == to) return;
    if (!timeline.level().grid.contains(to)) {
      return add_step(place_of(canvas_, from), place_of(canvas_, to), shot);
    }
    const Direction way = *direction_of(timeline.letters()[static_cast<std::size_t>(move - 1)]);
    const Cell end{to.row / timeline.scale(), to.col / timeline.scale()};
    for (Cell block{from.row / timeline.scale(), from.col / timeline.scale()}; block != end;) {
      const Cell last = std::exchange(block, neighbour(block, way));
      const std::size_t step =
          2 * index_of_block(std::min(last, block)) + (is_vertical(way) ? 1 : 0);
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
  std::vector<bool> is_drawn_;  // For each block, the steps to the right and down.
  std::vector<Line> lines_;
};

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
  stroke(inks::kPaper, width + 2 * halo);
  stroke(inks::kRoute, width);
  if (canvas.frames.back() != 0) canvas.legend.insert(Icon::Route);
}

/// Draws an icon on each cell, from the frame given with it on.
void draw_marks(Canvas& canvas, Icon icon, const std::vector<Timeline::Change>& marks) {
  const bool are_few = marks.size() <= kFewMarks;
  const int size = std::max(canvas.block, are_few ? kFindableMark : 0);
  std::vector<bool> is_marked(
      static_cast<std::size_t>(canvas.timeline.rows() * canvas.timeline.cols()));
  std::map<std::size_t, std::vector<Box>> specks;
  for (const Timeline::Change& mark : marks) {
    const std::int32_t row = mark.cell.row / canvas.timeline.scale();
    const std::int32_t col = mark.cell.col / canvas.timeline.scale();
    const auto at = static_cast<std::size_t>(std::int64_t{row} * canvas.timeline.cols() + col);
    if (mark.frame > canvas.frames.back() || is_marked[at]) continue;
    is_marked[at] = true;
    canvas.legend.insert(icon);
    const std::size_t shot = canvas.shot_of(mark.frame);
    if (size >= kSmallestIcon) {
      draw_icon(canvas.pen.during({shot}), icon, canvas.centre_of(row, col), size);
    } else {
      specks[shot].push_back(canvas.box_of(row, col));
    }
  }
  for (auto& [shot, boxes] : specks)
    canvas.pen.during({shot}).boxes(ink_of(icon), std::move(boxes));
}

void draw_marks(Canvas& canvas, Icon icon, const std::vector<Cell>& cells) {
  std::vector<Timeline::Change> marks;
  marks.reserve(cells.size());
  for (const Cell cell : cells) marks.push_back({cell, 0});
  draw_marks(canvas, icon, marks);
}

/// A slider's route runs over itself, so each stop says which move ended there.
void draw_stop_numbers(const Canvas& canvas) {
  const Timeline& timeline = canvas.timeline;
  if (timeline.rules().walks() || canvas.block < kSmallestNumber) {
    return;
  }
  std::set<Cell> numbered{timeline.runner(0)};
  for (std::int64_t move = 1; move < canvas.frames.back(); ++move) {
    const Cell stop = timeline.runner(move);
    if (timeline.runner(move + 1) == stop || !numbered.insert(stop).second) continue;
    const Pen pen = canvas.pen.during({canvas.shot_of(move + 1)});
    const Point centre = place_of(canvas, stop);
    if (!timeline.rules().skates()) pen.disc(inks::kRoute, centre, 0.6 * canvas.block);
    draw_number(pen, timeline.rules().skates() ? inks::kBlack : inks::kPaper, centre,
                0.8 * canvas.block, move);
  }
}

void draw_arrowhead(const Pen& pen, Point from, Point to, double size) {
  const auto sign = [](double step) { return step == 0 ? 0.0 : step > 0 ? 1.0 : -1.0; };
  const Point ahead{0.3 * size * sign(to.x - from.x), 0.3 * size * sign(to.y - from.y)};
  const Point base{to.x - ahead.x / 3, to.y - ahead.y / 3};
  pen.polygon(inks::kRoute, {{to.x + ahead.x, to.y + ahead.y},
                             {base.x + ahead.y, base.y + ahead.x},
                             {base.x - ahead.y, base.y - ahead.x}});
}

void draw_runner(Canvas& canvas, std::size_t shot) {
  const Timeline& timeline = canvas.timeline;
  const std::int64_t frame = canvas.frames[shot];
  const Pen pen = canvas.pen.during({shot, shot});
  const Point place = place_of(canvas, timeline.runner(frame));
  const int size = std::max(canvas.block, kFindableMark);
  const bool is_over = frame == timeline.last_frame();
  if (!timeline.level().grid.contains(timeline.runner(frame))) {
    draw_arrowhead(pen, place_of(canvas, timeline.runner(frame - 1)), place, size);
  } else if (is_over && timeline.ending() == Timeline::Ending::Wins) {
    pen.disc(inks::kRoute, place, size);
    pen.disc(inks::kPaper, place, 0.82 * size);
    draw_icon(pen, Icon::Goal, place, 0.86 * size);
  } else if (!is_over || timeline.ending() != Timeline::Ending::Loses) {
    draw_icon(pen, Icon::Runner, place, size);
    canvas.legend.insert(Icon::Runner);
  }
  if (is_over && timeline.fault()) {
    draw_icon(pen, Icon::Fault, place_of(canvas, *timeline.fault()), size);
    canvas.legend.insert(Icon::Fault);
  }
}

}  // namespace

void draw_action(Canvas& canvas) {
  const Timeline& timeline = canvas.timeline;
  const Query& query = timeline.level().query;
  const bool has_runner = !timeline.stops().empty();
  draw_marks(canvas, Icon::Fire, query.fires);
  if (has_runner) draw_route(canvas);
  draw_marks(canvas, timeline.rules().skates() ? Icon::Ice : Icon::Broken, timeline.changes());
  draw_marks(canvas, Icon::Goal, query.goals);
  draw_marks(canvas, Icon::Start, query.starts);
  if (!has_runner) return;
  draw_stop_numbers(canvas);
  for (std::size_t shot = 0; shot < canvas.frames.size(); ++shot) draw_runner(canvas, shot);
}

}  // namespace waygrid::detail::drawing
