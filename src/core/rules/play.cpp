#include "core/rules/play.hpp"

#include <algorithm>
#include <utility>

#include "core/ranges.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {

Play::Play(const Grid& grid, const Query& query, Cell start, IceRuns* runs)
    : grid_(&grid),
      puzzle_(&Planes::of(grid).puzzle()),
      query_(&query),
      runs_(runs),
      rules_(query.rules),
      viewpoint_(query),
      fire_front_(query.fires),
      newly_lit_(query.fires) {
  state_.marks = Marks(index({grid.rows(), 0}));
  for (const Cell cell : query.avoid) state_.marks[index(cell)] = kAvoided;
  for (const Cell cell : query.starts) state_.marks[index(cell)] = 0;
  for (const Cell goal : query.goals) {
    state_.marks[index(goal)] =
        rules_.walk.within != 0 && has(goal, kAvoided) ? kGoal | kAvoided : kGoal;
  }
  for (const Cell fire : query.fires) state_.marks[index(fire)] |= kAlight;
  restart(start);
  if (!fire_front_.empty()) state_.time_to_spread = {rules_.walk.fire_every};
  pass_time({rules_.walk.wait});
  if (is_alight(start)) state_.loss = Failure::Burnt;
}

void Play::restart(Cell start, LetterSet more_keys) {
  for (const Cell cell : changed_) state_.marks[index(cell)] ^= kChanged;
  changed_.clear();
  legs_.clear();
  moves_ = 0;
  cost_ = {};
  state_ = {.runner = start,
            .keys = with_key_at(start, letter_set_of(query_->holding) | more_keys),
            .heading = first_heading(rules_.walk),
            .cost_left = {query_->limit.value_or(0)},
            .marks = std::move(state_.marks)};
}

Failure Play::step(Direction way) {
  if (state_.loss != Failure::None) return state_.loss;
  if (state_.is_out) return Failure::AlreadyOut;
  if (is_diagonal(way) && rules_.walk.diagonals == Diagonals::No) return Failure::NoDiagonals;
  return rules_.walks() ? walk(way) : slide(way);
}

bool Play::won() const {
  return state_.loss == Failure::None && has_arrived() && missing_keys() == 0;
}

bool Play::has_arrived() const {
  const GoalArea area(rules_.walk);
  if (area.is_just_the_goal()) return state_.is_out || is_goal(state_.runner);
  return any_of(query_->goals, [&](Cell goal) { return area.holds(goal, state_.runner); });
}

LetterSet Play::missing_keys() const {
  return query_->need_keys ? puzzle_->keys() & ~state_.keys : 0;
}

Terrain Play::terrain(Cell cell) const {
  const Terrain original = seen_at(cell).terrain;
  if (!is_changed(cell)) return original;
  return original == Terrain::Wall ? Terrain::Floor : Terrain::Wall;
}

Failure Play::obstacle(Cell from, Direction way, LetterSet keys) const {
  const Cell next = neighbour(from, way);
  if (!lets_through(puzzle_->at(from), way)) return Failure::OneWay;
  if (!grid_->contains(next))
    return query_->to_edge && !is_diagonal(way) ? Failure::None : Failure::OffTheMap;
  const PuzzleCell ahead = puzzle_->at(next);
  if (covers_avoided(next) || has(puzzle_->landing_of(next), kAvoided)) return Failure::Avoided;
  if (!lets_through(ahead, way)) return Failure::OneWay;
  if (is_locked(next, keys)) return Failure::Locked;

  const TerrainTraits& traits = traits_of(terrain(next));
  if (!rules_.walks()) return traits.slider == ToSlider::Blocks ? Failure::Blocked : Failure::None;
  if (traits.walker == ToWalker::Blocks) return Failure::Blocked;
  if (traits.walker == ToWalker::Breakable && state_.walls_broken >= rules_.walk.breaks) {
    return rules_.walk.breaks == 0 ? Failure::Blocked : Failure::NoBreaksLeft;
  }
  if (!is_diagonal(way)) return Failure::None;
  const auto count_open = [&](Cell side) {
    return is_standable(terrain(side)) && !is_locked(side, keys) ? 1 : 0;
  };
  const int open_sides = count_open({from.row, next.col}) + count_open({next.row, from.col});
  return open_sides < open_sides_needed(rules_.walk.diagonals) ? Failure::CutsCorner
                                                               : Failure::None;
}

bool Play::is_locked(Cell cell, LetterSet keys) const {
  const PuzzleCell door = puzzle_->at(cell);
  return door.kind == PuzzleKind::Door && (keys & set_of(door.letter)) == 0;
}

bool Play::covers_avoided(Cell place) const {
  bool covers = false;
  for_each_cell(viewpoint_.size(), viewpoint_.size(), [&](Cell within) {
    const Cell cell{place.row + within.row, place.col + within.col};
    covers |= grid_->contains(cell) && has(cell, kAvoided);
  });
  const std::vector<Cell>& starts = query_->starts;
  return covers && (viewpoint_.size() == 1 || std::count(starts.begin(), starts.end(), place) == 0);
}

