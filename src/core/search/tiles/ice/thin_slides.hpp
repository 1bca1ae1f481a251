// A skater's slides from a thin front. A tile's cells slide together, unless its ice is nowhere two
// cells wide. There they go one at a time, to make use of corridors.
//
// A slide runs along a *corridor* if it passes no goal and no opening to either side. Its cells
// could only lead to its two ends, so they are excluded from the search. Corridors joined by
// corners can be skated to their end at once, out of the order of moves, and so can the steps up to
// an opening: whoever would have entered from there could only have come to this end, which is
// already settled.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "core/search/tiles/ice/slides.hpp"
#include "core/search/tiles/ice/stop_queue.hpp"

namespace waygrid::detail {

template <class AnyStops>
class ThinSlides {
 public:
  /// `moves` is the number made by the end of the first slide.
  ThinSlides(const Tile* ice, AnyStops& stops, StopQueue& queue, std::int64_t moves,
             bool skips_corridors)
      : ice_(ice), stops_(stops), queue_(queue), moves_(moves), skips_corridors_(skips_corridors) {}

  /// Leaves in `from` only the cells that still have steps to take.
  void offer_from(PatchList& from) {
    Patch* kept = from.data();
    Slides together(PlainSurface<Tile>{ice_}, stops_);
    for (const Patch& patch : from.all()) {
      const TileId tile = patch.tile;
      const Tile cells = patch.cells;
      if (skips_corridors_ && !has_a_square(ice_[tile])) {
        for_each_heading([&](auto way) { move_each<way>(tile, cells); });
      } else {
        together.template offer_along<Direction::Down>(tile, cells);
        together.template offer_along<Direction::Right>(tile, cells);
        append_unless_empty(kept, tile, cells);
      }
    }
    from.end_at(kept);
  }

 private:
  template <Direction Way>
  static constexpr Direction kSideOf = is_vertical(Way) ? Direction::Left : Direction::Up;

  struct Slid {
    TileId tile = 0;
    Tile stop = 0;
    bool is_corridor = true;
    TileId last_tile = 0;  // The last of the cells between the kick and the stop.
    Tile last_between = 0;
  };

  TileId beside(TileId tile, Direction way) const { return stops_.beside(tile, way); }
  Tile unsettled(TileId tile) const { return ice_[tile] & ~stops_.settled(tile); }

  template <Direction Way>
  Tile open_towards(TileId tile) const {
    return facing<Way>(ice_[tile], ice_[beside(tile, Way)]);
  }

  static bool has_a_square(Tile ice) {
    const Tile pairs = ice & moved<Direction::Up>(ice);
    return (pairs & moved<Direction::Left>(pairs)) != 0;
  }

  template <Direction Way>
  Tile of_interest(TileId tile) const {
    return open_towards<kSideOf<Way>>(tile) | open_towards<opposite(kSideOf<Way>)>(tile) |
           stops_.goals().touch(tile) | stops_.reached(tile);
  }

  template <Direction Way>
  void move_each(TileId tile, Tile cells) {
    // A settled neighbour has seen to the rest of its run.
    cells &= facing<Way>(unsettled(tile), unsettled(beside(tile, Way)));
    for (; cells != 0; cells &= cells - 1) {
      const Tile cell = cells & ~(cells - 1);
      if ((stops_.swept(tile, Way) & cell) == 0) {
        stops_.record_kicks(tile, cell, Way);
        const Slid slid = slide<Way, true>(tile, cell);
        slid.is_corridor ? follow_corridor(slid, Way) : arrive(slid, Way, moves_);
        if (slid.is_corridor) continue;
      }
      step_along<Way>(tile, cell);
    }
  }

  // Steps on from a cell of a run that has been swept, as far as the next of interest.
  template <Direction Way>
  void step_along(TileId tile, Tile from) {
    Tile entered = moved<Way>(from);
    for (std::int64_t moves = moves_ + 1;; tile = beside(tile, Way)) {
      const Tile plain =
          moves < moves_ + StopQueue::kMostMoves ? ice_[tile] & ~of_interest<Way>(tile) : 0;
      const Tile passed = run<Way>(entered & plain, plain);
      stops_.record_parents(tile, passed, Way);
      stops_.exclude(tile, passed);
      moves += std::int64_t{2} * std::popcount(passed);
      const Tile next = (entered | moved<Way>(passed)) & ice_[tile] & ~stops_.reached(tile);
      if (next != 0) return queue_.push(moves, {next, tile, Way});
      entered = crossed<Way>(passed | std::exchange(from, 0));
      if (entered == 0) return;
    }
  }

