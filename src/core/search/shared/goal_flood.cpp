#include "core/search/shared/goal_flood.hpp"

#include "core/ranges.hpp"
#include "core/search/shared/bits.hpp"

namespace waygrid::detail {

void GoalFlood::begin(const Task& task, const Movement& movement, std::span<const Cell> goals) {
  task_ = &task;
  movement_ = &movement;
  breaks_left_ = task.rules.walk.breaks;
  forget();
  reached_.assign(task.grid, {});
  offers_.clear();
  walls_.clear();
  for (const Cell goal : goals) {
    const TileId tile = task.planes.tiling().tile_of(goal);
    const bool is_wall = breaks_left_ != 0 && task.planes.is_wall(goal);
    if (is_wall || (passable_in(tile) & bit_of(goal)) != 0) offers_.push_back({tile, bit_of(goal)});
  }
}

GoalFlood::State GoalFlood::advance(std::int64_t visits) {
  const std::vector<Cell>& starts = task_->query.starts;
  if (task_->query.to_edge) return State::Open;
  for (; visits > 0; --visits) {
    if (offers_.empty() && breaks_left_-- > 0) offers_.swap(walls_);
    if (offers_.empty()) {
      const auto is_met = [this](Cell start) { return has_met(start); };
      if (any_of(starts, is_met)) return State::Open;
      knows_a_room_ = task_->rules.walk.breaks == 0;  // With breaks, its outskirts can be reached.
      return State::ShutIn;
    }
    const Offer next = offers_.back();
    offers_.pop_back();
    visit(next);
  }
  return reached_.contains(starts.front()) ? State::Open : State::Spreading;
}

// A runner may leave a door that is locked for good.
bool GoalFlood::has_met(Cell start) const {
  return reached_.contains(start) || movement_->is_locked(start, kEveryKey);
}

Tile GoalFlood::passable_in(TileId tile) const {
  const Planes& planes = task_->planes;
  Tile cells = planes.open()[tile];
  if (movement_->avoided() != nullptr) cells &= ~movement_->avoided()[tile];
  if (!planes.has_puzzle_cells()) return cells;
  for_each_cell_of(planes.tiling(), tile, planes.puzzle_cells()[tile], [&](Cell cell) {
    if (movement_->is_locked(cell, kEveryKey)) cells &= ~bit_of(cell);
  });
  return cells;
}

void GoalFlood::visit(Offer offer) {
  const Planes& planes = task_->planes;
  Tile cells = offer.cells & ~reached_.plane()[offer.tile];
  if (cells == 0) return;
  const Tile room = passable_in(offer.tile);
  for (Tile before = 0; before != cells;) {
    before = cells;
    for_each_heading([&](auto way) { cells = run<way>(cells, room); });
  }
  cells = reached_.insert(offer.tile, cells);
  for_each_heading([&](auto way) { step<way>(offer.tile, cells); });
  if (!planes.has_puzzle_cells()) return;
  for_each_cell_of(planes.tiling(), offer.tile, cells & planes.puzzle_cells()[offer.tile],
                   [&](Cell cell) {
                     const Cell other = planes.puzzle().landing_of(cell);
                     this->offer(planes.tiling().tile_of(other), bit_of(other));
                   });
}

// A diagonal move is two straight ones by way of a side cell. It matters only where that cell lets
// the move pass, but could not be entered.
template <Direction Way>
void GoalFlood::step(TileId tile, Tile cells) {
  const Tiling& tiling = task_->planes.tiling();
  const Diagonals rule = task_->rules.walk.diagonals;
  for (const Offer ahead :
       {Offer{tile, moved<Way>(cells)}, Offer{tiling.beside(tile, Way), crossed<Way>(cells)}}) {
    offer(ahead.tile, ahead.cells);
    Tile sides = rule == Diagonals::Always ? ahead.cells & ~passable_in(ahead.tile) : 0;
    if (rule != Diagonals::No && movement_->avoided() != nullptr) {
      sides |= ahead.cells & movement_->avoided()[ahead.tile];
    }
    if (sides == 0) continue;
    for_each_heading([&](auto turn) {
      if (is_vertical(turn) == is_vertical(Way)) return;
      offer(ahead.tile, moved<turn>(sides));
      offer(tiling.beside(ahead.tile, turn), crossed<turn>(sides));
    });
  }
}

void GoalFlood::offer(TileId tile, Tile cells) {
  cells &= ~reached_.plane()[tile];
  if (cells == 0) return;
  if (const Tile floor = cells & passable_in(tile); floor != 0) offers_.push_back({tile, floor});
  if (const Tile walls = breaks_left_ > 0 ? cells & task_->planes.wall()[tile] : 0; walls != 0) {
    walls_.push_back({tile, walls});
  }
}

}  // namespace waygrid::detail
