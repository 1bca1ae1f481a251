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
//
// A wide front is held in strips, and a skater's thin front in tiles.
#include <cstdint>

#include "core/search/tiles/arrivals.hpp"
#include "core/search/tiles/enclosure.hpp"
#include "core/search/tiles/ice/parents.hpp"
#include "core/search/tiles/ice/redundant_runs.hpp"
#include "core/search/tiles/ice/thin_slides.hpp"
#include "core/world/cpu.hpp"

namespace waygrid::detail {
namespace {

// What is kept when the front changes between tiles and strips. Its stops of one and two moves ago
// are in the second and third of the workspace's lists.
struct Progress {
  EnclosureCheck enclosure;
  std::int64_t moves = 0;
  std::int64_t work = 0;
  std::int64_t rule_out_runs_at = kUnlimited;
  bool skips_corridors = false;
  Patch reached_goals{};
  Arrivals* arrivals = nullptr;  // If there are any, the goals do not end the search.
};

template <class Cells>
PatchOf<Cells> patch_holding(TileId tile, Tile cells) {
  const TileId first = tile - tile % kTilesIn<Cells>;
  return {first, gather<Cells>(first, [=](TileId each) { return each == tile ? cells : 0; })};
}

template <class From, class To>
void recut(PatchesOf<From> from, PatchListOf<To>& to) {
  PatchOf<To>* tail = to.restart(from.size() * kTilesIn<From>);
  for (const PatchOf<From>& patch : from) {
    const From cells = patch.cells;
    for (TileId index = 0; index < kTilesIn<From>; ++index) {
      const PatchOf<To> part = patch_holding<To>(patch.tile + index, tile_in(cells, index));
      append_unless_empty(tail, part.tile, part.cells);
    }
  }
  to.end_at(tail);
}

template <class Cells, class Surface, bool KeepsParents, std::size_t Width>
class StopSearch {
 public:
  StopSearch(const Surface& surface, const Stops<Cells, KeepsParents, Width>& stops,
             TileWorkspace& workspace, const Task& task, Progress& progress)
      : surface_(surface),
        stops_(stops),
        workspace_(workspace),
        queue_(workspace.stop_queue),
        planes_(task.planes),
        query_(task.query),
        progress_(progress),
        skates_(task.rules.skates()),
        places_(task.planes.tiling().tile_count() / kTilesIn<Cells>),
        now_(std::get<StopLists<Cells>>(workspace.stop_lists).data()),
        one_ago_(now_ + 1),
        two_ago_(now_ + 2) {}

  // Returns true if the search must go on in strips instead of tiles, or the reverse.
  bool run() {
    bool goes_on = progress_.moves != 0 || begin();
    while (goes_on && suits_the_front()) {
      if (!kIsThin && skates()) rule_out_runs_if_due();
      offer_stops();
      goes_on = settle() && next_move() &&
                !progress_.enclosure.proves_no_route(progress_.work + stops_.work());
    }
    progress_.work += stops_.work();
    if (goes_on) {
      if (kIsThin) workspace_.strategies.ended(Strategy::ThinSlides, false);
      auto& lists = std::get<StopLists<OtherCells>>(workspace_.stop_lists);
      recut(one_ago_->all(), lists[1]);
      recut(two_ago_->all(), lists[2]);
    }
    return goes_on;
  }

 private:
  static constexpr bool kIsThin = std::is_same_v<Cells, Tile>;
  using OtherCells = std::conditional_t<kIsThin, Strip, Tile>;

  // Only a plain surface may be skated on, so the others are compiled without steps.
  bool skates() const { return std::is_same_v<Surface, PlainSurface<Cells>> && skates_; }

  bool begin() {
    queue_.clear();
    one_ago_->clear();
    stops_.begin(*now_, query_.starts.size());
    for (const Cell start : query_.starts)
      offer({bit_of(start), planes_.tiling().tile_of(start), {}});
    return settle() && next_move();
  }

  void offer(const StopQueue::Stop& stop) {
    const auto patch = patch_holding<Cells>(stop.tile, stop.cell);
    stops_.offer(patch.tile, Cells{patch.cells}, stop.way);
  }

  bool suits_the_front() const {
    const std::size_t most =
        kIsThin ? one_ago_->size() : std::max(one_ago_->size(), two_ago_->size());
    const bool is_thin = most <= (kIsThin ? thresholds::kMostThinTiles : thresholds::kFewStrips);
    return kIsThin == (skates() && workspace_.strategies.allows(Strategy::ThinSlides, is_thin));
  }

  // Says whether the goals are still to be reached.
  bool settle() {
    progress_.reached_goals = stops_.settle(*now_);
    return progress_.arrivals != nullptr ? record_arrivals() : progress_.reached_goals.cells == 0;
  }

  bool record_arrivals() const {
    for (const PatchOf<Cells>& patch : now_->all()) {
      for (TileId index = 0; index < kTilesIn<Cells>; ++index) {
        const Tile cells = tile_in(Cells{patch.cells}, index);
        if (cells != 0 && !progress_.arrivals->record(patch.tile + index, cells, progress_.moves))
          return false;
      }
    }
    return true;
  }

