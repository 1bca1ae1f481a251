#include "core/search/tiles/enclosure.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/ranges.hpp"
#include "core/search/tiles/thresholds.hpp"

namespace waygrid::detail {
namespace {

class WallFollower {
 public:
  WallFollower(const Planes& planes, bool may_break, std::int64_t steps)
      : planes_(planes), may_break_(may_break), steps_left_(steps) {}

  bool is_out_of_steps() const { return steps_left_ <= 0; }

  bool can_enter(Cell cell) const {
    return planes_.is_open(cell) || (may_break_ && planes_.is_wall(cell));
  }

  // The line has one corner, where it turns right. A side of the map that it runs along is then on
  // its left, so a wall that is joined to that side is not followed all round the map.
  bool are_parted(Cell from, Cell to) {
    for (Cell at = from; at != to && --steps_left_ > 0;) {
      const Cell corner =
          (at.row < to.row) == (at.col < to.col) ? Cell{at.row, to.col} : Cell{to.row, at.col};
      const Cell aim = corner != at ? corner : to;
      const Direction way = direction_along(at.col == aim.col, at < aim);
      const std::optional<Cell> next =
          can_step(at, way) ? neighbour(at, way) : go_round(at, way, corner, to);
      if (!next) return !is_out_of_steps();
      at = *next;
    }
    return false;
  }

 private:
  static Direction turned(Direction way, bool clockwise) {
    constexpr std::array<Direction, 4> kClockwise{Direction::Right, Direction::Left, Direction::Up,
                                                  Direction::Down};
    return clockwise ? kClockwise[index_of(way)] : opposite(kClockwise[index_of(way)]);
  }

  bool can_step(Cell from, Direction way) const {
    const Cell to = neighbour(from, way);
    return planes_.is_open(to) || (may_break_ && planes_.is_wall(to) && planes_.is_open(from));
  }

  // Keeps the wall on its left, and gives the first cell that it meets further along the line.
  std::optional<Cell> go_round(Cell from, Direction blocked, Cell corner, Cell to) {
    Cell at = from;
    for (Direction way = turned(blocked, true); at != from || way != blocked;) {
      if (!can_step(at, way)) {
        way = turned(way, true);
        continue;
      }
      if (--steps_left_ <= 0) break;
      countdown_.spend();
      at = neighbour(at, way);
      way = turned(way, false);
      const bool is_on_line = (at.col == corner.col || at.row == corner.row) &&
                              manhattan(from, at) + manhattan(at, to) == manhattan(from, to);
      if (is_on_line && at != from) return at;
    }
    return std::nullopt;
  }

  const Planes& planes_;
  const bool may_break_;
  std::int64_t steps_left_;
  InterruptCountdown countdown_;
};

// Neighbours on the rim are joined if both are floor, so the first of them stands for all.
std::vector<Cell> exits(const Planes& planes, const WallFollower& follower) {
  const Cell last{planes.tiling().rows() - 1, planes.tiling().cols() - 1};
  std::vector<Cell> cells;
  const auto add_side = [&](Cell at, Direction way, std::int32_t more) {
    for (bool follows_floor = false; more >= 0; --more, at = neighbour(at, way)) {
      if (!follows_floor && follower.can_enter(at)) cells.push_back(at);
      follows_floor = planes.is_open(at);
    }
  };
  add_side({0, 0}, Direction::Right, last.col);
  add_side({0, 0}, Direction::Down, last.row);
  add_side(last, Direction::Left, last.col);
  add_side(last, Direction::Up, last.row);
  return cells;
}

}  // namespace

EnclosureCheck::EnclosureCheck(const Planes& planes, const Query& query, bool may_break,
                               Strategies& strategies)
    : planes_(planes),
      query_(query),
      strategies_(strategies),
      may_break_(may_break),
      due_at_(thresholds::long_search(planes.tiling())) {
  if (!query.goals.empty() && !query.starts.empty()) {
    due_at_ = std::min(due_at_, thresholds::enclosure_due_at(
                                    manhattan(query.starts.front(), query.goals.front())));
  }
  due_at_ = strategies.due_at(Strategy::Enclosure, due_at_);
  review_at_ = std::min(due_at_, kWorkBetweenInterrupts);
}

bool EnclosureCheck::review(std::int64_t work) {
  // A visit to a tile is about half a unit.
  heed_interrupt(kWorkBetweenInterrupts / 2);
  const bool is_enclosed = request_ != nullptr
                               ? request_->spend(kWorkBetweenInterrupts / 2).has_value()
                               : work >= due_at_ && strategies_.takes(Strategy::Enclosure) &&
                                     strategies_.ended(Strategy::Enclosure, try_now());
  review_at_ = std::min(due_at_, work + kWorkBetweenInterrupts);
  return is_enclosed;
}

bool EnclosureCheck::try_now() {
  // Many short searches get as far as the first try, so that one is kept slight.
  const std::int64_t long_search = thresholds::long_search(planes_.tiling());
  const std::int64_t steps = due_at_ < long_search ? due_at_ : due_at_ - long_search * 3 / 4;
  WallFollower follower(
      planes_, may_break_,
      strategies_.choose<std::int64_t>(Strategy::Enclosure, steps, 0, kUnlimited));
  const std::vector<Cell> rim = query_.to_edge ? exits(planes_, follower) : std::vector<Cell>{};
  const std::vector<Cell>& goals = query_.to_edge ? rim : query_.goals;
  const bool is_enclosed = all_of(goals, [&](Cell goal) {
    return all_of(query_.starts, [&](Cell start) { return follower.are_parted(goal, start); });
  });
  constexpr std::int64_t kSpacing = thresholds::kEnclosureSpacing;
  due_at_ *= kSpacing;
  if (!follower.is_out_of_steps() || due_at_ > kSpacing * kSpacing * long_search) cancel();
  return is_enclosed;
}

}  // namespace waygrid::detail
