// Walking, with walls to break and fire to outrun.
//
// States are settled in order of level: moves so far plus the compass's height (compass.hpp).
// Within a level, the layers take turns from the lowest up (ledger.hpp), and each is one flood
// (flood.hpp). Two arrivals at one cell are thus ordered by time and then by layer, whatever the
// compass, so the first is the best. Under the goal's own compass, goals have height 0, and the
// first one settled ends a shortest route.
//
// Fire as fast as the runner is simply the layer below all others. A cell that it claims first is
// closed to the runner. A cell that the runner claims first may as well be closed to the fire,
// which from there could only follow, and never catch up. Any other fire is a `Blaze`, which needs
// the levels to be ticks, and so the flat compass.
//
// This file only decides what to do next: which compass to take up (helm.hpp), when to hand over to
// a search for corridors or for halls (corridors.hpp, halls.hpp), and when to look from the other
// end (enclosure.hpp).
#include "search/tiles/walk/walk.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <variant>

#include "search/tiles/enclosure.hpp"
#include "search/tiles/walk/corridors.hpp"
#include "search/tiles/walk/halls.hpp"
#include "search/tiles/walk/levels.hpp"

namespace waygrid::detail {
namespace {

bool needs_blaze(const WalkTask& task) { return !task.fires.empty() && task.rules != Walk{}; }

AnyCompass home_compass(const WalkTask& task) {
  const Tiling& tiling = task.planes.tiling();
  if (needs_blaze(task) || task.fires.size() > kMostAimedFires) return FlatCompass{};
  if (task.aims_at_edge) return EdgeCompass{tiling};
  if (task.query.goals.size() == 1) return PointCompass{tiling, task.query.goals.front()};
  return FlatCompass{};
}

AnyLedger ledger_for(const WalkTask& task, TileStore& store) {
  const std::int64_t breaks = task.rules.breaks;
  if (needs_blaze(task) || breaks > RowLedger::kMostBreaks) return LongLedger(store, breaks);
  if (breaks > 1) return RowLedger(store, breaks);
  return ShortLedger(store);
}

Front first_front(Workspace& workspace, const WalkTask& task) {
  TileStore& store = workspace.store;
  store.begin(task.planes.tiling());
  for (Wave& wave : workspace.waves) wave.clear();
  workspace.arrivals.clear();
  return {.ground = {task.planes.tiling(), task.planes.open(), task.planes.wall(), &store},
          .ledger = ledger_for(task, store),
          .breaks = task.rules.breaks,
          .waves = {workspace.waves.data(), &workspace.waves[1], &workspace.waves[2]},
          .arrivals = workspace.arrivals};
}

// A level that floods the whole map lists each tile once for each layer. With one break, that would
// take more memory than all the notes.
std::size_t most_patches_for(const WalkTask& task) {
  if (task.rules.breaks != 1) return std::numeric_limits<std::size_t>::max();
  return std::max(task.planes.tiling().tile_count(), kCachedPatches);
}

// A front of a modest number of tiles, with a cell or two in each.
bool looks_like_a_maze(Patches front) {
  constexpr std::size_t kMostPatches = 1024;
  if (front.size() > kMostPatches) return false;
  std::size_t cells = 0;
  for (const Patch patch : front)
    cells += static_cast<std::size_t>(std::popcount(Tile{patch.cells}));
  return 2 * cells < 5 * front.size();
}

class WalkSearch {
 public:
  WalkSearch(Workspace& workspace, const WalkTask& task)
      : task_(task),
        effort_(workspace.effort),
        hall_queue_(workspace.hall_queue),
        front_(first_front(workspace, task)),
        goals_(task.planes.tiling(), task.query, workspace.store),
        trail_(task.wants_route ? &workspace.walk_trail : nullptr),
        home_(home_compass(task)) {
    if (trail_ != nullptr) trail_->begin(task.planes.tiling(), task.rules.breaks);
    for (const Cell start : task.query.starts) front_.arrivals.push_back({start});
    if (needs_blaze(task)) {
      blaze_.emplace(front_.ground, std::get<LongLedger>(front_.ledger), goals_, task.rules,
                     task.fires, workspace.fire_fronts);
    } else if (task.fires.size() > kMostAimedFires) {
      front_.fires_to_light = task.fires;
    } else {
      for (const Cell fire : task.fires) front_.arrivals.push_back({fire, kFireLayer});
    }
    front_.follow(home_);
    if (task.rules.breaks == 0)
      review_at_ = work_before_enclosure_check(task.planes.tiling()) / kReviewSpacing;
  }

  WalkResult run() {
    Halt halt = run_levels(
        front_, orders(std::holds_alternative<PointCompass>(home_) ? front_.level + kTileSide : 0));
    while (act_on(halt)) halt = run_levels(front_, orders(0));
    effort_.patches += work_ + (blaze_ ? blaze_->work() : 0);
    return result_;
  }

