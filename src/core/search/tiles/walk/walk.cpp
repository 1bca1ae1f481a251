// Walking, with walls to break and fire to outrun: A* over sets of cells.
//
// A state is a cell and a layer, the number of walls broken (visited.hpp). Its f-value is its moves
// plus the heuristic's estimate (heuristic.hpp), and the states of one f-value make a bucket.
// Buckets are settled in order, and within one the layers go from the lowest up, each in one flood
// (flood.hpp). The states of one cell are thus settled by moves and then by layer, whatever the
// heuristic. The goal heuristic is 0 at the goals, so under it the first goal to be settled ends a
// shortest route.
//
// Fire as fast as the runner is searched as one more layer, below all others. A cell that it
// reaches first is closed to the runner. A cell that the runner reaches first may as well be closed
// to the fire, which from there could only follow, and never catch up. Any other fire is a
// `FireFront`. That needs each bucket to be one tick, and so the zero heuristic.
//
// bucket_loop.cpp does the settling. This file chooses the strategy whenever that loop stops:
// another heuristic (heuristic_switch.hpp), or a search made for corridors (corridors.hpp), wide
// fronts (panes.hpp) or thin fronts that keep turning (dilation.hpp).
#include "core/search/tiles/walk/walk.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>
#include <variant>

#include "core/ranges.hpp"
#include "core/search/tiles/thresholds.hpp"
#include "core/search/tiles/walk/bucket_loop.hpp"
#include "core/search/tiles/walk/corridors.hpp"
#include "core/search/tiles/walk/dilation.hpp"
#include "core/search/tiles/walk/panes.hpp"

namespace waygrid::detail {
namespace {

using namespace thresholds;

bool needs_fire_front(const WalkTask& task) {
  const Walk& rules = task.rules;
  return !task.fires.empty() &&
         (rules.breaks != 0 || rules.fire_every != 1 || rules.wait != 0 || rules.safe_goals);
}

AnyHeuristic goal_heuristic(const WalkTask& task, Strategies& strategies) {
  const Tiling& tiling = task.planes.tiling();
  if (needs_fire_front(task) || task.fires.size() > kMostFiresWithHeuristic) return ZeroHeuristic{};
  // Only the search for at most one break is compiled for it.
  if (task.query.to_edge && task.rules.breaks <= 1 &&
      strategies.takes(Strategy::EdgeHeuristic, task.has_only_near_fires))
    return EdgeHeuristic{tiling};
  if (task.query.goals.size() == 1) return ManhattanHeuristic{tiling, task.query.goals.front()};
  return ZeroHeuristic{};
}

AnyVisited visited_set_for(const WalkTask& task, TileStore& store) {
  const std::int64_t breaks = task.rules.breaks;
  if (needs_fire_front(task) || breaks > PerLayerVisited::kMostBreaks)
    return BitSlicedVisited(store, breaks);
  if (breaks > 1) return PerLayerVisited(store, breaks);
  return TwoBitVisited(store);
}

Front first_front(TileWorkspace& workspace, const WalkTask& task) {
  TileStore& store = workspace.store;
  store.begin(task.planes.tiling());
  for (Bucket& bucket : workspace.buckets) bucket.clear();
  workspace.queued.clear();
  return {.map = {task.planes.tiling(), task.planes.open(), task.planes.wall(), &store},
          .visited = visited_set_for(task, store),
          .goals = {task.planes.tiling(), task.query, store},
          .parents = task.wants_route ? &workspace.walk_parents : nullptr,
          .breaks = task.leg != nullptr ? task.leg->end.breaks : task.rules.breaks,
          .buckets = {workspace.buckets.data(), &workspace.buckets[1], &workspace.buckets[2]},
          .queued = workspace.queued};
}

// The size of bucket at which to prune. One that floods the whole map lists each tile once for each
// layer, and with one break that would take more memory than the visited set.
std::size_t most_patches_for(const WalkTask& task, const Strategies& strategies) {
  constexpr std::size_t kNever = std::numeric_limits<std::size_t>::max();
  const std::size_t most = std::max(task.planes.tiling().tile_count(), kCachedPatches);
  return task.rules.breaks != 1
             ? kNever
             : strategies.choose<std::size_t>(Strategy::Pruning, most, kNever, 0);
}

bool looks_like_a_maze(Patches front) {
  if (front.size() > kMostMazePatches) return false;
  std::size_t cells = 0;
  for (const Patch patch : front)
    cells += static_cast<std::size_t>(std::popcount(Tile{patch.cells}));
  return 10 * cells < kMazeCellsInTenPatches * front.size();
}

// In wide halls that wind, the front is a line that often moves away from the goal, and takes eight
// buckets or more to cross a tile. The sweeps finish a whole block in one visit.
bool looks_like_halls(const WalkMap& map, Patches front) {
  if (std::max(map.tiling.rows(), map.tiling.cols()) > kLongestSideOfHalls) return false;
  const auto in_the_open =
      count_if(front, [&](const Patch& patch) { return map.open[patch.tile] == kWholeTile; });
  return kPatchesPerOpenTile * static_cast<std::size_t>(in_the_open) > front.size();
}

class WalkSearch {
 public:
  WalkSearch(TileWorkspace& workspace, const WalkTask& task)
      : task_(task),
        workspace_(workspace),
        strategies_(workspace.strategies),
        front_(first_front(workspace, task)),
        goal_heuristic_(goal_heuristic(task, strategies_)) {
    if (task.wants_route) front_.parents->begin(task.planes.tiling(), task.rules.breaks);
    for (const Cell start : task.query.starts) {
      front_.queued.push_back({start});
      if (is_aimed()) first_gap_ = std::min(first_gap_, gap_from(start));
    }
    if (task.leg != nullptr) queue_starts_of(*task.leg);
    if (needs_fire_front(task)) {
      light_fire_front();
    } else if (task.fires.size() > kMostFiresWithHeuristic) {
      front_.fires_to_light = task.fires;
    } else {
      for (const Cell fire : task.fires) front_.queued.push_back({fire, kFireLayer});
    }
    front_.set_heuristic(goal_heuristic_);
    if (task.rules.breaks <= 1 && task.observer == nullptr && !fire_) {
      const std::int64_t due_at = long_search(task.planes.tiling());
      review_at_ = strategies_.forces_any() ? 0 : due_at;
      if (!task.wants_route) dilate_at_ = strategies_.due_at(Strategy::Dilation, due_at);
    }
    if (is_goalless()) enclosure_.cancel();
    if (task.rules.breaks > 1) enclosure_.cancel(task.leg == nullptr ? task.request : nullptr);
  }

