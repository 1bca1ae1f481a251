// States are expanded in order of their cost plus the heuristic's estimate, and of those that tie
// the newest comes first. The ways to one state come in order of cost, so a later one is expanded
// only if it has broken fewer walls. The fire is spread no further in time than the search has
// come.
#include "core/search/states/a_star.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <utility>

#include "core/search/shared/fire_horizon.hpp"
#include "core/search/shared/label_scale.hpp"

namespace waygrid::detail {
namespace {

class AStar {
 public:
  AStar(StatesWorkspace& workspace, RouteRequest& request)
      : memory_(workspace),
        request_(request),
        task_(request.task),
        space_(task_, nullptr, {.breaks = request.breaks}, workspace.space),
        tiling_(task_.planes.tiling()),
        near_cells_(request.only_nears ? &request.target_set() : nullptr),
        has_turns_(task_.rules.walk.turn_cost != 0),
        // Turning back is of use only where a puzzle cell is. Elsewhere a heading is just its axis.
        heading_shift_(task_.planes.has_puzzle_cells() ? 0 : 1),
        headings_(has_turns_ ? (directions_of(task_.rules.walk).size() >> heading_shift_) + 1 : 1),
        safe_until_{fire_horizon(task_)},
        beyond_{task_.query.limit ? std::min(*task_.query.limit, 2 * kMostCost) : 4 * kMostCost} {
    // On ice one move may go any distance.
    if (walks_)
      heuristic_ = {task_, request.targets, request.area, open_ground_of(task_.rules.walk)};
    const std::uint64_t layers = std::uint64_t{headings_} << space_.movement().key_count();
    memory_.records.reset(layers * tiling_.tile_count() * kTileCells, space_.is_sparse());
    memory_.queue.clear();
    memory_.ties.clear();
    memory_.parents.assign(task_.query.starts.size(), {});
  }

  RouteAnswer run() {
    space_.for_each_start([this](const Runner& runner, Cost cost) { offer(runner, cost); });
    for (InterruptCountdown countdown; !memory_.ties.empty() || take_next_ties();) {
      auto [runner, cost] = memory_.ties.back();
      memory_.ties.pop_back();
      if (!settle(runner, cost)) {
        if (are_targets_alight_) return {SearchEnd::Unreachable};
        countdown.spend();
      } else if (arrives(runner)) {
        if (!best_ || runner.cell < best_->runner.cell) best_ = {runner, cost};
        if (near_cells_ == nullptr) break;
      } else if (const std::optional<SearchEnd> end = request_.spend(1)) {
        return {*end};
      } else if (task_.grid.contains(runner.cell)) {  // One may leave too soon, without the keys.
        expand(runner, cost);
      }
    }
    return best_ ? route_to(best_->runner, best_->cost) : RouteAnswer{SearchEnd::Exhausted};
  }

 private:
  static constexpr std::uint64_t kTileCells = std::uint64_t{kTileSide} * kTileSide;

  bool take_next_ties() {
    if (best_ || memory_.queue.empty()) return false;
    estimate_ = memory_.queue.pop_cheapest(memory_.ties);
    return !(estimate_ > beyond_);
  }

  bool arrives(const Runner& runner) const {
    return near_cells_ != nullptr ? near_cells_->contains(runner.cell) : space_.wins(runner);
  }

  // Tile by tile, so that a short search touches few pages.
  StatesWorkspace::Record& record_of(const Runner& runner) {
    std::uint64_t layer = runner.keys;
    if (has_turns_) {
      layer = layer * headings_ + std::min(index_of(runner.way) >> heading_shift_, headings_ - 1);
    }
    const std::uint64_t tile = layer * tiling_.tile_count() + tiling_.tile_of(runner.cell);
    return memory_.records[tile * kTileCells + place_in_tile(runner.cell)];
  }

  // Labels order as costs do, and spare the queue the ways that are no better than an earlier one.
  // A cost that is too large for a label has none.
  static std::uint64_t label_of(Cost cost) {
    const auto whole = static_cast<std::uint64_t>(cost.whole);
    const auto roots = static_cast<std::uint64_t>(cost.roots);
    return (whole | roots) < kWideRoot.q / 2 ? whole * kWideRoot.q + roots * kWideRoot.p + 1 : 0;
  }

