// The cells where a slider can stop. They are offered as they are found, and settled together.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "search/bits.hpp"
#include "search/goals.hpp"
#include "search/ice/trail.hpp"
#include "search/patches.hpp"

namespace waygrid {

struct StopNotes {
  Tile pending;
  Tile settled;
};

template <bool Noting>
class Stops {
 public:
  Stops(const Tiling& tiling, TileStore& store, const Goals& goals, IceTrail::Notes* trail)
      : tiling_(tiling),
        store_(store),
        goals_(goals),
        notes_(store.lend<StopNotes>()),
        swept_{store.lend<Tile>(), store.lend<Tile>()},
        trail_(trail) {}

  const Tiling& tiling() const { return tiling_; }
  const Goals& goals() const { return goals_; }
  std::int64_t work() const { return work_; }

  /// The offers that follow, to at most `tiles` tiles, are gathered in `list`.
  void begin(PatchList& list, std::size_t tiles) {
    list.clear();
    list.make_room_for(tiles + 1);
    tail_ = list.data();
  }

  void offer(TileId tile, Tile cells) {
    enqueue(tail_, tile, notes_[tile].pending, cells & ~settled(tile));
  }

  void end(PatchList& list) const { list.end_at(tail_); }

  /// Claims all that was offered; says whether a goal is among it.
  bool settle(PatchList& list) {
    work_ += static_cast<std::int64_t>(list.size());
    latest_count_ = 0;
    const Patch* const end = list.end();
    for (Patch* patch = list.data(); patch != end; ++patch) {
      const TileId tile = patch->tile;
      const Tile cells = std::exchange(notes_[tile].pending, 0);
      notes_[tile].settled |= cells;
      patch->cells = cells;
      latest_count_ += std::popcount(cells);
      if (const Tile won = goals_.touch(tile) & cells) won_ = {tile, won};
    }
    return won_.cells != 0;
  }

  /// Of the latest `settle`: how many cells it claimed, and the goal among them.
  std::int64_t latest_count() const { return latest_count_; }
  std::optional<Cell> goal() const {
    if (won_.cells == 0) return std::nullopt;
    return tiling_.first_of(won_.tile, won_.cells);
  }

  Tile settled(TileId tile) const { return notes_[tile].settled; }
  Tile claimed(TileId tile) const { return notes_[tile].settled | notes_[tile].pending; }
  /// Keeps cells that lead nowhere from ever being offered.
  void bar(TileId tile, Tile cells) { notes_[tile].settled |= cells; }

  /// The ice that has been slid over, along that axis.
  Tile& swept(TileId tile, Direction way) const { return swept_[axis_of(way)][tile]; }
  void sweep(TileId tile, Tile cells, Direction way) {
    swept(tile, way) |= cells;
    store_.touch(tile);
    ++work_;
  }

  void note_kicks(TileId tile, Tile cells, Direction way) const {
    if (Noting) trail_[tile].kicks[axis_of(way)] |= cells;
  }
  void note_slide(TileId tile, Tile cells, Direction way) const {
    if (Noting) trail_[tile].arrows.point(cells & ~settled(tile), way);
  }
  /// Within a move these come after the slides, whose notes they replace.
  void note_step(TileId tile, Tile cells, Direction way) const {
    note_slide(tile, cells, way);
    if (Noting) trail_[tile].stepped |= cells & ~settled(tile);
  }

  void prefetch(TileId tile) const { __builtin_prefetch(&notes_[tile]); }

  void prefetch_near(TileId tile, const Tile* terrain) const {
    prefetch_around(tiling_, tile, terrain, [this](TileId each) { return &notes_[each]; });
    if (!Noting) return;
    for (const TileId each : {tile - tiling_.stride(), tile, tile + tiling_.stride()}) {
      __builtin_prefetch(&trail_[each].stepped);
    }
  }

 private:
  const Tiling tiling_;
  TileStore& store_;
  const Goals& goals_;
  StopNotes* const notes_;
  // Planes of their own, so that a long slide touches as few pages as it can.
  const std::array<Tile*, 2> swept_;
  IceTrail::Notes* const trail_;
  Patch* tail_ = nullptr;
  std::int64_t work_ = 0;
  std::int64_t latest_count_ = 0;
  Patch won_{};
};

}  // namespace waygrid
