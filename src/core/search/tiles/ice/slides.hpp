// Slides from a tile or a strip at a time. A slide goes on over *ice*, and ends on a *brake*. It
// leaves a cell if the next is *enterable*: ice, a brake, or a pit, where it is lost.
#pragma once

#include <array>
#include <utility>

#include "core/search/shared/interrupt.hpp"
#include "core/search/tiles/ice/stops.hpp"
#include "core/search/tiles/thresholds.hpp"

namespace waygrid::detail {

/// Nothing but ice and walls.
template <class Cells>
struct PlainSurface {
  const Tile* open;

  Cells ice(TileId tile) const { return load<Cells>(open + tile); }
  static Cells brakes(TileId /*tile*/) { return no_cells<Cells>(); }
  Cells enterable(TileId tile) const { return ice(tile); }
};

/// With pits, rough floor, goals that catch, and other units. Either of the last two may be null.
struct RoughSurface {
  const Tile* open;
  const Tile* special;
  const Goals* catching;
  const Tile* avoided;

  Strip vacant(const Tile* plane, TileId strip) const {
    const Strip cells = load<Strip>(plane + strip);
    return avoided != nullptr ? cells & ~load<Strip>(avoided + strip) : cells;
  }
  Strip ice(TileId strip) const { return vacant(open, strip) & ~brakes(strip); }
  Strip brakes(TileId strip) const {
    const Strip rough = vacant(open, strip) & load<Strip>(special + strip);
    if (catching == nullptr) return rough;
    return rough | gather<Strip>(strip, [this](TileId tile) { return catching->in(tile); });
  }
  Strip enterable(TileId strip) const { return vacant(open, strip) | vacant(special, strip); }
};

template <class Surface, class Cells, bool KeepsParents, std::size_t Width>
class Slides {
 public:
  Slides(const Surface& surface, Stops<Cells, KeepsParents, Width>& stops)
      : surface_(surface), stops_(stops) {}

  /// From a few cells, both onwards and back.
  template <Direction Way>
  void offer_along(TileId tile, const Cells& cells) {
    const Cells kicks = cells & ~stops_.swept(tile, Way);
    if (folded<Width>(kicks) == 0) return;
    const auto [on, back] = kick_off<Way>(tile, kicks);
    follow<Way>(stops_.beside(tile, Way), on);
    follow<opposite(Way)>(stops_.beside(tile, opposite(Way)), back);
  }

  /// From a wide front. Within their own strips the slides go with no branch. Those that leave are
  /// set aside in the `lists`, and then followed to their ends.
  void offer_from(PatchesOf<Cells> front, std::array<PatchListOf<Cells>, 4>& lists) {
    // Most of a front stands on runs that have been swept.
    PatchOf<Cells>* down = lists[0].restart(front.size());
    PatchOf<Cells>* across = lists[1].restart(front.size());
    for (std::size_t index = 0; index < front.size(); ++index) {
      stops_.prefetch(tile_ahead(front, index), surface_.open);
      const TileId tile = front[index].tile;
      const Cells cells = front[index].cells;
      append_unless_empty<Width>(down, tile, cells & ~stops_.swept(tile, Direction::Down));
      append_unless_empty<Width>(across, tile, cells & ~stops_.swept(tile, Direction::Right));
    }
    kick_off_all<Direction::Down>({lists[0].data(), down}, lists[2], lists[3]);
    kick_off_all<Direction::Right>({lists[1].data(), across}, lists[2], lists[3]);
  }

 private:
  struct Slid {
    Cells passed;
    Cells stopped;
    Cells leaving;  // As cells of the next tile or strip.
    Cells walled;   // All the cells that cannot be left this way.
  };

  template <Direction Way>
  Slid slide(TileId tile, const Cells& sliders) const {
    const Cells ahead = surface_.enterable(stops_.beside(tile, Way));
    const Cells passed = run<Way>(sliders, surface_.ice(tile));
    const Cells walled = ~facing<Way>(surface_.enterable(tile), ahead);
    return {passed, (passed & walled) | (moved<Way>(passed) & surface_.brakes(tile)),
            crossed<Way>(passed) & ahead, walled};
  }

  // Gives the cells that leave onwards, and back.
  template <Direction Way>
  std::pair<Cells, Cells> kick_off(TileId tile, const Cells& cells) {
    const Slid on = slide<Way>(tile, cells);
    const Slid back = slide<opposite(Way)>(tile, cells);
    stops_.record_kicks(tile, cells, Way);
    // Runs of one cell are swept while we are here, or each would need a visit of its own.
    const Cells spent = on.passed | back.passed | (on.walled & back.walled);
    stops_.sweep(tile, spent & surface_.ice(tile), Way);
    const Cells fresh = stops_.offer(tile, on.stopped | back.stopped);
    stops_.record_parents(tile, fresh & on.stopped, Way);
    stops_.record_parents(tile, fresh & ~on.stopped, opposite(Way));
    return {on.leaving, back.leaving};
  }

  template <Direction Way>
  void kick_off_all(PatchesOf<Cells> kicks, PatchListOf<Cells>& onwards, PatchListOf<Cells>& back) {
    PatchOf<Cells>* leaving_on = onwards.restart(kicks.size());
    PatchOf<Cells>* leaving_back = back.restart(kicks.size());
    for (std::size_t index = 0; index < kicks.size(); ++index) {
      heed_interrupt_at(index);
      const TileId tile = kicks[index].tile;
      const auto leaving = kick_off<Way>(tile, Cells{kicks[index].cells});
      append_unless_empty<Width>(leaving_on, stops_.beside(tile, Way), leaving.first);
      append_unless_empty<Width>(leaving_back, stops_.beside(tile, opposite(Way)), leaving.second);
    }
    follow_all<Way>(onwards.data(), leaving_on);
    follow_all<opposite(Way)>(back.data(), leaving_back);
  }

  // While they are many, they all go on a strip at a time, since the end of one slide could not be
  // predicted.
  template <Direction Way>
  void follow_all(PatchOf<Cells>* first, PatchOf<Cells>* end) {
    while (end - first > thresholds::kFewSliders) {
      const PatchesOf<Cells> leavers(first, std::exchange(end, first));
      for (std::size_t index = 0; index < leavers.size(); ++index) {
        countdown_.spend();
        stops_.prefetch(tile_ahead(leavers, index), surface_.open);
        const TileId tile = leavers[index].tile;
        append_unless_empty<Width>(end, stops_.beside(tile, Way),
                                   cross<Way>(tile, Cells{leavers[index].cells}));
      }
    }
    for (; first != end; ++first) follow<Way>(first->tile, Cells{first->cells});
  }

  template <Direction Way>
  void follow(TileId tile, Cells entered) {
    for (; folded<Width>(entered) != 0; tile = stops_.beside(tile, Way))
      entered = cross<Way>(tile, entered);
  }

  // Gives the cells that go on. A slider that meets swept ice has been overtaken by another on the
  // same run.
  template <Direction Way>
  Cells cross(TileId tile, const Cells& entered) {
    const Slid slid = slide<Way>(tile, entered & surface_.ice(tile) & ~stops_.swept(tile, Way));
    stops_.sweep(tile, slid.passed, Way);
    stops_.offer(tile, slid.stopped | (entered & surface_.brakes(tile)), Way);
    return slid.leaving;
  }

  const Surface surface_;
  Stops<Cells, KeepsParents, Width>& stops_;
  InterruptCountdown countdown_;
};

}  // namespace waygrid::detail
