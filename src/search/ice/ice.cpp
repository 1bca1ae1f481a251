// Sliding and skating.
//
// A skater who slides away and straight back stops against the block that the first kick grew: one
// cell on, in two moves. Grown ice is of no other use, and is never in a shortest route's way. So
// the answer is a shortest path on the unchanged map, where a slide costs 1 and a step costs 2. A
// slider has only the slides.
//
// The stops after N moves are thus the ends of slides from those after N - 1, and the neighbours of
// those after N - 2. Every cell of a straight run of ice slides to the same two ends, so a run is
// swept once, by the first of its cells to be settled.
#include "search/ice/ice.hpp"

#include <array>
#include <cstdint>
#include <limits>

#include "search/enclosure.hpp"
#include "search/ice/lone_slides.hpp"
#include "search/ice/rink.hpp"
#include "search/ice/wide_slides.hpp"
#include "world/cpu.hpp"

namespace waygrid {
namespace {

// A patch's slides end in its own tile, or in one other for each line that leaves it.
constexpr std::size_t kStopsPerPatch = 1 + 4 * kTileSide;

// A front of at most this many cells is quicker one cell at a time.
constexpr std::int64_t kMostLoneCells = 16;

// Slides scatter a front over the map. Once it is in one of this many tiles, it pays to go through
// them in order.
constexpr std::size_t kTilesPerDensePatch = 64;

template <class AnyStops>
void offer_steps(const Tile* ice, AnyStops& stops, Patches from) {
  for (std::size_t index = 0; index < from.size(); ++index) {
    if (from.size() > kCachedPatches) stops.prefetch_near(tile_ahead(from, index), ice);
    const TileId tile = from[index].tile;
    const Tile cells = from[index].cells;
    stops.offer(tile, around(cells) & ice[tile]);
    for_each_heading([&](auto way) {
      stops.note_step(tile, moved<way>(cells) & ice[tile], way);
      // Often none leave, but a test for that could not be predicted.
      const TileId beside = stops.tiling().beside(tile, way);
      const Tile leaving = crossed<way>(cells) & ice[beside];
      stops.note_step(beside, leaving, way);
      stops.offer(beside, leaving);
    });
  }
}

template <std::size_t Width, class Rink, class AnyStops>
class IceSearch {
 public:
  IceSearch(const Rink& rink, const AnyStops& stops, Workspace& workspace, const Query& query)
      : rink_(rink),
        stops_(stops),
        workspace_(workspace),
        later_(workspace.later_stops),
        query_(query),
        skates_(std::holds_alternative<Skate>(query.rules)),
        now_(workspace.stop_lists.data()),
        one_ago_(&workspace.stop_lists[1]),
        two_ago_(&workspace.stop_lists[2]) {}

  std::optional<Finish> run(const Planes& planes) {
    later_.clear();
    one_ago_->clear();
    stops_.begin(*now_, query_.starts.size());
    for (const Cell start : query_.starts)
      stops_.offer(stops_.tiling().tile_of(start), bit_of(start));

    std::int64_t enclosure_check_at = work_before_enclosure_check(planes.tiling());
    while (!settle() && next_move()) {
      if (stops_.work() >= enclosure_check_at) {
        enclosure_check_at = std::numeric_limits<std::int64_t>::max();
        if (goals_are_enclosed(planes, query_)) {
          ++workspace_.effort.enclosures;
          break;
        }
      }
      offer_stops();
    }
    workspace_.effort.patches += stops_.work();
    if (!stops_.goal()) return std::nullopt;
    return Finish{*stops_.goal(), moves_};
  }

 private:
  // Only a plain rink may be skated on, so the others are compiled without steps.
  bool skates() const { return std::is_same_v<Rink, PlainRink> && skates_; }

  bool settle() {
    stops_.end(*now_);
    const std::size_t tiles = stops_.tiling().tile_count();
    if (now_->size() > std::max(kCachedPatches, tiles / kTilesPerDensePatch)) {
      ++workspace_.effort.sortings;
      sort_tiles({now_->data(), now_->size()}, tiles, workspace_.listed_tiles);
    }
    return stops_.settle(*now_);
  }

  // Moves on to the next number of moves at which there may be a stop.
  bool next_move() {
    now_ = std::exchange(two_ago_, std::exchange(one_ago_, now_));
    ++moves_;
    if (!one_ago_->empty() || (skates() && !two_ago_->empty())) return true;
    if (!later_.empty()) moves_ = later_.soonest().moves;
    return !later_.empty();
  }

  void offer_stops() {
    const std::size_t offers =
        one_ago_->size() * kStopsPerPatch + two_ago_->size() * kOffersPerPatch + later_.size();
    stops_.begin(*now_, std::min(offers, stops_.tiling().tile_count()));
    for (; !later_.empty() && later_.soonest().moves == moves_; later_.pop()) {
      const LaterStops::Stop& stop = later_.soonest();
      stops_.note_slide(stop.tile, stop.cell, stop.way);
      stops_.offer(stop.tile, stop.cell);
    }
    if (skates() && stops_.latest_count() <= kMostLoneCells) {
      ++workspace_.effort.lone_moves;
      LoneSlides slides(rink_.open, stops_, later_, moves_);
      slides.offer_from(*one_ago_);
      workspace_.effort.zigzags += slides.zigzags();
    } else {
      ++workspace_.effort.wide_moves;
      WideSlides<Rink, AnyStops, Width>(rink_, stops_, workspace_.leavers, workspace_.spare)
          .offer_from(one_ago_->all());
    }
    if (skates()) offer_steps(rink_.open, stops_, two_ago_->all());
  }

  const Rink rink_;
  AnyStops stops_;
  Workspace& workspace_;
  LaterStops& later_;
  const Query& query_;
  const bool skates_;
  PatchList* now_;
  PatchList* one_ago_;
  PatchList* two_ago_;
  std::int64_t moves_ = 0;
};

}  // namespace

std::optional<Finish> search_ice(Workspace& workspace, const Planes& planes, const Query& query,
                                 bool wants_route) {
  TileStore& store = workspace.store;
  store.begin(planes.tiling());

  IceTrail::Notes* const trail = wants_route ? workspace.ice_trail.begin(store) : nullptr;
  const Goals goals(planes.tiling(), query, store);

  const auto search = [&](auto rink, auto noting) {
    return on_cpu_path([&](auto width) {
      const Stops<noting> stops(planes.tiling(), store, goals, trail);
      return IceSearch<width, decltype(rink), Stops<noting>>(rink, stops, workspace, query)
          .run(planes);
    });
  };
  const auto search_on = [&](auto rink) {
    return wants_route ? search(rink, std::true_type{}) : search(rink, std::false_type{});
  };
  const bool catches = query.rules == Rules{Slide{.catch_goals = true}};
  if (!catches && !planes.has_rough_or_pits()) return search_on(PlainRink{planes.open()});
  return search_on(RoughRink{planes.open(), planes.special(), catches ? &goals : nullptr});
}

}  // namespace waygrid
