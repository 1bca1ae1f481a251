// A skater's slides from a thin front, one cell at a time.
//
// Looking closely also shows when a slide passes no goal and no opening to either side. Stepping
// along such a stretch could only lead to its two ends, which the slide has already settled, so it
// is barred. In corridors that leaves hardly any steps to take.
#pragma once

#include "search/ice/stops.hpp"

namespace waygrid {

template <class AnyStops>
class LoneSlides {
 public:
  LoneSlides(const Tile* ice, AnyStops& stops) : ice_(ice), stops_(stops) {}

  /// Leaves in `from` only the patches that still have steps to take.
  void offer_from(PatchList& from) {
    Patch* kept = from.data();
    for (const Patch& patch : from.all()) {
      const TileId tile = patch.tile;
      const Tile cells = patch.cells;
      Tile steppers = 0;
      for_each_heading([&](auto way) {
        // A settled neighbour has seen to the rest of its run.
        Tile kicks = cells & facing<way>(unsettled(tile), unsettled(beside(tile, way)));
        for (; kicks != 0; kicks &= kicks - 1) {
          const Tile kick = kicks & ~(kicks - 1);
          if ((stops_.swept(tile, way) & kick) != 0 || !slide<way>(tile, kick)) steppers |= kick;
        }
      });
      append_unless_empty(kept, tile, steppers);
    }
    from.end_at(kept);
  }

 private:
  TileId beside(TileId tile, Direction way) const { return stops_.tiling().beside(tile, way); }
  Tile unsettled(TileId tile) const { return ice_[tile] & ~stops_.settled(tile); }

  template <Direction Way>
  Tile open_towards(TileId tile) const {
    return facing<Way>(ice_[tile], ice_[beside(tile, Way)]);
  }

  // Says whether there is no need to step that way.
  template <Direction Way>
  bool slide(TileId kick_tile, Tile kick) {
    constexpr Direction kSide = is_vertical(Way) ? Direction::Left : Direction::Up;
    stops_.note_kicks(kick_tile, kick, Way);
    TileId tile = kick_tile;

    Tile passed = run<Way>(kick, ice_[tile]) & ~kick;
    Tile of_interest = 0;
    TileId last_tile = tile;
    Tile last_between = 0;
    for (Tile head = passed | kick;; head = passed) {
      const Tile stop = head & ~open_towards<Way>(tile);
      const Tile between = passed & ~stop;
      stops_.sweep(tile, passed, Way);
      if (between != 0) {
        of_interest |= between & (open_towards<kSide>(tile) | open_towards<opposite(kSide)>(tile) |
                                  stops_.goals().touch(tile));
        last_tile = tile;
        last_between = between;
      }
      if (stop != 0) {
        stops_.note_slide(tile, stop, Way);
        stops_.offer(tile, stop);
        break;
      }
      tile = beside(tile, Way);
      passed = run<Way>(crossed<Way>(head), ice_[tile]);
    }
    // Barring the far end stops steps coming back, and the kick takes none.
    if (of_interest == 0) stops_.bar(last_tile, last_between);
    return of_interest == 0;
  }

  const Tile* const ice_;
  AnyStops& stops_;
};

}  // namespace waygrid
