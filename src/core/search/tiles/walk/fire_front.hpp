// Fire that is spread tick by tick, for when it cannot be a layer of the runner's search: it is
// slower, has a head start, spares the goals, or makes walls hot.
//
// It spreads over the unbroken map. Fire that came through a hole and caught the runner would trace
// a shorter safe route, so it never catches a shortest one, and the holes need no state.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "core/search/shared/interrupt.hpp"
#include "core/search/tiles/walk/front.hpp"

namespace waygrid::detail {

class FireFront {
 public:
  /// Lights the fires and lets the rules' `wait` go by.
  FireFront(const Front& walk, const Goals& goals, const Walk& rules, std::span<const Cell> fires,
            std::array<PatchList, 2>& fronts)
      : map_(walk.map),
        records_(std::get<BitSlicedVisited>(walk.visited).records()),
        goals_(goals),
        rules_(rules),
        front_(fronts[0]),
        next_(fronts[1]),
        ticks_since_spread_(rules.wait % rules.fire_every) {
    Patch* tail = next_.restart(fires.size());
    for (const Cell fire : fires) offer(tail, map_.tiling.tile_of(fire), bit_of(fire));
    light_offered(tail);
    for (auto left = rules.wait / rules.fire_every; left > 0 && !front_.empty(); --left) spread();
  }

  /// Lets one tick go by.
  void tick() {
    if (++ticks_since_spread_ < rules_.fire_every) return;
    ticks_since_spread_ = 0;
    spread();
  }

  std::int64_t work() const { return work_; }

 private:
  WAYGRID_NOINLINE void spread() {
    Patch* tail = next_.restart(front_.size() * kOffersPerPatch);
    for (const Patch& patch : front_.all()) {
      const Tile cells = patch.cells;
      offer(tail, patch.tile, around(cells));
      for_each_heading(
          [&](auto way) { offer(tail, map_.tiling.beside(patch.tile, way), crossed<way>(cells)); });
    }
    light_offered(tail);
    heed_interrupt(std::ssize(front_.all()));
  }

  void offer(Patch*& tail, TileId tile, Tile cells) const {
    if (cells == 0) return;
    BitSlicedVisited::Record& record = records_[tile];
    cells &= (map_.open[tile] | map_.wall[tile]) & ~record.burning;
    if (rules_.safe_goals) cells &= ~goals_.in(tile);
    list_if_first(tail, tile, record.pending, cells);
    record.pending |= cells;
  }

  void light_offered(Patch* tail) {
    next_.end_at(tail);
    for (Patch* patch = next_.data(); patch != tail; ++patch) {
      BitSlicedVisited::Record& record = records_[patch->tile];
      const Tile lit = std::exchange(record.pending, 0);
      record.burning |= lit;
      map_.store->touch(patch->tile);
      patch->cells = lit & map_.open[patch->tile];  // A hot wall passes nothing on.
    }
    work_ += std::ssize(next_.all());
    std::swap(front_, next_);
  }

  WalkMap map_;
  BitSlicedVisited::Record* records_;
  Goals goals_;
  Walk rules_;
  PatchList& front_;
  PatchList& next_;
  std::int64_t ticks_since_spread_;
  std::int64_t work_ = 0;
};

}  // namespace waygrid::detail
