// A depth-first search looks for an order of the moves over open ground that the map allows.
#include "core/search/direct/direct.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/search/shared/fire_horizon.hpp"
#include "core/search/shared/goal_heuristic.hpp"
#include "core/search/shared/stretches.hpp"

namespace waygrid::detail {
namespace {

// Past these, the other engines are as quick.
constexpr std::size_t kMostTargets = 16;
constexpr std::int32_t kMostMoves = 30;  // In one direction.

/// The way to a target over open ground, and what that costs.
struct Course {
  Cell end;
  Stretches stretches;
  Cost cost;
};

// Of the nearest cells of its area, one that lies straight ahead if any does.
WAYGRID_INLINE inline Cell nearest_in(const GoalArea& area, Cell target, Cell start) {
  if (area.is_just_the_goal()) return target;
  const CellBox box = area.box_for({target, target});
  std::int32_t rows = box.rows_to(start);
  std::int32_t cols = box.cols_to(start);
  std::int32_t& shorter = rows < cols ? rows : cols;
  std::int32_t& longer = rows < cols ? cols : rows;
  longer = std::max(longer - std::max(area.slack - shorter, 0), 0);
  shorter = std::max(shorter - area.slack, 0);
  return {start.row + (box.first.row > start.row ? rows : -rows),
          start.col + (box.first.col > start.col ? cols : -cols)};
}

// Empty where a longer way with fewer turns might cost less.
WAYGRID_INLINE inline std::optional<Course> course_to(const RouteRequest& request,
                                                      const OpenGround<Cost>& ground, Cell target) {
  const Walk& walk = request.task.rules.walk;
  const Cell start = request.task.query.starts.front();
  const Cell end = nearest_in(request.area, target, start);
  const bool goes_diagonally = ground.saving != Cost{};
  Course course{end, stretches_between(start, end, goes_diagonally), ground.between(start, end)};
  if (walk.turn_cost == 0) return course;
  Stretches& stretches = course.stretches;
  const Direction heading = first_heading(walk);
  if (stretches[0].moves == 0 || (stretches[1].way == heading && stretches[1].moves != 0)) {
    std::swap(stretches[0], stretches[1]);
  }
  const bool bends = stretches[1].moves != 0;
  const bool swerves =
      stretches[0].moves != 0 && heading != kNoDirection && heading != stretches[0].way;
  const bool is_exact = request.area.is_just_the_goal();
  const bool is_sure = walk.diagonals == Diagonals::No ? !swerves || is_exact
                                                       : goes_diagonally && !(bends && swerves) &&
                                                             (is_exact || !(bends || swerves));
  course.cost += ground.turn * ((bends ? 1 : 0) + (swerves ? 1 : 0));
  return is_sure ? std::optional(course) : std::nullopt;
}

/// It keeps off every cell that does more than cost 1, and so need know little of the rules.
class PlainCells {
 public:
  PlainCells(const Task& task, const Tile* avoided)
      : planes_(task.planes),
        avoided_(avoided),
        has_puzzle_cells_(planes_.has_puzzle_cells()),
        is_bare_(avoided == nullptr && !has_puzzle_cells_ && !planes_.has_costs()),
        sides_needed_(open_sides_needed(task.rules.walk.diagonals)) {}

  /// A wall may be entered only with `may_break`.
  WAYGRID_INLINE bool lets(Cell from, Cell to, bool is_diagonal, bool may_break) const {
    if (!planes_.is_open(to) && !(may_break && planes_.is_wall(to))) return false;
    if (!is_bare_ && (is_avoided(to) || is_puzzle_cell(to) || planes_.cost_at(to) != 1))
      return false;
    return !is_diagonal ||
           count_side({from.row, to.col}) + count_side({to.row, from.col}) >= sides_needed_;
  }

  bool is_puzzle_cell(Cell cell) const { return has_puzzle_cells_ && planes_.is_puzzle_cell(cell); }

 private:
  bool is_avoided(Cell cell) const {
    return avoided_ != nullptr && (avoided_[planes_.tiling().tile_of(cell)] & bit_of(cell)) != 0;
  }
  int count_side(Cell cell) const { return planes_.is_open(cell) && !is_puzzle_cell(cell) ? 1 : 0; }

