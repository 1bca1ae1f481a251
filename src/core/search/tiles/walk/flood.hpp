// Fills one layer of one bucket. Cells are first *offered* to it, by the steps that lead there from
// cells settled before. It then *settles* them, with all that they reach by zero-cost steps.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/search/tiles/thresholds.hpp"
#include "core/search/tiles/walk/front.hpp"

namespace waygrid::detail {

/// The cells that `seeds` reach by zero-cost steps through `room`, within a tile.
template <class Costs>
Tile zero_cost_closure(const Costs& costs, Tile seeds, Tile room) {
  const auto can_go_on = [&](Tile cells) {
    Tile next = 0;
    for_each_heading([&](auto way) { next |= moved<way>(cells & costs.template steps<0, way>()); });
    return (next & room & ~cells) != 0;
  };
  Tile cells = seeds;
  while (can_go_on(cells)) {
    for_each_heading([&](auto way) {
      if constexpr (Costs::template kHas<0, way>) {
        const Tile steps = costs.template steps<0, way>();
        cells = run<way>(cells, steps == kWholeTile ? room : room & moved<way>(steps));
      }
    });
  }
  return cells;
}

template <class Heuristic, class View, bool KeepsParents>
class Flood {
 public:
  /// Settled patches are added to `out`, which must have room for all that will be offered.
  Flood(const WalkMap& map, const Heuristic& heuristic, View view, WalkParents::Writer writer,
        PatchList& out)
      : map_(map),
        heuristic_(heuristic),
        visited_(view),
        writer_(writer),
        out_(out),
        head_(out.end()),
        tail_(head_) {}

  /// Offers the cells of the plane `into` that lie one step of that cost from `sources`.
  template <int Cost>
  void offer_steps(Patches sources, const Tile* into) {
    for (std::size_t index = 0; index < sources.size(); ++index) {
      if (sources.size() > kCachedPatches) prefetch_near(tile_ahead(sources, index), into);
      const TileId tile = sources[index].tile;
      const Tile cells = sources[index].cells;
      heuristic_.with_costs(tile, [&](const auto& costs) {
        offer_within<Cost>(costs, tile, cells, into);
        offer_across<Cost>(costs, tile, cells, into);
      });
    }
  }

  /// Offers one cell, entered by a step in direction `way`.
  void offer_cell(Cell cell, Direction way) { offer(map_.tiling.tile_of(cell), bit_of(cell), way); }

  /// How many tiles have offers that are not yet settled.
  std::ptrdiff_t waiting() const { return tail_ - head_; }

  bool is_settled() const { return head_ == tail_; }

  /// Settles the tile that has waited longest, and gives its patch. The caller must touch it.
  const Patch& settle_next() {
    if (Heuristic::kHasCost[0] && tail_ + kOffersPerPatch > out_.limit()) grow();
    if (Heuristic::kHasCost[0] && head_ + kLookAhead < tail_) {
      prefetch_near(head_[kLookAhead].tile, map_.open);
    }
    const TileId tile = head_->tile;
    const Tile seeds = visited_.pending(tile);
    Tile cells = seeds;
    if constexpr (Heuristic::kHasCost[0]) {
      const Tile room = map_.open[tile] & ~visited_.dominated(tile);
      heuristic_.with_costs(tile, [&](const auto& costs) {
        cells = zero_cost_closure(costs, seeds, room);
        if (KeepsParents && cells != seeds) record_parents<0>(costs, tile, cells, cells & ~seeds);
        offer_across<0>(costs, tile, cells, map_.open);
      });
    }
    visited_.settle(tile, cells);
    head_->cells = cells;
    return *head_++;
  }

  /// Of the last few tiles to be offered, makes the nearest to the target the next. On an open map
  /// the first bucket holds the goal, and only a line of its tiles need be settled.
  void prefer_nearest_tile() {
    const auto distance = [this](TileId tile) {
      const Cell corner = map_.tiling.corner_of(tile);
      const std::int64_t down = corner.row + kTileSide / 2 - heuristic_.target.row;
      const std::int64_t across = corner.col + kTileSide / 2 - heuristic_.target.col;
      return down * down + across * across;
    };
    Patch* const back = tail_ - std::min(thresholds::kNearestTileChoices, waiting());
    Patch* best = std::min_element(back, tail_, [&](const Patch& left, const Patch& right) {
      return distance(left.tile) < distance(right.tile);
    });
    // The oldest goes to the back of those few, which stay in their order.
    const TileId chosen = best->tile;
    for (; best > back; --best) best->tile = (best - 1)->tile;
    back->tile = head_->tile;
    head_->tile = chosen;
  }

  /// Withdraws the offers that are still waiting.
  void close() {
    for (const Patch& waiting : Patches(head_, tail_)) {
      visited_.withdraw(waiting.tile);
      map_.store->touch(waiting.tile);
    }
    out_.end_at(head_);
  }

 private:
  template <int Cost, class Costs>
  void offer_within(const Costs& costs, TileId tile, Tile from, const Tile* into) {
    Tile cells = 0;
    for_each_heading(
        [&](auto way) { cells |= moved<way>(from & costs.template steps<Cost, way>()); });
    cells &= into[tile] & ~visited_.dominated(tile);
    if (KeepsParents) record_parents<Cost>(costs, tile, from, cells);
    make_pending(tile, cells);
  }

  template <int Cost, class Costs>
  void offer_across(const Costs& costs, TileId tile, Tile from, const Tile* into) {
    for_each_heading([&](auto way) {
      if constexpr (Costs::template kHas<Cost, way>) {
        const Tile cells = crossed<way>(from & costs.template steps<Cost, way>());
        if (cells == 0) return;
        const TileId beside = map_.tiling.beside(tile, way);
        offer(beside, cells & into[beside], way);
      }
    });
  }

  void offer(TileId tile, Tile cells, Direction way) {
    cells &= ~visited_.dominated(tile);
    if (KeepsParents) writer_.directions(tile).set(cells, way);
    make_pending(tile, cells);
  }

  void make_pending(TileId tile, Tile cells) {
    list_if_first(tail_, tile, visited_.pending(tile), cells);
    visited_.offer(tile, cells);
  }

  template <int Cost, class Costs>
  void record_parents(const Costs& costs, TileId tile, Tile from, Tile entered) {
    ParentDirections& stored = writer_.directions(tile);
    ParentDirections directions = stored;
    for_each_heading([&](auto way) {
      directions.set(moved<way>(from & costs.template steps<Cost, way>()) & entered, way);
    });
    stored = directions;
  }

  void prefetch_near(TileId tile, const Tile* terrain) const {
    const TileId stride = map_.tiling.stride();
    for (const TileId each : {tile - stride, tile, tile + stride}) {
      WAYGRID_PREFETCH(&terrain[each]);
      WAYGRID_PREFETCH(visited_.address_of(each));
    }
  }

  void grow() {
    const std::ptrdiff_t count = waiting();
    out_.end_at(tail_);
    out_.make_room_for(kOffersPerPatch);
    tail_ = out_.end();
    head_ = tail_ - count;
  }

  // Copies, so that they stay in registers: any store to a plane might change the originals.
  const WalkMap map_;
  const Heuristic heuristic_;
  const View visited_;
  const WalkParents::Writer writer_;
  PatchList& out_;
  Patch* head_;
  Patch* tail_;
};

}  // namespace waygrid::detail
