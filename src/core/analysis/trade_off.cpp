// How a walk shortens as more walls may be broken.
//
// One search finds every step of that staircase, but it settles each cell once for each budget.
// Where the budgets are many, they are taken a stretch at a time, from the largest down, and each
// stretch is pruned with the weights that suit its slope (lagrangian_bounds.hpp). The slopes are
// those of the staircase's convex hull, whose corners are the lightest routes under some weights.
// The weights decide only how fast the answer comes.
#include <algorithm>
#include <map>

#include "core/analysis/inquiry.hpp"
#include "core/analysis/lagrangian_bounds.hpp"

namespace waygrid::detail {
namespace {

constexpr std::int64_t kNoRoute = (std::int64_t{1} << 31) + 1;

class Staircase {
 public:
  Staircase(Solver& solver, const Task& task, std::int64_t fewest, std::int64_t most,
            const OnProgress& on_progress)
      : task_(task),
        on_progress_(on_progress),
        fewest_(fewest),
        most_(most),
        moves_(static_cast<std::size_t>(most + 1), kNoRoute),
        search_(workspace_of(solver).states().search),
        fire_(workspace_of(solver).states().fire) {}

  /// The moves of the shortest route for each budget.
  std::vector<std::int64_t> search_by_stretches() && {
    fire_.spread(task_, task_.query.limit);
    if (!task_.query.fires.empty()) find_safe_cells();
    weigh(Weights::walls_first(task_.grid));
    if (most_ > corners_.begin()->first) weigh({Weights::walls_first(task_.grid).per_wall, 1});
    for (std::uint64_t slack = 2; budget_ >= fewest_;) {
      const std::int64_t before = budget_;
      search_stretch(weigh_for_the_next_stretch(), slack);
      if (budget_ == before) slack *= 4;
    }
    return std::move(moves_);
  }

 private:
  // Cells that burn before anyone can come would make the bounds too low to be of use.
  void find_safe_cells() {
    safe_.emplace(task_.grid, std::span<const Cell>());
    search_.begin(task_, &fire_, {.breaks = kEndlessBreaks});
    while (const Runner* const runner = search_.next()) {
      safe_->insert(runner->cell);
      search_.expand(*runner);
    }
  }

  void weigh(Weights weights) {
    if (rest_ && rest_->weights() == weights) return;
    rest_.emplace(task_, weights, safe_ ? &*safe_ : nullptr);
    std::optional<MovesWithBreaks> lightest;
    for (const Cell start : task_.query.starts) {
      const auto route = rest_->complete(start, {});
      if (route && (!lightest || weights.of(*route) < weights.of(*lightest))) lightest = route;
    }
    least_weight_ = weights.of(lightest.value());
    corners_.emplace(lightest->breaks, lightest->moves);
  }

  // Takes the weights of the chord between the corners around the budget, and finds further corners
  // until the hull lies close under it. Returns the least budget that the chord spans.
  std::int64_t weigh_for_the_next_stretch() {
    while (true) {
      const auto more = corners_.lower_bound(std::min(budget_, corners_.rbegin()->first));
      if (more == corners_.begin()) {
        weigh(Weights::walls_first(task_.grid));
        return fewest_;
      }
      const MovesWithBreaks fewer{std::prev(more)->first, std::prev(more)->second};
      const Weights weights = Weights::between(fewer, {more->first, more->second});
      weigh(weights);
      if (weights.of(fewer) <= least_weight_ + weights.per_wall) {
        return std::max(fewest_, fewer.breaks + 1);
      }
    }
  }

  // Finds every route that is at most `slack` walls heavier than the lightest, unless it cannot
  // improve on those known for the budgets from `least_budget` up.
  void search_stretch(std::int64_t least_budget, std::uint64_t slack) {
    const Weights weights = rest_->weights();
    const std::uint64_t unit = std::max(weights.per_move, weights.per_wall);
    std::uint64_t ceiling = weights.of({budget_, kNoRoute});
    if (slack < ceiling / unit) ceiling = std::min(ceiling, least_weight_ + slack * unit);
    std::int64_t breaks_to_beat = budget_ + 1;
    std::int64_t states_until_review = 0;
    search_.begin(task_, &fire_, {.breaks = budget_});
    while (const Runner* const runner = search_.next()) {
      if (--states_until_review < 0) {
        states_until_review = kStatesBetweenReviews + budget_;
        ceiling = std::min(ceiling, heaviest_improvement(least_budget));
        if (on_progress_) on_progress_(most_ + 1 - breaks_to_beat, most_ + 1 - fewest_);
      }
      const auto whole = rest_->complete(runner->cell, {runner->breaks, search_.cost().whole});
      if (!whole || runner->breaks >= breaks_to_beat || weights.of(*whole) > ceiling) continue;
      const bool wins = search_.space().wins(*runner);
      if (wins || task_.query.fires.empty()) record(*whole);
      if (wins) breaks_to_beat = runner->breaks;  // Any later win is longer.
      search_.expand(*runner);
    }
    heaviest_improvement(least_budget);
    while (budget_ >= fewest_ && weight_to_improve(budget_) <= ceiling) --budget_;
  }

