// Rules out the parts of a rink that a skater has no need of, as a Hanan grid does for a walker.
//
// A run is *redundant* if it holds no start or goal, and the runs on both sides of it have the same
// two ends. Moves along it can be shifted sideways, which changes only the moves just before and
// after. Their cost is concave in the shift, so one way or the other it does not rise until the
// moves merge with others or reach a run that is needed. Some shortest route therefore makes no
// move along a redundant run, and never stands where two cross.
#pragma once

#include "core/search/shared/interrupt.hpp"
#include "core/search/tiles/ice/flags.hpp"
#include "core/search/tiles/trace.hpp"
#include "core/world/cpu.hpp"
#include "core/world/planes.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

// The strips of the map's rows go from `first` up to `end`.
struct Rink {
  Tiling tiling;
  const Tile* ice;
  TileId first = tiling.stride();
  TileId end = static_cast<TileId>(tiling.tile_count()) - tiling.stride() - kTilesPerStrip;

  Strip ice_in(TileId strip) const { return load<Strip>(ice + strip); }

  // Down and right, or up and left. Several rows go abreast, or each strip would wait for the last.
  template <Direction Along, Direction Across, class MarksOf>
  void spread_all(Tile* marks_along, const MarksOf& marks_across) const {
    const TileId band = kTileSide * tiling.stride();
    for (TileId top = first; top < end; top += band) {
      for (TileId head = top; head != top + tiling.stride(); head += kTilesPerStrip) {
        for (TileId each = head; each < std::min(top + band, end); each += tiling.stride()) {
          const TileId strip = Along == Direction::Up ? first + end - kTilesPerStrip - each : each;
          spread<Along>([=](TileId tile) { return marks_along + tile; }, strip);
          spread<Across>(marks_across, strip);
        }
        heed_interrupt(kTileSide);
      }
    }
  }

  // Spreads the marks, which `marks_of(strip)` points to, along their runs. On the way out it adds
  // each cell that differs from a neighbour. A wall at a run's end counts as a part of it.
  template <Direction Way, class MarksOf>
  void spread(const MarksOf& marks_of, TileId strip) const {
    const Strip behind = load<Strip>(marks_of(beside<Strip>(tiling, strip, opposite(Way))));
    const Strip here = ice_in(strip);
    Strip marks = load<Strip>(marks_of(strip)) | (crossed<Way>(behind) & here);
    for_each_heading([&](auto side) {
      if (!ParentDirections::is_forward(Way) || is_vertical(side) == is_vertical(Way)) return;
      marks = marks | (here ^ facing<side>(here, ice_in(beside<Strip>(tiling, strip, side))));
    });
    store(marks_of(strip), run<Way>(marks, here));
  }
};

/// Whether many runs can be redundant, judged by a sample of the tiles.
inline bool has_few_corners(const Planes& planes) {
  constexpr std::size_t kSpacing = 23;
  std::int64_t surplus = 0;
  for (std::size_t tile = 0; tile < planes.tiling().tile_count(); tile += kSpacing) {
    const Tile ice = planes.open()[tile];
    const Tile sides = ice ^ moved<Direction::Left>(ice);
    const Tile corners = (sides ^ moved<Direction::Up>(sides)) & first_rows(kTileSide - 1) &
                         first_columns(kTileSide - 1);
    surplus += corners != 0 ? 1 : -1;
  }
  return surplus < 0;
}

/// Flags redundant runs as swept, and their crossings as settled. No cell may be pending: the marks
/// of needed runs along the rows borrow that flag, to save memory.
template <class Flags>
WAYGRID_NOINLINE void rule_out_redundant_runs(const Planes& planes, const Query& query, Flags flags,
                                              TileStore& records) {
  const Rink rink{planes.tiling(), planes.open()};
  Tile* const needed_down = records.allocate<Tile>();
  for (TileId tile = 0; tile < rink.tiling.tile_count(); tile += TileStore::kGroup)
    records.touch(tile);
  for (const auto* cells : {&query.starts, &query.goals}) {
    for (const Cell cell : *cells) {
      *flags.template address_of<Tile>(IceFlag::Pending, rink.tiling.tile_of(cell)) |= bit_of(cell);
      needed_down[rink.tiling.tile_of(cell)] |= bit_of(cell);
    }
  }
  up_to_avx2([=](auto /*width*/) {
    const auto needed_across = [=](TileId strip) {
      return flags.template address_of<Strip>(IceFlag::Pending, strip);
    };
    rink.spread_all<Direction::Down, Direction::Right>(needed_down, needed_across);
    rink.spread_all<Direction::Up, Direction::Left>(needed_down, needed_across);
    for (TileId strip = rink.first; strip != rink.end; strip += kTilesPerStrip) {
      const Strip across = rink.ice_in(strip) & ~load<Strip>(needed_across(strip));
      const Strip down = rink.ice_in(strip) & ~load<Strip>(needed_down + strip);
      store(needed_across(strip), no_cells<Strip>());
      flags.set(IceFlag::SweptAcross, strip, across);
      flags.set(IceFlag::SweptDown, strip, down);
      flags.set(IceFlag::Settled, strip, across & down);
    }
  });
}

}  // namespace waygrid::detail
