#include <cmath>

#include "render/canvas.hpp"

namespace waygrid::detail::drawing {
namespace {

/// The side of each mark of a kind that has so many. One that is too small for its icon is drawn as
/// a speck of plain colour.
int mark_size(const Canvas& canvas, std::size_t count) {
  constexpr std::size_t kFewMarks = 24;
  return std::max(canvas.block, count <= kFewMarks ? kFindableMark : 0);
}

/// Draws an icon on each cell, from the frame given with it on.
void draw_marks(Canvas& canvas, Icon icon, const std::vector<Timeline::Change>& marks) {
  const int size = mark_size(canvas, marks.size());
  std::vector<bool> is_marked(canvas.timeline.blocks.size());
  Layer specks(canvas);
  for (const auto& [cell, frame] : marks) {
    const Cell at = canvas.timeline.block_of(cell);
    if (is_marked[canvas.timeline.number_of(at)]) continue;
    is_marked[canvas.timeline.number_of(at)] = true;
    size < kSmallestIcon ? specks.fill(at, icon, look_of(icon).ink, canvas.shots(frame))
                         : canvas.icon(icon, canvas.shots(frame), canvas.centre_of(at), size);
  }
}

/// A key and its door change when the key is held.
void draw_puzzle_cell(Canvas& canvas, PuzzleCell puzzle, Point centre, double size) {
  Pose pose{.letter = puzzle.letter, .tint = ink_of(puzzle)};
  if (!has_letter(puzzle.kind)) pose.facing = kSteps[static_cast<std::size_t>(puzzle.kind) - 1];
  const bool changes = icon_of(puzzle, true) != icon_of(puzzle, false);
  const std::int64_t held_from =
      changes ? canvas.timeline.held_from(puzzle.letter) : Timeline::kNever;
  canvas.icon(icon_of(puzzle, false), canvas.shots(0, held_from), centre, size, pose);
  canvas.icon(icon_of(puzzle, true), canvas.shots(held_from), centre, size, pose);
}

/// One that shares its block with a mark or a number moves to the corner.
void draw_puzzle_cells(Canvas& canvas, const std::vector<bool>& is_marked) {
  const Timeline& timeline = canvas.timeline;
  const bool has_numbers = canvas.heat != nullptr && canvas.block >= kSmallestNumber;
  std::map<Icon, std::vector<Cell>> by_kind;
  timeline.for_each_block([&](Cell at, const TimelineBlock& block) {
    if (block.puzzle.kind != PuzzleCell::Kind::None)
      by_kind[icon_of(block.puzzle, false)].push_back(at);
  });
  for (const auto& [icon, blocks] : by_kind) {
    double size = mark_size(canvas, blocks.size());
    if (!canvas.is_detailed() && size == kFindableMark) size *= 1.5;  // For the letter to be read.
    Layer specks(canvas);
    for (const Cell at : blocks) {
      const PuzzleCell puzzle = timeline.block(at).puzzle;
      if (size < kSmallestIcon) {
        specks.fill(at, icon, ink_of(puzzle));
      } else if (has_numbers || is_marked[timeline.number_of(at)]) {
        draw_puzzle_cell(canvas, puzzle, canvas.centre_of(at) + size * Point{0.3, -0.3}, size / 2);
      } else {
        draw_puzzle_cell(canvas, puzzle, canvas.centre_of(at), size);
      }
    }
  }
}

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
  std::vector<bool> is_drawn(4 * timeline.blocks.size());
  for (std::int64_t move = 1; move <= timeline.last_frame(); ++move) {
    timeline.for_each_leg(move, [&](Cell from, Cell to) {
      if (from != to && !timeline.level.grid.contains(to)) {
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

/// A line, dotted where it jumps.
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

/// A slider's route runs over itself, so each stop says which move ended there.
void draw_stop_numbers(Canvas& canvas) {
  const Timeline& timeline = canvas.timeline;
  if (timeline.rules.walks() || canvas.block < kSmallestNumber) return;
  const bool skates = timeline.rules.skates();
  std::set<Cell> numbered;
  for (std::int64_t move = 1; move < timeline.last_frame(); ++move) {
    const Cell stop = timeline.runner(move);
    if (stop == timeline.runner(0) || stop == timeline.runner(move + 1) ||
        !numbered.insert(stop).second)
      continue;
    Point centre = canvas.place_of(stop);
    double size = canvas.block;
    if (timeline.block(timeline.block_of(stop)).puzzle.kind != PuzzleCell::Kind::None) {
      centre = centre + size * Point{-0.38, 0.38};
      size *= 0.7;
    }
    const Pen pen = canvas.pen(canvas.shots(move + 1));
    if (!skates) pen.disc(inks::kRoute, centre, 0.6 * size);
    pen.number(skates ? inks::kBlack : inks::kPaper, centre, 0.8 * size, std::to_string(move));
  }
}

void draw_runner(Canvas& canvas, std::int64_t frame) {
  const Timeline& timeline = canvas.timeline;
  const Shots shot = canvas.shots(frame, frame + 1);
  const Cell corner = timeline.runner(frame);
  const auto overhang = static_cast<std::int32_t>(timeline.rules.walk.size) - 1;
  const Point first = canvas.place_of(corner);
  const Point last = canvas.place_of({corner.row + overhang, corner.col + overhang});
  const Point place = 0.5 * (first + last);
  const int size = std::max(canvas.block + static_cast<int>(last.x - first.x), kFindableMark);
  const bool is_over = frame == timeline.last_frame();
  if (!timeline.level.grid.contains(corner)) {
    const Cell facing = kSteps[index_of(timeline.way_of(timeline.moves_made()))];
    canvas.icon(Icon::Arrowhead, shot, place, size, {.facing = facing});
  } else if (!is_over || timeline.ending() != Timeline::Ending::Loses) {
    const bool has_won = is_over && timeline.ending() == Timeline::Ending::Wins;
    canvas.icon(has_won ? Icon::Winner : Icon::Runner, shot, place, size);
  }
  if (is_over && timeline.fault()) {
    canvas.icon(Icon::Fault, shot, canvas.place_of(*timeline.fault()), mark_size(canvas, 1));
  }
}

}  // namespace

void draw_action(Canvas& canvas) {
  const Timeline& timeline = canvas.timeline;
  const Query& query = timeline.level.query;
  std::vector<bool> is_marked(timeline.blocks.size());
  const auto draw_cells = [&](Icon icon, const std::vector<Cell>& cells) {
    std::vector<Timeline::Change> marks;
    for (const Cell cell : cells) {
      marks.push_back({cell, 0});
      is_marked[timeline.number_under(cell)] = true;
    }
    draw_marks(canvas, icon, marks);
  };
  draw_cells(Icon::Avoided, query.avoid);
  draw_route(canvas);
  draw_marks(canvas, timeline.rules.skates() ? Icon::Ice : Icon::Broken, timeline.changes());
  draw_cells(Icon::Goal, query.goals);
  draw_cells(Icon::Fire, query.fires);
  draw_cells(Icon::Start, query.starts);
  draw_stop_numbers(canvas);
  if (Planes::of(timeline.level.grid).has_puzzle_cells()) draw_puzzle_cells(canvas, is_marked);
  if (timeline.stops().empty()) return;
  for (const std::int64_t frame : canvas.frames) draw_runner(canvas, frame);
}

}  // namespace waygrid::detail::drawing