  // A slide `IsDue` if it is made at the present number of moves, and only then marks its ice as
  // swept. Any other is a look ahead, which ends as soon as it proves to be no corridor.
  template <Direction Way, bool IsDue>
  Slid slide(TileId tile, Tile kick) {
    Slid slid;
    for (Tile entered = kick;; tile = beside(tile, Way), kick = 0) {
      const Tile passed = run<Way>(entered, ice_[tile]);
      const Tile stop = passed & ~open_towards<Way>(tile);
      const Tile between = passed & ~stop & ~kick;
      stops_.sweep(tile, IsDue ? passed & ~kick : 0, Way);
      slid.is_corridor &= (between & of_interest<Way>(tile)) == 0;
      slid.last_tile = between != 0 ? tile : slid.last_tile;
      slid.last_between = between != 0 ? between : slid.last_between;
      if (stop != 0 || (!IsDue && !slid.is_corridor)) {
        slid.tile = tile;
        slid.stop = stop;
        return slid;
      }
      entered = crossed<Way>(passed);
    }
  }

  void follow_corridor(Slid at, Direction way) {
    for (std::int64_t moves = moves_;; ++moves) {
      stops_.exclude(at.last_tile, at.last_between);  // So that nobody comes back.
      if ((at.stop & stops_.reached(at.tile)) != 0) return;
      if (at.last_between == 0) zigzag(at, way, moves);
      const bool went_on = is_vertical(way) ? turn<Direction::Left>(at, way, moves)
                                            : turn<Direction::Up>(at, way, moves);
      if (!went_on) return;
    }
  }

  // Where a corner is next to another, the slide between them is one cell long. This takes all such
  // slides within a tile.
  void zigzag(Slid& at, Direction& way, std::int64_t& moves) {
    const TileId tile = at.tile;
    Tile corners = (open_towards<Direction::Up>(tile) ^ open_towards<Direction::Down>(tile)) &
                   (open_towards<Direction::Left>(tile) ^ open_towards<Direction::Right>(tile)) &
                   ice_[tile] & ~stops_.goals().touch(tile) & ~stops_.reached(tile);
    if ((at.stop & corners) == 0) return;
    const Tile all = corners;
    ParentDirections directions{};
    directions.set(at.stop, way);
    for (;; ++moves) {
      const Tile next = around(at.stop) & corners & ~line_through(at.stop, way);
      if (next == 0) break;
      corners &= ~at.stop;
      directions.add_step(at.stop, next);
      way = direction_along(!is_vertical(way), next > at.stop);
      at.stop = next;
    }
    const Tile passed = all & ~corners;
    for_each_heading([&](auto each) {
      stops_.record_parents(tile, passed & directions.entered_by(each), each);
      stops_.record_kicks(tile, passed & directions.entered_by(each), kSideOf<each>);
    });
    stops_.exclude(tile, passed);
  }

  // Slides on from a corner, to `Side` or its opposite. Anywhere else it offers the stop, unless
  // that is a dead end, and returns false.
  template <Direction Side>
  bool turn(Slid& at, Direction& way, std::int64_t moves) {
    const bool this_side = (at.stop & open_towards<Side>(at.tile)) != 0;
    const bool that_side = (at.stop & open_towards<opposite(Side)>(at.tile)) != 0;
    const bool is_goal = (at.stop & stops_.goals().touch(at.tile)) != 0;
    if (this_side != that_side && !is_goal && moves < moves_ + StopQueue::kMostMoves) {
      const Slid next = this_side ? slide<Side, false>(at.tile, at.stop)
                                  : slide<opposite(Side), false>(at.tile, at.stop);
      if (next.is_corridor) {
        stops_.record_parents(at.tile, at.stop, way);
        stops_.record_kicks(at.tile, at.stop, Side);
        stops_.exclude(at.tile, at.stop);
        at = next;
        way = this_side ? Side : opposite(Side);
        return true;
      }
    }
    if (this_side || that_side || is_goal) arrive(at, way, moves);
    return false;
  }

  void arrive(const Slid& at, Direction way, std::int64_t moves) {
    if (moves != moves_) return queue_.push(moves, {at.stop, at.tile, way});
    stops_.offer(at.tile, at.stop, way);
  }

  const Tile* const ice_;
  AnyStops& stops_;
  StopQueue& queue_;
  const std::int64_t moves_;
  const bool skips_corridors_;
};

}  // namespace waygrid::detail