  const Planes& planes_;
  const Tile* const avoided_;
  const bool has_puzzle_cells_;
  const bool is_bare_;
  const int sides_needed_;
};

/// Gives a bit for each move, from the highest down, which is set for one of the second stretch.
WAYGRID_FLATTEN std::optional<std::uint64_t> order_moves(const RouteRequest& request,
                                                         const PlainCells& cells,
                                                         const Stretches& stretches) {
  const Planes& planes = request.task.planes;
  const auto [first, second] = stretches;
  const Cell first_step = kSteps[index_of(first.way)];
  const Cell second_step = kSteps[index_of(second.way)];
  const bool has_turns = request.task.rules.walk.turn_cost != 0;
  const bool must_keep_on = first_heading(request.task.rules.walk) == first.way;
  const bool has_breaks = request.breaks != 0;

  // By the moves made of the first stretch, a bit for the moves made of the second.
  std::array<std::uint32_t, kMostMoves + 2> dead_ends{};
  Cell cell = request.task.query.starts.front();
  std::int64_t breaks_left = request.breaks;
  std::uint64_t order = 0;
  std::int32_t firsts = 0;
  std::int32_t seconds = 0;
  const auto walls_here = [&] { return static_cast<int>(has_breaks && planes.is_wall(cell)); };
  const auto tries = [&](Cell step, bool diagonal, std::int32_t row, std::int32_t bit) {
    const Cell next{cell.row + step.row, cell.col + step.col};
    if ((dead_ends[static_cast<std::size_t>(row)] >> bit & 1U) != 0 ||
        !cells.lets(cell, next, diagonal, breaks_left != 0)) {
      return false;
    }
    cell = next;
    breaks_left -= walls_here();
    return true;
  };
  for (std::int32_t retreats_left = first.moves + second.moves;
       firsts != first.moves || seconds != second.moves;) {
    // Where turns cost there is just one, so neither stretch may be broken off.
    const bool in_first = has_turns && (firsts != 0 || must_keep_on) && firsts != first.moves;
    const bool in_second = has_turns && seconds != 0 && seconds != second.moves;
    if (firsts != first.moves && !in_second &&
        tries(first_step, is_diagonal(first.way), firsts + 1, seconds)) {
      ++firsts;
      order <<= 1U;
    } else if (seconds != second.moves && !in_first &&
               tries(second_step, is_diagonal(second.way), firsts, seconds + 1)) {
      ++seconds;
      order = order << 1U | 1U;
    } else {
      if (firsts + seconds == 0 || retreats_left-- == 0) return std::nullopt;
      dead_ends[static_cast<std::size_t>(firsts)] |= 1U << seconds;
      breaks_left += walls_here();
      const auto last = static_cast<std::int32_t>(order & 1U);
      cell = neighbour(cell, opposite(stretches[order & 1U].way));
      seconds -= last;
      firsts -= 1 - last;
      order >>= 1U;
    }
  }
  return order;
}

// Whether a route that costs so much is sure to be a best one that wins, if it can be walked.
bool would_do(const RouteRequest& request, const OpenGround<Cost>& ground, Cost cost) {
  const Task& task = request.task;
  if (task.query.limit && cost > Cost{*task.query.limit}) return false;
  if (!task.query.fires.empty() && cost > Cost{fire_horizon(task)}) return false;
  if (!task.planes.has_puzzle_cells()) return true;
  const Cell start = task.query.starts.front();
  for (const auto& [letter, portals] : task.planes.puzzle().portals()) {
    for (const Cell portal : portals) {
      if (ground.between(start, portal) <= cost) return false;
    }
  }
  return !task.planes.is_puzzle_cell(start) && (request.only_nears || !task.query.need_keys);
}

}  // namespace

RouteAnswer direct_route(RouteRequest& request, AvoidedPlaces& avoided) {
  const Task& task = request.task;
  const Query& query = task.query;
  if (query.starts.size() != 1 || request.targets.size() > kMostTargets) return {};
  const Cell start = query.starts.front();
  const OpenGround<Cost> ground = open_ground_of(task.rules.walk);
  std::optional<Course> best = course_to(request, ground, request.targets.front());
  for (const Cell target : request.targets.subspan(1)) {
    const std::optional<Course> other = course_to(request, ground, target);
    if (!best || !other) return {};
    if (other->cost == best->cost ? other->end < best->end : other->cost < best->cost) best = other;
  }
  if (!best) return {};
  const auto& [end, stretches, cost] = *best;
  if (std::max(stretches[0].moves, stretches[1].moves) > kMostMoves ||
      !would_do(request, ground, cost)) {
    return {};
  }
  CellBox covered = CellBox::around(std::array{start, end});
  const auto overhang = static_cast<std::int32_t>(task.rules.walk.size) - 1;
  covered.last = {covered.last.row + overhang, covered.last.col + overhang};
  const bool may_meet_avoided = covered.contains_any(query.avoid);
  if (may_meet_avoided) avoided.assign(task);
  const std::optional<std::uint64_t> order =
      order_moves(request, {task, may_meet_avoided ? avoided.set.plane() : nullptr}, stretches);
  if (!order) return {};
  if (!request.wants_route && request.breaks <= task.rules.walk.breaks)
    return {SearchEnd::Found, cost};
  const auto moves =
      static_cast<std::size_t>(std::int64_t{stretches[0].moves} + stretches[1].moves);
  const std::array choices{letter_of(stretches[0].way), letter_of(stretches[1].way)};
  std::string letters(moves, '\0');
  for (std::size_t move = 0; move < moves; ++move) {
    letters[move] = choices[*order >> (moves - 1 - move) & 1U];
  }
  return request.found(start, end, std::move(letters), cost);
}

}  // namespace waygrid::detail