  WalkResult run() {
    const bool is_greedy = std::holds_alternative<ManhattanHeuristic>(goal_heuristic_) &&
                           strategies_.takes(Strategy::NearestTile);
    LoopExit outcome = settle_buckets(front_, options(is_greedy ? front_.f_value + kTileSide : 0));
    while (act_on(outcome)) outcome = settle_buckets(front_, options(0));
    front_.work += fire_ ? fire_->work() : 0;
    workspace_.visits += front_.work;
    WalkResult result{front_.finish, gave_up_, front_.work};
    if (front_.finish && task_.wants_route)
      result.route = front_.parents->trace_route(task_.planes, *front_.finish, task_.query.to_edge);
    return result;
  }

 private:
  static constexpr Yield kMostYieldToDilate{.cells = kMostCellsPerWorkToDilate, .work = 1};

  void queue_starts_of(const Leg& leg) {
    for (const WalkState& start : leg.starts) {
      const bool is_near = manhattan(start.cell, leg.end.cell) <= leg.end.moves - leg.moves_before;
      if (is_near && start.layer <= leg.end.breaks)
        front_.queued.push_back({start.cell, start.layer});
    }
  }

  void light_fire_front() {
    const Leg* const leg = task_.leg;
    fire_.emplace(front_,
                  leg != nullptr ? Goals(front_.map.tiling, leg->whole_query, workspace_.store)
                                 : front_.goals,
                  task_.rules, task_.fires, workspace_.fire_patches);
    for (auto ticks = leg != nullptr ? leg->moves_before : 0; ticks > 0; --ticks) fire_->tick();
  }

  bool is_aimed() const { return !std::holds_alternative<ZeroHeuristic>(goal_heuristic_); }
  std::int64_t gap_from(Cell cell) const { return gap_of(front_.map.tiling, task_.query, cell); }
  bool is_goalless() const { return task_.query.goals.empty() && !task_.query.to_edge; }

  // The strategies for thin fronts lose count of the f-value, and so of any bound on the moves.
  bool may_go_thin() const {
    return !fire_ && !front_.finish && task_.most_moves == kUnlimited && !is_goalless();
  }

  LoopOptions options(std::int64_t greedy_tiles) {
    const bool may_switch = may_go_thin() && strategies_.allows(Strategy::CorridorHeuristic);
    return {.enclosure = enclosure_,
            .observer = task_.observer,
            .fire = fire_ ? &*fire_ : nullptr,
            .switcher = may_switch ? &switcher_ : nullptr,
            .follows_corridor = follows_corridor_,
            .greedy_tiles = greedy_tiles,
            .last_f_value = front_.finish ? front_.finish->moves - 1 : task_.most_moves,
            .most_work = std::min(review_at_, dilate_at_),
            .most_patches = most_patches_for(task_, strategies_)};
  }

