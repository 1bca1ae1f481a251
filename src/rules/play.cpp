#include "rules/play.hpp"

#include <fmt/format.h>

#include <utility>

#include "rules/rule_set.hpp"
#include "text/messages.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {

Play::Play(const Grid& grid, const Query& query, Cell start)
    : grid_(&grid),
      query_(&query),
      rules_(query.rules),
      state_{.runner = start,
             .marks = ZeroedArray<std::uint8_t>(static_cast<std::size_t>(grid.rows()) *
                                                static_cast<std::size_t>(grid.cols()))},
      fire_front_(query.fires) {
  for (const Cell goal : query.goals) state_.marks[index(goal)] |= kGoal;
  for (const Cell fire : query.fires) state_.marks[index(fire)] |= kAlight;
  pass_time(rules_.walk.wait);
  if (is_alight(start)) state_.loss = Failure::Burnt;
}

void Play::restart(Cell start) {
  for (const Cell cell : changed_) state_.marks[index(cell)] ^= kChanged;
  changed_.clear();
  moves_ = 0;
  state_ = {.runner = start, .marks = std::move(state_.marks)};
}

Failure Play::step(Direction way) {
  if (state_.loss != Failure::None) return state_.loss;
  if (state_.is_out) return Failure::AlreadyOut;
  return rules_.walks() ? walk(way) : slide(way);
}

bool Play::won() const {
  return state_.loss == Failure::None && (state_.is_out || is_goal(state_.runner));
}

Terrain Play::terrain(Cell cell) const {
  const Terrain original = grid_->at(cell);
  if (!is_changed(cell)) return original;
  return original == Terrain::Wall ? Terrain::Floor : Terrain::Wall;
}

Failure Play::walk(Direction way) {
  const Cell next = neighbour(state_.runner, way);
  if (!grid_->contains(next)) {
    if (!query_->to_edge) return Failure::OffTheMap;
    state_.is_out = true;
    ++moves_;
    return Failure::None;
  }

  const ToWalker ahead = traits_of(terrain(next)).walker;
  if (ahead == ToWalker::Blocks) return Failure::Blocked;
  if (ahead == ToWalker::Breakable && state_.walls_broken >= rules_.walk.breaks) {
    return rules_.walk.breaks == 0 ? Failure::Blocked : Failure::NoBreaksLeft;
  }

  state_.runner = next;
  ++moves_;
  if (ahead == ToWalker::Breakable) {
    if (is_alight(next)) return state_.loss = Failure::HotWall;
    change(next);
    ++state_.walls_broken;
  }
  pass_time(1);
  if (is_alight(state_.runner)) state_.loss = Failure::Burnt;
  return state_.loss;
}

void Play::pass_time(std::int64_t ticks) {
  while (!fire_front_.empty() && ticks >= rules_.walk.fire_every - state_.ticks_since_spread) {
    ticks -= rules_.walk.fire_every - std::exchange(state_.ticks_since_spread, 0);
    spread_fire();
  }
  if (!fire_front_.empty()) state_.ticks_since_spread += ticks;
}

void Play::spread_fire() {
  std::vector<Cell> lit;
  for (const Cell source : fire_front_) {
    if (traits_of(terrain(source)).fire == ToFire::TurnsHot) continue;  // It passes nothing on.
    for (const Direction way : kDirections) {
      const Cell cell = neighbour(source, way);
      if (!grid_->contains(cell) || is_alight(cell)) continue;
      if (rules_.walk.safe_goals && is_goal(cell)) continue;
      if (traits_of(terrain(cell)).fire == ToFire::Stops) continue;
      state_.marks[index(cell)] |= kAlight;
      lit.push_back(cell);
    }
  }
  fire_front_ = std::move(lit);
}

Failure Play::slide(Direction way) {
  Cell& runner = state_.runner;
  const Cell from = runner;
  while (!stops_a_slider(neighbour(runner, way))) {
    runner = neighbour(runner, way);
    const ToSlider underfoot = traits_of(terrain(runner)).slider;
    if (underfoot == ToSlider::Loses) state_.loss = Failure::Fell;
    if (underfoot != ToSlider::Ice || (rules_.slide.catch_goals && is_goal(runner))) break;
  }
  if (runner == from) {
    return grid_->contains(neighbour(from, way)) ? Failure::Blocked : Failure::OffTheMap;
  }
  ++moves_;
  if (rules_.skates()) change(from);
  return state_.loss;
}

bool Play::stops_a_slider(Cell cell) const {
  return !grid_->contains(cell) || traits_of(terrain(cell)).slider == ToSlider::Blocks;
}

void Play::change(Cell cell) {
  state_.marks[index(cell)] |= kChanged;
  changed_.push_back(cell);
}

std::size_t Play::index(Cell cell) const {
  return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(grid_->cols()) +
         static_cast<std::size_t>(cell.col);
}

std::string Play::explain(Failure failure, Direction way) const {
  const Cell ahead = neighbour(state_.runner, way);
  const std::string here = to_string(state_.runner);
  switch (failure) {
    case Failure::None:
      break;
    case Failure::OffTheMap:
      return fmt::format("the edge of the map blocks the way from {}", here);
    case Failure::Blocked:
      return fmt::format("{} at {} blocks the way",
                         is_changed(ahead) ? "grown ice" : name_of(terrain(ahead)),
                         to_string(ahead));
    case Failure::NoBreaksLeft:
      return fmt::format("a wall at {} blocks the way, and no breaks are left", to_string(ahead));
    case Failure::AlreadyOut:
      return "the runner has already left the map";
    case Failure::Burnt:
      if (moves_ == 0) return fmt::format("the start at {} burns before the first move", here);
      return fmt::format("the fire catches the runner at {}", here);
    case Failure::HotWall:
      return fmt::format("the runner breaks into the hot wall at {}", here);
    case Failure::Fell:
      return fmt::format("the runner falls into the pit at {}", here);
  }
  return {};
}

}  // namespace waygrid::detail