  void record(const MovesWithBreaks& route) {
    if (route.breaks > budget_) return;
    std::int64_t& known = moves_[static_cast<std::size_t>(route.breaks)];
    known = std::min(known, route.moves);
  }

  // The most that a route can weigh which is shorter than the one known for that budget.
  std::uint64_t weight_to_improve(std::int64_t breaks) const {
    const std::int64_t known = moves_[static_cast<std::size_t>(breaks)];
    return rest_->weights().of({breaks, std::max<std::int64_t>(known - 1, 0)});
  }

  // It first lets each budget have the routes of the smaller ones.
  std::uint64_t heaviest_improvement(std::int64_t least_budget) {
    std::uint64_t heaviest = 0;
    for (std::int64_t breaks = fewest_; breaks <= budget_; ++breaks) {
      record({breaks + 1, moves_[static_cast<std::size_t>(breaks)]});
      if (breaks >= least_budget) heaviest = std::max(heaviest, weight_to_improve(breaks));
    }
    return heaviest;
  }

  static constexpr std::int64_t kStatesBetweenReviews = 1024;

  const Task& task_;
  const OnProgress& on_progress_;
  const std::int64_t fewest_;
  const std::int64_t most_;
  std::int64_t budget_ = most_;      // The largest whose shortest route is not yet certain.
  std::vector<std::int64_t> moves_;  // Of the shortest route known for each budget.
  std::map<std::int64_t, std::int64_t> corners_;  // Moves by breaks, with no fire.
  std::optional<CellSet> safe_;
  std::optional<LagrangianBounds> rest_;
  std::uint64_t least_weight_ = 0;
  RunnerSearch& search_;
  FireTimes& fire_;
};

/// The one search, unpruned, for rules that have no bounds.
std::vector<MovesWithBreaks> whole_staircase(Solver& solver, const Task& task, std::int64_t fewest,
                                             std::int64_t most) {
  RunnerSearch& search = begin_search(solver, task, {.breaks = most});
  std::vector<MovesWithBreaks> steps;
  Cost last_cost;
  while (Runner* const runner = search.next()) {
    if (!steps.empty() && steps.back().breaks == fewest) break;
    if (!steps.empty() && runner->breaks >= steps.back().breaks) continue;
    runner->note = runner->way == kNoDirection ? 0 : runner->note + 1;  // Its moves.
    if (!search.space().wins(*runner)) {
      search.expand(*runner);
      continue;
    }
    if (!steps.empty() && last_cost == search.cost()) steps.pop_back();
    last_cost = search.cost();
    steps.push_back({runner->breaks, runner->note, to_double(last_cost)});
  }
  return {steps.rbegin(), steps.rend()};
}

}  // namespace

std::vector<MovesWithBreaks> moves_by_breaks(Solver& solver, const Task& task, std::int64_t fewest,
                                             const OnProgress& on_progress) {
  std::int64_t most = std::max(task.rules.walk.breaks, fewest);
  if (most > std::max(fewest, kFewBreaks)) {
    most = std::clamp(most_useful_breaks(solver, task).value(), fewest, most);
  }
  if (!suits_tiles(task)) return whole_staircase(solver, task, fewest, most);
  // The solver goes over the map once for each wall of each budget, but far more quickly.
  const bool is_short = most <= kFewBreaks || (most + 1 - fewest) * most <= kFewBreaks * kFewBreaks;
  std::vector<std::int64_t> known;
  if (!is_short) known = Staircase(solver, task, fewest, most, on_progress).search_by_stretches();
  std::vector<MovesWithBreaks> steps;
  Query query = task.query;
  for (std::int64_t breaks = fewest; breaks <= most; ++breaks) {
    std::get<Walk>(query.rules).breaks = breaks;
    const std::int64_t moves =
        is_short ? solver.moves(task.grid, query).value() : known.begin()[breaks];
    if (steps.empty() || moves < steps.back().moves) steps.push_back({breaks, moves});
  }
  return steps;
}

}  // namespace waygrid::detail
