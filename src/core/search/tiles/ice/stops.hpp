// The cells where a slider can stop, a tile or a strip at a time. They are offered as they are
// found, and settled together.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/search/tiles/goals.hpp"
#include "core/search/tiles/ice/flags.hpp"
#include "core/search/tiles/patches.hpp"
#include "core/search/tiles/trace.hpp"

namespace waygrid::detail {

template <class Cells, bool KeepsParents, std::size_t Width = 0>
class Stops {
 public:
  Stops(const Tiling& tiling, TileStore& store, const Goals& goals, IceFlags<KeepsParents> flags)
      : tiling_(tiling), store_(store), goals_(goals), flags_(flags) {}

  const Goals& goals() const { return goals_; }
  IceFlags<KeepsParents> flags() const { return flags_; }
  std::int64_t work() const { return work_; }
  TileId beside(TileId tile, Direction way) const {
    return detail::beside<Cells>(tiling_, tile, way);
  }

  /// The offers that follow, to at most `places` tiles or strips, are gathered in `list`.
  void begin(PatchListOf<Cells>& list, std::size_t places) { tail_ = list.restart(places); }

  /// Gives those of the cells that are new.
  Cells offer(TileId tile, const Cells& cells) {
    const Cells before = flagged(IceFlag::Pending, tile);
    const Cells unsettled = cells & ~settled(tile);
    list_if_first(tail_, tile, folded<Width>(before), folded<Width>(unsettled));
    store(address_of(IceFlag::Pending, tile), before | unsettled);
    return unsettled & ~before;
  }

  /// Offers cells that are entered in that direction.
  void offer(TileId tile, const Cells& cells, Direction way) {
    record_parents(tile, offer(tile, cells), way);
  }

  /// Offers the ice beside the cells.
  void offer_steps(TileId tile, const Cells& cells, const Tile* ice) {
    const Cells fresh = offer(tile, around(cells) & load<Cells>(ice + tile));
    if (KeepsParents) {
      const Cells left = moved<Direction::Left>(cells);
      const Cells right = moved<Direction::Right>(cells);
      flags_.set(IceFlag::Horizontal, tile, fresh & (left | right));
      flags_.set(IceFlag::Forward, tile, fresh & (right | (moved<Direction::Down>(cells) & ~left)));
    }
    for_each_heading([&](auto way) {
      // Often none leave, but in a wide front a test for that could not be predicted.
      if (kTilesIn<Cells> == 1 && folded<Width>(crossed<way>(cells)) == 0) return;
      const TileId next = beside(tile, way);
      offer(next, crossed<way>(cells) & load<Cells>(ice + next), way);
    });
  }

  /// Settles all that was offered. Gives some goals among it.
  Patch settle(PatchListOf<Cells>& list) {
    list.end_at(tail_);
    work_ += static_cast<std::int64_t>(list.size());
    Patch reached_goals{};
    for (auto* patch = list.data(); patch != tail_; ++patch) {
      const TileId first = patch->tile;
      const Cells cells = flagged(IceFlag::Pending, first);
      store(address_of(IceFlag::Pending, first), no_cells<Cells>());
      flags_.set(IceFlag::Settled, first, cells);
      patch->cells = cells;
      if (goals_.is_known_goalless(first)) continue;
      for (TileId tile = first; tile < first + kTilesIn<Cells>; ++tile) {
        const Tile reached = flags_.template get<Tile>(IceFlag::Settled, tile);
        if (const Tile goals = goals_.touch(tile) & reached) reached_goals = {tile, goals};
      }
    }
    return reached_goals;
  }

  Cells settled(TileId tile) const { return flagged(IceFlag::Settled, tile); }
  Cells reached(TileId tile) const { return settled(tile) | flagged(IceFlag::Pending, tile); }
  /// Keeps cells that lead nowhere, and are no goals, from ever being offered.
  void exclude(TileId tile, const Cells& cells) { flags_.set(IceFlag::Settled, tile, cells); }

  Cells swept(TileId tile, Direction way) const { return flagged(swept_along(way), tile); }
  void sweep(TileId tile, const Cells& cells, Direction way) {
    flags_.set(swept_along(way), tile, cells);
    store_.touch(tile);
    ++work_;
  }

  void record_kicks(TileId tile, const Cells& cells, Direction way) const {
    if (KeepsParents) flags_.set(kicked_along(way), tile, cells);
  }
  /// The cells must have no parents yet.
  void record_parents(TileId tile, const Cells& cells, Direction way) const {
    if (KeepsParents && !is_vertical(way)) flags_.set(IceFlag::Horizontal, tile, cells);
    if (KeepsParents && ParentDirections::is_forward(way))
      flags_.set(IceFlag::Forward, tile, cells);
  }

  void prefetch(TileId tile, const Tile* terrain) const {
    WAYGRID_PREFETCH(terrain + tile);
    WAYGRID_PREFETCH(address_of(IceFlag::Pending, tile));
    WAYGRID_PREFETCH(address_of(IceFlag::SweptDown, tile));
  }

 private:
  Tile* address_of(IceFlag flag, TileId tile) const {
    return flags_.template address_of<Cells>(flag, tile);
  }
  Cells flagged(IceFlag flag, TileId tile) const { return flags_.template get<Cells>(flag, tile); }

  const Tiling tiling_;
  TileStore& store_;
  const Goals& goals_;
  const IceFlags<KeepsParents> flags_;
  PatchOf<Cells>* tail_ = nullptr;
  std::int64_t work_ = 0;
};

}  // namespace waygrid::detail