  // Deals with the reason for which the loop stopped. This and all below that give a `bool` return
  // false if the search is over.
  bool act_on(LoopExit outcome) {
    switch (outcome) {
      case LoopExit::Exhausted:
        return false;
      case LoopExit::LastFValue:
        gave_up_ = !front_.finish;
        return false;
      case LoopExit::Goal:
        // A corridor heuristic does not settle goals in order of moves, so another may be nearer.
        return follows_corridor_ && task_.query.goals.size() != 1 && leave_corridor();
      case LoopExit::Widened:
        return leave_corridor();
      case LoopExit::Thin:
        return try_corridors(true);
      case LoopExit::MostPatches:
        if (strategies_.takes(Strategy::Pruning)) front_.prune();
        [[fallthrough]];
      case LoopExit::MostWork:
        return (front_.work < review_at_ || review()) &&
               (front_.work < dilate_at_ || try_dilation());
    }
    return false;
  }

  void aim_at_the_goal() {
    follows_corridor_ = false;
    front_.set_heuristic(goal_heuristic_);
  }

  bool leave_corridor() {
    front_.requeue();
    switcher_.widened(front_.queued);
    aim_at_the_goal();
    return true;
  }

  bool goes_on_after_panes(Strategy strategy, const std::optional<Beam>& beam) {
    const std::int64_t credit = strategies_.forces_any() ? kForcedPaneCredit : front_.work / 2;
    return !strategies_.ended(
        strategy, search_in_panes(front_, task_, workspace_.pane_parents, credit, beam));
  }

  // Looks at the front for a faster strategy.
  bool review() {
    const Patches front = front_.buckets[0]->all();
    const bool is_maze = task_.rules.breaks == 0 && looks_like_a_maze(front);
    const bool goes_on = front_.finish || (try_halls(front) && try_panes(front.size()));
    review_at_ = strategies_.forces_any() ? 0 : kReviewSpacing * (front_.work + 1);
    if (!goes_on || !may_go_thin()) return goes_on;
    if (std::holds_alternative<EdgeHeuristic>(goal_heuristic_) && has_lost_its_aim()) {
      goal_heuristic_ = ZeroHeuristic{};  // It is the quicker of the two, for the same cells.
      front_.requeue();
      aim_at_the_goal();
    }
    return try_corridors(is_maze);
  }

  bool try_halls(Patches front) {
    gave_up_ = task_.request != nullptr && task_.rules.breaks == 0 && task_.query.fires.empty() &&
               task_.query.goals.size() == 1 &&
               strategies_.takes(Strategy::Halls, looks_like_halls(front_.map, front));
    return !gave_up_;
  }

  bool has_lost_its_aim() const {
    if (!is_aimed() || front_.buckets[0]->empty()) return !is_aimed();
    const Patch& latest = front_.buckets[0]->all().back();
    const Cell cell = front_.map.tiling.first_of(latest.tile, latest.cells);
    return front_.moves_to(cell) + gap_from(cell) > first_gap_ + first_gap_ / kDetourShare;
  }

  // How much nearer to the goal the runner's newest bucket is than the start, where `counts`.
  template <class Counts>
  std::int64_t progress(const Counts& counts) const {
    std::int64_t least_gap = first_gap_;
    for (Layer layer = 0; layer <= task_.rules.breaks; ++layer) {
      for (const Patch& patch : front_.buckets[0]->of(layer)) {
        const Cell cell = front_.map.tiling.first_of(patch.tile, patch.cells);
        if (counts(cell)) least_gap = std::min(least_gap, gap_from(cell));
      }
    }
    return first_gap_ - least_gap;
  }

  bool try_a_beam(std::size_t patches) {
    const std::int64_t lead = progress([](Cell /*cell*/) { return true; });
    const bool is_slow = front_.f_value > first_gap_ + kTileSide &&
                         front_.work > lead * lead / kAreaPerWorkOfSlowTiles &&
                         front_.work > first_gap_ * first_gap_ / kAreaPerWorkBeforeABeam;
    if (!strategies_.takes(Strategy::Beam, patches >= kFewestPatchesForABeam && is_slow))
      return true;
    may_try_a_beam_ = false;
    const auto leads_to_a_fire = [this](Cell cell) {
      return task_.fire_threatens[index_of(EdgeHeuristic{front_.map.tiling}.nearest_side(cell))];
    };
    const std::int64_t leeway = task_.query.to_edge ? kLeewayToTheEdge : kLeewayToAGoal;
    const Beam beam(first_gap_,
                    strategies_.choose<std::int64_t>(Strategy::Beam, leeway, 0, leeway / 4));
    if (progress(leads_to_a_fire) <= lead / 2 && !goes_on_after_panes(Strategy::Beam, beam))
      return false;
    // A route that is too long for a beam would hardly stand without the fires that were left out.
    gave_up_ = task_.most_moves != kUnlimited;
    return !gave_up_;
  }