Failure Play::walk(Direction way) {
  if (const Failure failure = obstacle(state_.runner, way, state_.keys); failure != Failure::None) {
    return failure;
  }
  const Cell next = neighbour(state_.runner, way);
  Cost price = price_of(rules_.walk, is_diagonal(way));
  if (grid_->contains(next)) price = price * seen_at(next).cost;
  if (state_.heading != kNoDirection && state_.heading != way) price += {rules_.walk.turn_cost};
  if (!pay(price)) return Failure::PastLimit;
  if (rules_.walk.turn_cost != 0) state_.heading = way;
  legs_ = {state_.runner, next};
  if (!grid_->contains(next)) {
    state_.is_out = true;
    return Failure::None;
  }

  state_.runner = puzzle_->landing_of(next);
  state_.keys = with_key_at(next, state_.keys);
  if (state_.runner != next) legs_.insert(legs_.end(), 2, state_.runner);
  if (traits_of(terrain(next)).walker == ToWalker::Breakable) {
    if (is_alight(next)) return state_.loss = Failure::HotWall;
    change(next);
    ++state_.walls_broken;
  }
  pass_time(price);
  if (!is_alight(next) && !is_alight(state_.runner)) return Failure::None;
  if (is_alight(next)) state_.runner = next;
  return state_.loss = Failure::Burnt;
}

Failure Play::slide(Direction way) {
  Cell runner = state_.runner;
  LetterSet keys = state_.keys;
  if (const Failure failure = obstacle(runner, way, keys); failure != Failure::None) return failure;
  std::vector<Cell> legs{runner};
  ToSlider underfoot = ToSlider::Ice;
  for (cells_slid_ = 0; underfoot == ToSlider::Ice && obstacle(runner, way, keys) == Failure::None;
       ++cells_slid_) {
    const Cell next = neighbour(runner, way);
    runner = puzzle_->landing_of(next);
    keys = with_key_at(runner, keys);
    if (runner != next) legs.insert(legs.end(), {next, runner});
    if (legs.size() > 2 * kMostLegs) return Failure::Endless;
    underfoot = traits_of(terrain(runner)).slider;
    if (rules_.slide.catch_goals && is_goal(runner)) break;
    if (runs_ != nullptr) runner = past_plain_ice(runner, way);
  }
  if (!pay({1})) return Failure::PastLimit;
  legs.push_back(runner);
  legs_ = std::move(legs);
  if (rules_.skates()) change(state_.runner);
  state_.runner = runner;
  state_.keys = keys;
  if (underfoot == ToSlider::Loses) state_.loss = Failure::Fell;
  return state_.loss;
}

Cell Play::past_plain_ice(Cell from, Direction way) const {
  const auto is_plain = [this](Cell cell) {
    return grid_->contains(cell) && grid_->at(cell) == Terrain::Floor && !has(cell, kAvoided) &&
           puzzle_->at(cell) == PuzzleCell{} && !(rules_.slide.catch_goals && is_goal(cell));
  };
  if (!is_plain(from)) return from;
  Cell end = runs_->end_of(from, way, is_plain);
  if (manhattan(from, end) < std::ssize(changed_)) return from;  // A cell at a time is less work.
  for (const Cell ice : changed_) {
    const bool is_in_line = is_vertical(way) ? ice.col == from.col : ice.row == from.row;
    if (is_in_line && std::min(from, end) <= ice && ice <= std::max(from, end)) {
      end = neighbour(ice, opposite(way));
    }
  }
  return end;
}

bool Play::pay(Cost price) {
  if (query_->limit && price > state_.cost_left) return false;
  require_exact_as_double(cost_ + price);
  if (query_->limit) state_.cost_left -= price;
  cost_ += price;
  ++moves_;
  newly_lit_.clear();
  return true;
}

void Play::pass_time(Cost ticks) {
  Cost& time_left = state_.time_to_spread;
  time_left -= ticks;
  while (!fire_front_.empty() && time_left <= Cost{}) {
    spread_fire();
    time_left += {rules_.walk.fire_every};
  }
  if (fire_front_.empty()) time_left = {};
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
  newly_lit_.insert(newly_lit_.end(), lit.begin(), lit.end());
  fire_front_ = std::move(lit);
}

LetterSet Play::with_key_at(Cell cell, LetterSet keys) const {
  const PuzzleCell here = puzzle_->at(cell);
  return here.kind == PuzzleKind::Key ? keys | set_of(here.letter) : keys;
}

void Play::change(Cell cell) {
  state_.marks[index(cell)] |= kChanged;
  changed_.push_back(cell);
}

std::size_t Play::index(Cell cell) const {
  return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(grid_->cols()) +
         static_cast<std::size_t>(cell.col);
}

}  // namespace waygrid::detail
