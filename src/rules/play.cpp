#include "rules/play.hpp"

#include <fmt/format.h>

#include <utility>

#include "rules/query.hpp"
#include "text/messages.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {

Play::Play(const Grid& grid, const Query& query, Cell start)
    : grid_(&grid),
      query_(&query),
      marks_(static_cast<std::size_t>(grid.rows()) * static_cast<std::size_t>(grid.cols())),
      fire_front_(query.fires),
      runner_(start) {
  for (const Cell goal : query.goals) marks_[index(goal)] |= kGoal;
  for (const Cell fire : query.fires) marks_[index(fire)] |= kAlight;
  if (const auto* rules = std::get_if<Walk>(&query.rules)) {
    for (auto spreads = rules->wait / rules->fire_every; spreads > 0 && !fire_front_.empty();
         --spreads) {
      spread_fire(*rules);
    }
    ticks_since_spread_ = rules->wait % rules->fire_every;
  }
  if (is_alight(start)) loss_ = Failure::Burnt;
}

Failure Play::step(Direction way) {
  if (loss_ != Failure::None) return loss_;
  if (out_) return Failure::AlreadyOut;
  const auto* rules = std::get_if<Walk>(&query_->rules);
  return rules != nullptr ? walk(*rules, way) : slide(way);
}

bool Play::won() const { return loss_ == Failure::None && (out_ || is_goal(runner_)); }

Terrain Play::terrain(Cell cell) const {
  const Terrain original = grid_->at(cell);
  if (!is_changed(cell)) return original;
  return original == Terrain::Wall ? Terrain::Floor : Terrain::Wall;
}

Failure Play::walk(const Walk& rules, Direction way) {
  const Cell next = neighbour(runner_, way);
  if (!grid_->contains(next)) {
    if (!query_->to_edge) return Failure::OffTheMap;
    out_ = true;
    ++moves_;
    return Failure::None;
  }

  const bool breaks = terrain(next) == Terrain::Wall;
  if (!breaks && !is_standable(terrain(next))) return Failure::Blocked;
  if (breaks && static_cast<std::int64_t>(changed_.size()) >= rules.breaks) {
    return rules.breaks == 0 ? Failure::Blocked : Failure::NoBreaksLeft;
  }

  runner_ = next;
  ++moves_;
  if (breaks && is_alight(next)) return loss_ = Failure::HotWall;
  if (breaks) change(next);
  if (++ticks_since_spread_ == rules.fire_every) {
    ticks_since_spread_ = 0;
    spread_fire(rules);
  }
  if (is_alight(runner_)) loss_ = Failure::Burnt;
  return loss_;
}

void Play::spread_fire(const Walk& rules) {
  std::vector<Cell> lit;
  for (const Cell source : fire_front_) {
    if (terrain(source) == Terrain::Wall) continue;  // A hot wall passes nothing on.
    for (const Direction way : kDirections) {
      const Cell cell = neighbour(source, way);
      if (!grid_->contains(cell) || is_alight(cell)) continue;
      if (rules.safe_goals && is_goal(cell)) continue;
      if (terrain(cell) == Terrain::Bedrock || terrain(cell) == Terrain::Pit) continue;
      marks_[index(cell)] |= kAlight;
      lit.push_back(cell);
    }
  }
  fire_front_ = std::move(lit);
}

Failure Play::slide(Direction way) {
  const Cell from = runner_;
  const auto* rules = std::get_if<Slide>(&query_->rules);
  const bool goals_catch = rules != nullptr && rules->catch_goals;
  while (!stops_a_slider(neighbour(runner_, way))) {
    runner_ = neighbour(runner_, way);
    if (terrain(runner_) == Terrain::Pit) loss_ = Failure::Fell;
    if (terrain(runner_) != Terrain::Floor || (goals_catch && is_goal(runner_))) break;
  }
  if (runner_ == from) {
    return grid_->contains(neighbour(from, way)) ? Failure::Blocked : Failure::OffTheMap;
  }
  ++moves_;
  if (std::holds_alternative<Skate>(query_->rules)) change(from);
  return loss_;
}

bool Play::stops_a_slider(Cell cell) const {
  return !grid_->contains(cell) || terrain(cell) == Terrain::Wall ||
         terrain(cell) == Terrain::Bedrock;
}

void Play::change(Cell cell) {
  marks_[index(cell)] |= kChanged;
  changed_.push_back(cell);
}

std::size_t Play::index(Cell cell) const {
  return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(grid_->cols()) +
         static_cast<std::size_t>(cell.col);
}

std::string Play::explain(Failure failure, Direction way) const {
  const Cell ahead = neighbour(runner_, way);
  const std::string here = to_string(runner_);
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
