// The slides from a wide front. Within their own tiles they go a vector of patches at a time, with
// no branch. Those that leave are set aside, and then followed one patch at a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "search/ice/stops.hpp"
#include "search/lanes.hpp"

namespace waygrid {

template <class Rink, class AnyStops, std::size_t Width>
class WideSlides {
 public:
  WideSlides(const Rink& rink, AnyStops& stops, std::array<PatchList, 4>& leavers, PatchList& spare)
      : rink_(rink), stops_(stops), leavers_(leavers), spare_(spare) {}

  void offer_from(Patches front) {
    const Patches from = on_unswept_ice(front);
    for_each_heading([&](auto way) {
      leavers_[index_of(way)].make_room_for(from.size() + 1);
      leaver_[index_of(way)] = leavers_[index_of(way)].data();
    });
    for (std::size_t first = 0; first < from.size(); first += Tiles::kCount) {
      for (std::size_t lane = 0; from.size() > kCachedPatches && lane < Tiles::kCount; ++lane) {
        stops_.prefetch_near(tile_ahead(from, first + lane), rink_.open);
      }
      slide_within(from.subspan(first, std::min(Tiles::kCount, from.size() - first)));
    }
    for_each_heading([&](auto way) {
      follow<way>({leavers_[index_of(way)].data(), leaver_[index_of(way)]});
    });
  }

 private:
  using Tiles = Lanes<Width>;

  template <class Cells>
  struct Slid {
    Cells passed;
    Cells stopped;
  };

  template <Direction Way, class Cells>
  static Slid<Cells> slide(const Cells& sliders, const Cells& ice, const Cells& brakes,
                           const Cells& may_go_on) {
    const Cells passed = run<Way>(sliders, ice);
    return {passed, (passed & ~may_go_on) | (moved<Way>(passed) & brakes)};
  }

  TileId beside(TileId tile, Direction way) const { return stops_.tiling().beside(tile, way); }

  // In a hall, most of a front stands on ice that has been swept both ways.
  Patches on_unswept_ice(Patches front) {
    spare_.make_room_for(front.size() + 1);
    Patch* kept = spare_.data();
    for (std::size_t index = 0; index < front.size(); ++index) {
      if (front.size() > kCachedPatches) prefetch_swept(tile_ahead(front, index));
      const TileId tile = front[index].tile;
      const Tile spent = stops_.swept(tile, Direction::Up) & stops_.swept(tile, Direction::Left);
      append_unless_empty(kept, tile, front[index].cells & ~spent);
    }
    return {spare_.data(), kept};
  }

  void slide_within(Patches patches) {
    // Spare lanes repeat the last patch, and are ignored.
    const auto gather = [patches](auto fetch) {
      return Tiles::gather(
          [&](std::size_t lane) { return fetch(patches[std::min(lane, patches.size() - 1)]); });
    };
    const Tiles cells = gather([](const Patch& at) { return at.cells; });
    const Tiles ice = gather([this](const Patch& at) { return rink_.ice(at.tile); });
    const Tiles brakes = gather([this](const Patch& at) { return rink_.brakes(at.tile); });
    const Tiles enterable = gather([this](const Patch& at) { return rink_.enterable(at.tile); });

    std::array<Tiles, 2> kicks{};
    std::array<Tiles, 2> swept{};
    std::array<Tiles, 4> stopped{};
    std::array<Tiles, 4> leaving{};
    for_each_heading([&](auto way) {
      constexpr std::size_t kAxis = axis_of(decltype(way)::value);
      kicks[kAxis] = cells & ~gather([&](const Patch& at) { return stops_.swept(at.tile, way); });
      const Tiles ahead =
          gather([&](const Patch& at) { return rink_.enterable(beside(at.tile, way)); });
      const Slid<Tiles> slid = slide<way>(kicks[kAxis], ice, brakes, facing<way>(enterable, ahead));
      swept[kAxis] = swept[kAxis] | (slid.passed & ice);
      stopped[index_of(way)] = slid.stopped;
      leaving[index_of(way)] = crossed<way>(slid.passed) & ahead;
    });

    const Tiles all_stopped = stopped[0] | stopped[1] | stopped[2] | stopped[3];
    for (std::size_t lane = 0; lane < patches.size(); ++lane) {
      const TileId tile = patches[lane].tile;
      for (const Direction way : {Direction::Up, Direction::Left}) {
        stops_.note_kicks(tile, kicks[axis_of(way)][lane], way);
        stops_.swept(tile, way) |= swept[axis_of(way)][lane];
      }
      stops_.offer(tile, all_stopped[lane]);
      for_each_heading([&](auto way) {
        stops_.note_slide(tile, stopped[index_of(way)][lane], way);
        append_unless_empty(leaver_[index_of(way)], beside(tile, way),
                            leaving[index_of(way)][lane]);
      });
    }
  }

  // Each patch has just entered its tile. A slider that meets swept ice has been overtaken by
  // another on the same run.
  template <Direction Way>
  void follow(Patches leavers) {
    spare_.make_room_for(leavers.size() * kTileSide + 1);
    Patch* landing = spare_.data();
    for (std::size_t index = 0; index < leavers.size(); ++index) {
      __builtin_prefetch(&rink_.open[tile_ahead(leavers, index)]);
      __builtin_prefetch(&stops_.swept(tile_ahead(leavers, index), Way));
      TileId tile = leavers[index].tile;
      for (Tile entered = leavers[index].cells; entered != 0; tile = beside(tile, Way)) {
        tile = coast<Way>(tile, entered);
        const Tile ahead = rink_.enterable(beside(tile, Way));
        const Tile sliders = entered & rink_.ice(tile) & ~stops_.swept(tile, Way);
        const Slid<Tile> slid = slide<Way>(sliders, rink_.ice(tile), rink_.brakes(tile),
                                           facing<Way>(rink_.enterable(tile), ahead));
        stops_.sweep(tile, slid.passed, Way);
        stops_.prefetch(tile);
        append_unless_empty(landing, tile, slid.stopped | (entered & rink_.brakes(tile)));
        entered = crossed<Way>(slid.passed) & ahead;
      }
    }
    // They land far from the cache, so the offers have waited until all were asked for.
    for (const Patch& landed : Patches(spare_.data(), landing)) {
      stops_.note_slide(landed.tile, landed.cells, Way);
      stops_.offer(landed.tile, landed.cells);
    }
  }

  // Carries sliders over the tiles in which nothing happens to any of them.
  template <Direction Way>
  TileId coast(TileId tile, Tile entered) {
    const Tile lines = run<Way>(entered, kWholeTile);
    for (;; tile = beside(tile, Way)) {
      const Tile clear = rink_.ice(tile) & ~stops_.swept(tile, Way);
      if (((lines & ~clear) | (entered & ~rink_.enterable(beside(tile, Way)))) != 0) return tile;
      stops_.sweep(tile, lines, Way);
    }
  }

  void prefetch_swept(TileId tile) const {
    for (const Direction way : {Direction::Up, Direction::Left})
      __builtin_prefetch(&stops_.swept(tile, way));
  }

  const Rink& rink_;
  AnyStops& stops_;
  std::array<PatchList, 4>& leavers_;
  PatchList& spare_;
  std::array<Patch*, 4> leaver_{};
};

}  // namespace waygrid
