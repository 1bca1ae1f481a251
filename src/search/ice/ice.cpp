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
constexpr std::int64_t kMostLoneCells = 24;

template <class AnyStops>
void offer_steps(const Tile* ice, AnyStops& stops, Patches from) {
  for (std::size_t index = 0; index < from.size(); ++index) {
    if (from.size() > kCachedPatches) {
      const TileId later = tile_ahead(from, index);
      for (const TileId each :
           {later - stops.tiling().stride(), later, later + stops.tiling().stride()}) {
        __builtin_prefetch(&ice[each]);
        stops.prefetch(each);
      }
    }
    const TileId tile = from[index].tile;
    const Tile cells = from[index].cells;
    stops.offer(tile, around(cells) & ice[tile]);
    for_each_heading([&](auto way) {
      stops.note_step(tile, moved<way>(cells) & ice[tile], way);
      const Tile leaving = crossed<way>(cells);
      if (leaving == 0) return;
      const TileId beside = stops.tiling().beside(tile, way);
      stops.note_step(beside, leaving & ice[beside], way);
      stops.offer(beside, leaving & ice[beside]);
    });
  }
}

template <std::size_t Width, class Rink, class AnyStops>
std::optional<Finish> move_until_goal(const Rink rink, AnyStops stops, Workspace& workspace,
                                      const Planes& planes, const Query& query) {
  const bool skates = std::holds_alternative<Skate>(query.rules);
  const std::size_t tile_count = planes.tiling().tile_count();
  std::int64_t enclosure_check_at = work_before_enclosure_check(planes.tiling());
  PatchList* now = &workspace.waves[0].patches();
  PatchList* one_ago = &workspace.waves[1].patches();
  PatchList* two_ago = &workspace.waves[2].patches();
  one_ago->clear();
  stops.begin(*now, query.starts.size());
  for (const Cell start : query.starts) stops.offer(planes.tiling().tile_of(start), bit_of(start));

  std::int64_t moves = 0;
  for (; !stops.settle(*now) && (!now->empty() || (skates && !one_ago->empty())); ++moves) {
    if (stops.work() >= enclosure_check_at) {
      enclosure_check_at = std::numeric_limits<std::int64_t>::max();
      if (goals_are_enclosed(planes, query)) {
        ++workspace.effort.enclosures;
        break;
      }
    }
    now = std::exchange(two_ago, std::exchange(one_ago, now));
    stops.begin(*now, std::min(tile_count, one_ago->size() * kStopsPerPatch +
                                               two_ago->size() * kOffersPerPatch));
    if (std::is_same_v<Rink, PlainRink> && skates && stops.latest_count() <= kMostLoneCells) {
      ++workspace.effort.lone_moves;
      LoneSlides(rink.open, stops).offer_from(*one_ago);
    } else {
      ++workspace.effort.wide_moves;
      WideSlides<Rink, AnyStops, Width>(rink, stops, workspace.leavers, workspace.landings)
          .offer_from(one_ago->all());
    }
    if (std::is_same_v<Rink, PlainRink> && skates) offer_steps(rink.open, stops, two_ago->all());
  }
  workspace.effort.patches += stops.work();
  if (!stops.goal()) return std::nullopt;
  return Finish{*stops.goal(), moves};
}

}  // namespace

std::optional<Finish> search_ice(Workspace& workspace, const Planes& planes, const Query& query,
                                 bool wants_route) {
  TileStore& store = workspace.store;
  store.begin(planes.tiling());

  IceTrail::Notes* const trail = wants_route ? workspace.ice_trail.begin(store) : nullptr;
  const Goals goals(planes.tiling(), query, store);

  const auto search = [&](auto rink, auto noting) {
    return on_cpu_path([&](auto width) {
      return move_until_goal<width>(rink, Stops<noting>(planes.tiling(), store, goals, trail),
                                    workspace, planes, query);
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
