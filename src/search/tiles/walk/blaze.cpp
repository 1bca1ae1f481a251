#include "search/tiles/walk/blaze.hpp"

#include <utility>

namespace waygrid::detail {

Blaze::Blaze(const Ground& ground, const LongLedger& ledger, const Goals& goals, const Walk& rules,
             std::span<const Cell> fires, std::array<PatchList, 2>& fronts)
    : ground_(ground),
      notes_(ledger.notes()),
      goals_(goals),
      rules_(rules),
      front_(fronts[0]),
      next_(fronts[1]),
      ticks_since_spread_(rules.wait % rules.fire_every) {
  next_.clear();
  next_.make_room_for(fires.size() + 1);
  Patch* tail = next_.data();
  for (const Cell fire : fires) offer(tail, ground.tiling.tile_of(fire), bit_of(fire));
  light_offered(tail);
  for (auto spreads = rules.wait / rules.fire_every; spreads > 0 && !front_.empty(); --spreads) {
    spread();
  }
}

void Blaze::spread() {
  next_.clear();
  next_.make_room_for(front_.size() * kOffersPerPatch + 1);
  Patch* tail = next_.data();
  for (const Patch& patch : front_.all()) {
    const Tile cells = patch.cells;
    offer(tail, patch.tile, around(cells));
    for_each_heading([&](auto way) {
      offer(tail, ground_.tiling.beside(patch.tile, way), crossed<way>(cells));
    });
  }
  light_offered(tail);
}

void Blaze::offer(Patch*& tail, TileId tile, Tile cells) const {
  if (cells == 0) return;
  LongLedger::Notes& notes = notes_[tile];
  cells &= (ground_.open[tile] | ground_.wall[tile]) & ~notes.alight;
  if (rules_.safe_goals) cells &= ~goals_.in(tile);
  enqueue(tail, tile, notes.pending, cells);
}

void Blaze::light_offered(Patch* tail) {
  next_.end_at(tail);
  for (Patch* patch = next_.data(); patch != tail; ++patch) {
    LongLedger::Notes& notes = notes_[patch->tile];
    const Tile lit = std::exchange(notes.pending, 0);
    notes.alight |= lit;
    ground_.store->touch(patch->tile);
    patch->cells = lit & ground_.open[patch->tile];  // A hot wall passes nothing on.
  }
  work_ += static_cast<std::int64_t>(next_.size());
  std::swap(front_, next_);
}

}  // namespace waygrid::detail