 private:
  static constexpr std::int64_t kReviewSpacing = 3;

  bool may_steer() const { return !blaze_ && !result_.finish && task_.patience == kUnlimited; }

  Orders orders(std::int64_t dash) {
    const std::int64_t last_level = result_.finish ? result_.finish->moves - 1 : task_.patience;
    return {.goals = goals_,
            .trail = trail_,
            .blaze = blaze_ ? &*blaze_ : nullptr,
            .helm = may_steer() ? &helm_ : nullptr,
            .in_tailwind = in_tailwind_,
            .dash = dash,
            .last_level = last_level,
            .most_work = review_at_ - work_,
            .most_patches = most_patches_};
  }

  // Says whether to go on.
  bool act_on(const Halt& halt) {
    work_ += halt.work;
    switch (halt.why) {
      case Halt::Why::Exhausted:
        return false;
      case Halt::Why::LastLevel:
        result_.gave_up = !result_.finish;
        return false;
      case Halt::Why::Goal:
        note_goals(halt);
        // After one goal found in a tailwind, another may yet be nearer.
        return in_tailwind_ && task_.query.goals.size() != 1 && go_home();
      case Halt::Why::Widened:
        return go_home();
      case Halt::Why::Thin:
        return take_thin_way();
      case Halt::Why::MostWork:
        return review();
      case Halt::Why::MostPatches:
        ++effort_.prunings;
        front_.prune();
        return true;
    }
    return false;
  }

  void note_goals(const Halt& halt) {
    for_each_cell_of(front_.ground.tiling, halt.goals.tile, halt.goals.cells, [&](Cell cell) {
      const Finish finish{cell, front_.moves_to(cell), halt.layer};
      if (!result_.finish || finish.moves < result_.finish->moves) result_.finish = finish;
    });
  }

  bool go_home() {
    ++effort_.homecomings;
    front_.dissolve();
    helm_.widened(front_.ground.tiling, front_.arrivals);
    in_tailwind_ = false;
    front_.follow(home_);
    return true;
  }

  bool take_thin_way() {
    front_.dissolve();
    if (task_.rules.breaks == 0 && ends_in_corridors()) return false;
    in_tailwind_ = front_.arrivals.size() <= 4 * helm_.thin_front();
    effort_.tailwinds += in_tailwind_ ? 1 : 0;
    front_.follow(in_tailwind_ ? helm_.tailwind(front_.ground.tiling, front_.arrivals) : home_);
    return true;
  }

  WalkTrail::Pen pen() const {
    return trail_ != nullptr ? WalkTrail::Pen(*trail_, 0) : WalkTrail::Pen();
  }

  bool ends_in_halls() {
    ++effort_.hall_searches;
    may_try_halls_ = false;
    return take(search_halls(front_.ground, task_.query, pen(), hall_queue_));
  }

  bool take(const Handback& handback) {
    work_ += handback.work;
    result_.finish = handback.finish;
    return handback.is_over;
  }

  bool ends_in_corridors() {
    ++effort_.corridor_walks;
    return take(walk_corridors(front_.ground, std::get<ShortLedger>(front_.ledger), goals_, pen(),
                               front_.arrivals));
  }

  // Now and then, and ever more rarely, for a walker who breaks nothing.
  bool review() {
    review_at_ = kReviewSpacing * (work_ + 1);
    if (!std::exchange(has_looked_back_, true) && goals_are_enclosed(task_.planes, task_.query)) {
      ++effort_.enclosures;
      return false;
    }
    if (!may_steer()) return true;
    const Patches front = front_.waves[0]->all();
    if (may_try_halls_ && looks_like_halls(front_.ground, front)) return !ends_in_halls();
    return !looks_like_a_maze(front) || take_thin_way();
  }

  const WalkTask& task_;
  Effort& effort_;
  std::vector<std::uint64_t>& hall_queue_;
  Front front_;
  const Goals goals_;
  WalkTrail* const trail_;
  const AnyCompass home_;
  std::optional<Blaze> blaze_;
  Helm helm_{task_.rules.breaks};
  const std::size_t most_patches_ = most_patches_for(task_);
  WalkResult result_;
  std::int64_t work_ = 0;
  std::int64_t review_at_ = kUnlimited;
  bool in_tailwind_ = false;
  bool has_looked_back_ = false;
  bool may_try_halls_ = task_.fires.empty() && task_.query.goals.size() == 1;
};

}  // namespace

WalkResult search_walk(Workspace& workspace, const WalkTask& task) {
  return WalkSearch(workspace, task).run();
}

}  // namespace waygrid::detail
