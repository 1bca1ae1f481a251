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

#include <algorithm>
#include <array>
#include <utility>

#include "search/bits.hpp"
#include "search/enclosure.hpp"
#include "search/goals.hpp"
#include "world/cpu.hpp"

namespace waygrid {
namespace {

struct IceNotes {
  Tile pending;
  Tile settled;
  std::array<Tile, 2> swept;  // Along the columns, and along the rows.
};

// Nothing but ice and walls.
struct PlainRink {
  const Tile* open;

  Tile ice(TileId tile) const { return open[tile]; }
  static Tile brakes(TileId /*tile*/) { return 0; }
  Tile enterable(TileId tile) const { return open[tile]; }
};

// With pits, and with brakes: rough floor, and goals that catch.
struct RoughRink {
  const Tile* open;
  const Tile* special;
  const Goals* catching;

  Tile ice(TileId tile) const { return open[tile] & ~brakes(tile); }
  Tile brakes(TileId tile) const {
    return (open[tile] & special[tile]) | (catching != nullptr ? catching->in(tile) : 0);
  }
  Tile enterable(TileId tile) const { return open[tile] | special[tile]; }
};

template <class Rink>
class IceSearch {
 public:
  IceSearch(Workspace& workspace, const Tiling& tiling, Rink rink, IceNotes* notes,
            IceTrail::Notes* trail)
      : tiling_(tiling), rink_(rink), store_(workspace.store), notes_(notes), trail_(trail) {}

  std::optional<Finish> run(Workspace& workspace, const Planes& planes, const Query& query,
                            const Goals goals) {
    const bool steps = std::holds_alternative<Skate>(query.rules);
    std::int64_t enclosure_check_at = work_before_enclosure_check(tiling_);
    std::array<PatchList*, 3> stops{};  // By age.
    for (std::size_t age = 0; age < stops.size(); ++age) {
      stops[age] = &workspace.waves[age].patches();
      stops[age]->clear();
    }
    stops[0]->make_room_for(query.starts.size() + 1);
    tail_ = stops[0]->data();
    for (const Cell start : query.starts)
      offer<false>(tiling_.tile_of(start), bit_of(start), Direction::Up);

    std::optional<Finish> finish;
    for (std::int64_t moves = 0;; ++moves) {
      if (const std::optional<Cell> goal = settle(*stops[0], goals)) {
        finish = Finish{*goal, moves};
        break;
      }
      if (stops[0]->empty() && (!steps || stops[1]->empty())) break;
      if (work_ >= enclosure_check_at) {
        enclosure_check_at = std::numeric_limits<std::int64_t>::max();
        if (goals_are_enclosed(planes, query)) {
          ++workspace.effort.enclosures;
          break;
        }
      }
      std::rotate(stops.begin(), stops.begin() + 2, stops.end());
      stops[0]->clear();
      stops[0]->make_room_for(stops[1]->size() * kMostStops + stops[2]->size() * kOffersPerPatch +
                              1);
      tail_ = stops[0]->data();
      for (const Patch patch : stops[1]->all()) {
        slide_along<Direction::Up>(patch);
        slide_along<Direction::Left>(patch);
      }
      if (!steps) continue;
      for (const Patch patch : stops[2]->all()) step_from(patch);
    }
    workspace.effort.patches += work_;
    return finish;
  }

 private:
  // A patch's slides end in its own tile, or in one other for each line that leaves it.
  static constexpr std::size_t kMostStops = 1 + 4 * kTileSide;

  // Claims all that was offered, and gives a goal among it.
  std::optional<Cell> settle(PatchList& stops, const Goals& goals) {
    std::optional<Cell> goal;
    stops.end_at(tail_);
    for (Patch* patch = stops.data(); patch != tail_; ++patch) {
      const TileId tile = patch->tile;
      const Tile cells = std::exchange(notes_[tile].pending, 0);
      notes_[tile].settled |= cells;
      store_.touch(tile);
      patch->cells = cells;
      if (const Tile won = goals.in(tile)&cells) goal = tiling_.first_of(tile, won);
    }
    work_ += static_cast<std::int64_t>(stops.size());
    return goal;
  }