  bool try_panes(std::size_t patches) {
    if (!strategies_.allows(Strategy::Panes)) return true;
    if (follows_corridor_) patches = 0;  // Its bucket is long, but not wide.
    if (is_aimed() && may_try_a_beam_ && !try_a_beam(patches)) return false;
    const bool is_wide =
        patches >= kFewestPatchesForPanes && (!may_try_a_beam_ || has_lost_its_aim());
    return !strategies_.takes(Strategy::Panes, is_wide) ||
           goes_on_after_panes(Strategy::Panes, std::nullopt);
  }

  bool try_corridors(bool is_thin) {
    const bool may_walk =
        task_.rules.breaks == 0 &&
        strategies_.takes(Strategy::CorridorWalk,
                          is_thin && !switcher_.has_turned() && front_.work >= walk_corridors_at_);
    if (!may_walk && !strategies_.allows(Strategy::CorridorHeuristic, is_thin)) return true;
    front_.requeue();
    // The walk along corridors leaves a front whose last steps say little of where it is heading.
    const ManhattanHeuristic along = switcher_.corridor_heuristic(front_.queued);
    if (may_walk && !walk_along_corridors()) return false;
    follows_corridor_ = strategies_.takes(Strategy::CorridorHeuristic,
                                          front_.queued.size() <= 4 * switcher_.thin_front());
    front_.set_heuristic(follows_corridor_ ? along : goal_heuristic_);
    return true;
  }

  bool walk_along_corridors() {
    const std::int64_t before = front_.work;
    const bool is_over = walk_corridors(front_, dilate_at_ != kUnlimited);
    walk_delay_ = front_.work - before >= kLeastUsefulWalk
                      ? 0
                      : std::min(2 * walk_delay_ + kLeastUsefulWalk, kMostWalkDelay);
    walk_corridors_at_ = front_.work + walk_delay_;
    return !strategies_.ended(Strategy::CorridorWalk, is_over);
  }

  // A dilation has no heuristic, so it waits until the detours are long.
  bool try_dilation() {
    // The better of two, since the tiles take a while to find their heuristics.
    const Yield of_tiles = front_.yield.is_below(earlier_yield_) ? earlier_yield_ : front_.yield;
    earlier_yield_ = std::exchange(front_.yield, {});
    const std::int64_t before = front_.work;
    if (may_go_thin() &&
        strategies_.takes(Strategy::Dilation,
                          has_lost_its_aim() && of_tiles.is_below(kMostYieldToDilate))) {
      front_.requeue();
      dilate_front(front_, of_tiles, kDilationSpacing * front_.work);
      aim_at_the_goal();
    }
    dilation_delay_ = front_.work - before > 2 * dilation_delay_
                          ? kLeastDilationDelay + front_.work / 64
                          : std::min(2 * dilation_delay_, kLeastDilationDelay + front_.work);
    dilate_at_ = strategies_.due_at(Strategy::Dilation,
                                    front_.work + dilation_delay_ + 4 * std::ssize(front_.queued));
    return true;
  }

  const WalkTask& task_;
  TileWorkspace& workspace_;
  Strategies& strategies_;
  Front front_;
  AnyHeuristic goal_heuristic_;
  std::int64_t first_gap_ = kUnlimited;  // The least estimate for a start, if there is a heuristic.
  std::optional<FireFront> fire_;
  HeuristicSwitch switcher_{task_.planes.tiling(), task_.rules.breaks};
  EnclosureCheck enclosure_{task_.planes, task_.query, task_.rules.breaks != 0, strategies_};
  bool gave_up_ = false;
  Yield earlier_yield_ = kMostYieldToDilate;
  std::int64_t review_at_ = kUnlimited;
  std::int64_t dilate_at_ = kUnlimited;
  std::int64_t dilation_delay_ = kLeastDilationDelay;
  std::int64_t walk_corridors_at_ = 0;
  std::int64_t walk_delay_ = 0;
  bool follows_corridor_ = false;
  bool may_try_a_beam_ = true;
};

}  // namespace

WalkResult search_walk(TileWorkspace& workspace, const WalkTask& task) {
  return WalkSearch(workspace, task).run();
}

}  // namespace waygrid::detail