  void offer(const Runner& runner, Cost cost) {
    StatesWorkspace::Record& record = record_of(runner);
    const std::uint32_t spent = space_.spent(runner);
    const std::uint64_t label = label_of(cost);
    if (record.settled - 1 <= spent) return;
    if (record.label - 1 < label && record.spent <= spent) return;
    if (label - 1 < record.label - 1) record = {label, spent, record.settled};
    const Cost estimate =
        walks_ ? cost + heuristic_(runner.cell, has_turns_ ? runner.way : kNoDirection) : cost;
    if (estimate == estimate_) {
      memory_.ties.push_back({runner, cost});
    } else {
      memory_.queue.push(estimate, {runner, cost});
    }
  }

  // Makes the runner's note its own place among the parents, unless it is of no use or is burnt.
  bool settle(Runner& runner, Cost cost) {
    StatesWorkspace::Record& record = record_of(runner);
    if (record.settled - 1 <= space_.spent(runner)) return false;
    record.settled = space_.spent(runner) + 1;
    require_exact_as_double(cost);
    if (cost > safe_until_ && is_burnt(runner, cost)) return false;
    if (cost == Cost{}) return true;
    if (memory_.parents.size() == std::numeric_limits<std::uint32_t>::max()) throw std::bad_alloc();
    memory_.parents.push_back({runner.note, runner.way});
    runner.note = static_cast<std::uint32_t>(memory_.parents.size() - 1);
    return true;
  }

  WAYGRID_NOINLINE bool is_burnt(const Runner& runner, Cost cost) {
    FireTimes& fire = memory_.fire;
    if (!std::exchange(is_lit_, true)) fire.light(task_);
    const Cost ticks{floor_of(cost)};
    fire.spread_until(ticks.whole);
    const Cell entered = cost == Cost{} ? runner.cell : space_.movement().through(runner.cell);
    if (!fire.is_alight(runner.cell, ticks) && !fire.is_alight(entered, ticks)) return false;
    // No route that is still to be found costs less than the estimate.
    const std::span<const Cell> targets = request_.target_cells();
    while (targets_alight_ < targets.size() &&
           fire.is_alight(targets[targets_alight_], estimate_)) {
      ++targets_alight_;
    }
    are_targets_alight_ = !targets.empty() && targets_alight_ == targets.size();
    return true;
  }

  void expand(const Runner& from, Cost cost) { walks_ ? walk(from, cost) : slide(from, cost); }

  WAYGRID_NOINLINE WAYGRID_FLATTEN void walk(const Runner from, Cost cost) {
    for (const Direction way : directions_of(task_.rules.walk)) {
      Runner to = from;
      if (const std::optional<Cost> price = space_.movement().step(to, way))
        offer(to, cost + *price);
    }
  }

  WAYGRID_NOINLINE WAYGRID_FLATTEN void slide(const Runner from, Cost cost) {
    if (cost.whole >= beyond_.whole) return;
    space_.for_each_slide(from, [&](const Runner& to, Cost price) { offer(to, cost + price); });
  }

  RouteAnswer route_to(const Runner& last, Cost cost) {
    std::string letters;
    std::uint32_t place = last.note;
    for (; place >= task_.query.starts.size(); place = memory_.parents[place].place) {
      heed_interrupt_at(letters.size());
      letters += letter_of(memory_.parents[place].way);
    }
    std::reverse(letters.begin(), letters.end());
    const Cell end = task_.query.to_edge ? neighbour(last.cell, opposite(last.way)) : last.cell;
    return request_.found(task_.query.starts[place], end, std::move(letters), cost);
  }

  StatesWorkspace& memory_;
  RouteRequest& request_;
  const Task& task_;
  RunnerSpace space_;
  const Tiling tiling_;
  const CellSet* const near_cells_;
  const bool walks_ = task_.rules.walks();
  const bool has_turns_;
  const unsigned heading_shift_;
  const std::size_t headings_;
  const Cost safe_until_;
  const Cost beyond_;  // The highest estimate that is of use.
  GoalHeuristic<Cost> heuristic_;
  Cost estimate_{-1};  // That of the ties.
  std::optional<StatesWorkspace::Open> best_;
  bool is_lit_ = false;
  std::size_t targets_alight_ = 0;
  bool are_targets_alight_ = false;
};

}  // namespace

RouteAnswer route_by_states(StatesWorkspace& workspace, RouteRequest& request) {
  return AStar(workspace, request).run();
}

}  // namespace waygrid::detail