  template <Direction Way>
  void slide_along(Patch patch) {
    const Tile kicks = patch.cells & ~notes_[patch.tile].swept[axis_of(Way)];
    if (kicks == 0) return;
    if (trail_ != nullptr) trail_[patch.tile].kicks[axis_of(Way)] |= kicks;
    slide<Way>(patch.tile, kicks);
    slide<opposite(Way)>(patch.tile, kicks);
  }

  template <Direction Way>
  void slide(TileId tile, Tile sliders) {
    Tile braked = 0;
    while (true) {
      const TileId ahead = tiling_.beside(tile, Way);
      const Tile ice = rink_.ice(tile);
      const Tile passed = waygrid::run<Way>(sliders, ice);
      const Tile may_go_on = moved<opposite(Way)>(rink_.enterable(tile)) |
                             crossed<opposite(Way)>(rink_.enterable(ahead));
      notes_[tile].swept[axis_of(Way)] |= passed & ice;
      braked |= moved<Way>(passed) & rink_.brakes(tile);
      offer<false>(tile, (passed & ~may_go_on) | braked, Way);

      sliders = crossed<Way>(passed) & rink_.ice(ahead);
      braked = crossed<Way>(passed) & rink_.brakes(ahead);
      if ((sliders | braked) == 0) return;
      tile = ahead;
      store_.touch(tile);
      ++work_;
    }
  }

  void step_from(Patch patch) {
    const Tile ice = rink_.ice(patch.tile);
    if (trail_ == nullptr) {
      offer<true>(patch.tile, around(patch.cells) & ice, Direction::Up);
    } else {
      for_each_heading(
          [&](auto way) { offer<true>(patch.tile, moved<way>(patch.cells) & ice, way); });
    }
    for_each_heading([&](auto way) {
      const Tile cells = crossed<way>(patch.cells);
      if (cells == 0) return;
      const TileId tile = tiling_.beside(patch.tile, way);
      offer<true>(tile, cells & rink_.ice(tile), way);
    });
  }

  // Steps are offered after slides, so a cell that has been stepped to is not slid to afterwards.
  template <bool IsStep>
  void offer(TileId tile, Tile cells, Direction way) {
    IceNotes& notes = notes_[tile];
    cells &= ~notes.settled;
    if (trail_ != nullptr) {
      trail_[tile].arrows.point(cells, way);
      if (IsStep) trail_[tile].stepped |= cells;
    }
    enqueue(tail_, tile, notes.pending, cells);
  }

  const Tiling tiling_;
  const Rink rink_;
  TileStore& store_;
  IceNotes* const notes_;
  IceTrail::Notes* const trail_;
  Patch* tail_ = nullptr;
  std::int64_t work_ = 0;
};

}  // namespace

std::optional<Finish> search_ice(Workspace& workspace, const Planes& planes, const Query& query,
                                 bool wants_route) {
  workspace.store.begin(planes.tiling());
  auto* const notes = workspace.store.lend<IceNotes>();
  IceTrail::Notes* const trail = wants_route ? workspace.ice_trail.begin(workspace.store) : nullptr;
  const Goals goals(planes.tiling(), query, workspace.store);
  const auto search = [&](auto rink) {
    return on_cpu_path([&](auto /*width*/) {
      return IceSearch(workspace, planes.tiling(), rink, notes, trail)
          .run(workspace, planes, query, goals);
    });
  };
  const bool catches = query.rules == Rules{Slide{.catch_goals = true}};
  if (!catches && !planes.has_rough_or_pits()) return search(PlainRink{planes.open()});
  return search(RoughRink{planes.open(), planes.special(), catches ? &goals : nullptr});
}

}  // namespace waygrid