  // Moves on to the next number of moves at which there may be a stop.
  bool next_move() {
    now_ = std::exchange(two_ago_, std::exchange(one_ago_, now_));
    if (progress_.moves++ == limit_) return false;
    if (!one_ago_->empty() || (skates() && !two_ago_->empty())) return true;
    if (queue_.size() != 0) progress_.moves = queue_.soonest_from(progress_.moves);
    return queue_.size() != 0;
  }

  void rule_out_runs_if_due() {
    if (progress_.work + stops_.work() < progress_.rule_out_runs_at) return;
    progress_.rule_out_runs_at = kUnlimited;
    if (workspace_.strategies.takes(Strategy::RedundantRuns, has_few_corners(planes_)))
      rule_out_redundant_runs(planes_, query_, stops_.flags(), workspace_.store);
  }

  void offer_stops() {
    // A patch's slides end in its own place, or in one other for each line that leaves it.
    constexpr std::size_t kStopsPerPatch = 1 + 2 * kTileSide * (1 + kTilesIn<Cells>);
    const std::size_t offers =
        one_ago_->size() * kStopsPerPatch + two_ago_->size() * kOffersPerPatch + queue_.size();
    stops_.begin(*now_, std::min(offers, places_));
    queue_.take(progress_.moves, [this](const StopQueue::Stop& stop) { offer(stop); });
    if constexpr (kIsThin) {
      ThinSlides(surface_.open, stops_, queue_, progress_.moves, progress_.skips_corridors)
          .offer_from(*one_ago_);
    } else {
      Slides(surface_, stops_).offer_from(one_ago_->all(), workspace_.slider_lists);
    }
    const PatchesOf<Cells> from = two_ago_->all();
    for (std::size_t index = 0; skates() && index < from.size(); ++index) {
      if (!kIsThin) heed_interrupt_at(index);
      stops_.offer_steps(from[index].tile, Cells{from[index].cells}, surface_.open);
    }
  }

  const Surface surface_;
  Stops<Cells, KeepsParents, Width> stops_;
  TileWorkspace& workspace_;
  StopQueue& queue_;
  const Planes& planes_;
  const Query& query_;
  Progress& progress_;
  const bool skates_;
  const std::size_t places_;
  const std::int64_t limit_ = query_.limit.value_or(kUnlimited);
  PatchListOf<Cells>* now_;
  PatchListOf<Cells>* one_ago_;
  PatchListOf<Cells>* two_ago_;
};

template <bool KeepsParents>
RouteAnswer search_stops(TileWorkspace& workspace, const Task& task, const Tile* avoided,
                         Arrivals* arrivals = nullptr) {
  const Planes& planes = task.planes;
  TileStore& store = workspace.store;
  Strategies& strategies = workspace.strategies;
  store.begin(planes.tiling());
  const IceFlags<KeepsParents> flags(store);
  const Goals goals(planes.tiling(), task.query, store);
  Progress progress{.enclosure = {planes, task.query, false, strategies}, .arrivals = arrivals};
  if (arrivals == nullptr) {
    const auto a_pass =
        static_cast<std::int64_t>(planes.tiling().tile_count() / thresholds::kTilesPerWorkOfAPass);
    progress.rule_out_runs_at = strategies.due_at(Strategy::RedundantRuns, a_pass);
    progress.skips_corridors = task.rules.skates() && strategies.takes(Strategy::IceCorridors);
  } else {
    progress.enclosure.cancel();
  }

  const auto search_wide = [&](const auto& surface) {
    return on_cpu_path([&](auto width) {
      const Stops<Strip, KeepsParents, width> stops(planes.tiling(), store, goals, flags);
      return StopSearch(surface, stops, workspace, task, progress).run();
    });
  };
  const PlainSurface<Strip> plain{planes.open()};
  const auto search_thin = [&] {
    strategies.takes(Strategy::ThinSlides);
    return on_scalar_path([&] {
      const Stops<Tile, KeepsParents> stops(planes.tiling(), store, goals, flags);
      return StopSearch(PlainSurface<Tile>{planes.open()}, stops, workspace, task, progress).run();
    });
  };
  const bool catches = task.rules.slide.catch_goals;
  if (task.rules.skates()) {
    while (search_thin() && search_wide(plain)) {
    }
  } else if (catches || planes.has_rough_or_pits() || avoided != nullptr) {
    search_wide(RoughSurface{planes.open(), planes.special(), catches ? &goals : nullptr, avoided});
  } else {
    search_wide(plain);
  }
  workspace.visits += progress.work;
  const Patch reached = progress.reached_goals;
  if (reached.cells == 0) return {SearchEnd::Unreachable};
  RouteAnswer answer{SearchEnd::Found, Cost{progress.moves}};
  if constexpr (KeepsParents) {
    const Finish finish{planes.tiling().first_of(reached.tile, reached.cells), progress.moves};
    answer.route =
        on_scalar_path([&] { return trace_on_ice(flags, planes, finish, task.rules.skates()); });
  }
  return answer;
}

}  // namespace

RouteAnswer route_on_ice(TileWorkspace& workspace, RouteRequest& request) {
  const Tile* const avoided =
      request.task.query.avoid.empty() ? nullptr : request.movement().avoided();
  return request.wants_route ? search_stops<true>(workspace, request.task, avoided)
                             : search_stops<false>(workspace, request.task, avoided);
}

void slide_everywhere(TileWorkspace& workspace, const Task& task, Arrivals& arrivals) {
  search_stops<false>(workspace, task, nullptr, &arrivals);
}

}  // namespace waygrid::detail
