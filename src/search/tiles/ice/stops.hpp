// The cells where a slider can stop, a tile or a strip at a time. They are offered as they are
// found, and settled together.
#pragma once

#include <cstddef>
#include <cstdint>

#include "search/tiles/arrows.hpp"
#include "search/tiles/goals.hpp"
#include "search/tiles/ice/notes.hpp"
#include "search/tiles/patches.hpp"

namespace waygrid::detail {

template <class Cells, bool Noting, std::size_t Width = 0>
class Stops {
 public:
  using List = PatchListOf<Cells>;
  static constexpr std::size_t kWidth = Width;

  Stops(const Tiling& tiling, TileStore& store, const Goals& goals, IceNotes<Noting> notes)
      : tiling_(tiling), store_(store), goals_(goals), notes_(notes) {}

  const Goals& goals() const { return goals_; }
  std::int64_t work() const { return work_; }
  TileId beside(TileId tile, Direction way) const {
    return detail::beside<Cells>(tiling_, tile, way);
  }

  /// The offers that follow, to at most `places` tiles or strips, are gathered in `list`.
  void begin(List& list, std::size_t places) { tail_ = list.restart(places); }

  /// Gives those of the cells that are new.
  Cells offer(TileId tile, const Cells& cells) {
    const Cells before = noted(IceNote::Pending, tile);
    const Cells unsettled = cells & ~settled(tile);
    list_if_first(tail_, tile, folded<Width>(before), folded<Width>(unsettled));
    store(place_of(IceNote::Pending, tile), before | unsettled);
    return unsettled & ~before;
  }

  /// Offers cells that are entered in that direction.
  void offer(TileId tile, const Cells& cells, Direction way) {
    note_arrows(tile, offer(tile, cells), way);
  }

  /// Offers the ice beside the cells.
  void offer_steps(TileId tile, const Cells& cells, const Tile* ice) {
    const Cells fresh = offer(tile, around(cells) & load<Cells>(ice + tile));
    if (Noting) {
      const Cells left = moved<Direction::Left>(cells);
      const Cells right = moved<Direction::Right>(cells);
      note(IceNote::Sideways, tile, fresh & (left | right));
      note(IceNote::Onwards, tile, fresh & (right | (moved<Direction::Down>(cells) & ~left)));
    }
    for_each_heading([&](auto way) {
      // Often none leave, but a test for that could not be predicted.
      const TileId next = beside(tile, way);
      offer(next, crossed<way>(cells) & load<Cells>(ice + next), way);
    });
  }

  /// Claims all that was offered, after `arrange` has seen the list. Gives some goals among it.
  template <class Arrange>
  Patch settle(List& list, Arrange arrange) {
    list.end_at(tail_);
    arrange(list);
    work_ += static_cast<std::int64_t>(list.size());
    Patch won{};
    for (auto* patch = list.data(); patch != tail_; ++patch) {
      const TileId first = patch->tile;
      const Cells cells = noted(IceNote::Pending, first);
      store(place_of(IceNote::Pending, first), no_cells<Cells>());
      note(IceNote::Settled, first, cells);
      patch->cells = cells;
      if (goals_.is_known_plain(first)) continue;
      for (TileId tile = first; tile < first + kTilesIn<Cells>; ++tile) {
        const Tile reached = *notes_.template place_of<Tile>(IceNote::Settled, tile);
        if (const Tile goals = goals_.touch(tile) & reached) won = {tile, goals};
      }
    }
    return won;
  }

  Cells settled(TileId tile) const { return noted(IceNote::Settled, tile); }
  Cells claimed(TileId tile) const { return settled(tile) | noted(IceNote::Pending, tile); }
  /// Keeps cells that lead nowhere, and are no goals, from ever being offered.
  void bar(TileId tile, const Cells& cells) { note(IceNote::Settled, tile, cells); }

  Cells swept(TileId tile, Direction way) const { return noted(swept_along(way), tile); }
  void sweep(TileId tile, const Cells& cells, Direction way) {
    note(swept_along(way), tile, cells);
    store_.touch(tile);
    ++work_;
  }

  void note_kicks(TileId tile, const Cells& cells, Direction way) const {
    if (Noting) note(kicked_along(way), tile, cells);
  }
  /// The cells must have no arrows yet.
  void note_arrows(TileId tile, const Cells& cells, Direction way) const {
    if (Noting && !is_vertical(way)) note(IceNote::Sideways, tile, cells);
    if (Noting && Arrows::is_onwards(way)) note(IceNote::Onwards, tile, cells);
  }

  void prefetch(IceNote note, TileId tile) const { __builtin_prefetch(place_of(note, tile)); }

  void prefetch_for_offer(TileId tile, const Tile* terrain) const {
    __builtin_prefetch(terrain + tile);
    prefetch(IceNote::Pending, tile);
    if (Noting) prefetch(IceNote::Sideways, tile);
  }

 private:
  Tile* place_of(IceNote note, TileId tile) const {
    return notes_.template place_of<Cells>(note, tile);
  }
  Cells noted(IceNote note, TileId tile) const { return load<Cells>(place_of(note, tile)); }
  void note(IceNote note, TileId tile, const Cells& cells) const {
    store(place_of(note, tile), noted(note, tile) | cells);
  }

  const Tiling tiling_;
  TileStore& store_;
  const Goals& goals_;
  const IceNotes<Noting> notes_;
  PatchOf<Cells>* tail_ = nullptr;
  std::int64_t work_ = 0;
};

}  // namespace waygrid::detail
