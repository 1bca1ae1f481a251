#include "analysis/questions.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "analysis/ice_search.hpp"
#include "analysis/move_counts.hpp"
#include "analysis/trade_off.hpp"
#include "analysis/walk_sweep.hpp"
#include "rules/query.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {
namespace {

FlatMap playable_map(const Grid& grid, const Query& query) {
  require_playable(grid, query);
  return {grid, query};
}

/// The first number from `low` to `high` that passes a test which `high` and all after the first
/// pass. It probes upwards in doubling strides, since small budgets and waits are the cheap ones.
template <class Test>
std::int64_t first_to_pass(std::int64_t low, std::int64_t high, const Test& passes) {
  for (std::int64_t stride = 0; low < high;) {
    stride = std::min(stride, (high - low) / 2);
    if (passes(low + stride)) {
      high = low + stride;
    } else {
      low += stride + 1;
      stride = 2 * stride + 1;
    }
  }
  return low;
}

std::optional<std::int64_t> fewest_breaks_without_fire(const FlatMap& map, const Query& query) {
  const Counts walls = least_tolls(map, kWallsAlone);
  Count fewest = kNoCount;
  for (const Cell start : query.starts) fewest = std::min(fewest, walls[map.spot_of(start)]);
  return fewest == kNoCount ? std::nullopt : std::optional<std::int64_t>(fewest);
}

/// The shortest routes under an endless budget, which take only one visit to each spot.
std::optional<WalkSweep::Visit> quickest_wins(const FlatMap& map, const FireTimes& fire,
                                              const Query& query) {
  return WalkSweep(map, fire, map.spots_of(query.starts), FlatMap::kMostCells,
                   WalkSweep::Visits::First)
      .advance_to_win();
}

WalkSweep sweep_for_wins(const FlatMap& map, const FireTimes& fire, const Query& query,
                         std::int64_t budget) {
  WalkSweep sweep(map, fire, map.spots_of(query.starts), budget);
  if (budget > 0) sweep.drop_hopeless_routes();
  return sweep;
}

bool has_unique_walk(const FlatMap& map, const Query& query, std::int64_t budget) {
  const FireTimes fire(map, query);
  std::optional<WalkSweep::Visit> wins =
      budget > 0 ? quickest_wins(map, fire, query) : std::nullopt;
  if (!wins || wins->breaks > budget) {
    wins = sweep_for_wins(map, fire, query, budget).advance_to_win();
  }
  return wins && (wins->rival_breaks == kNoCount || wins->rival_breaks > budget);
}

/// To prove that a large budget loses, the solver would try each smaller one at every cell. One
/// sweep with an endless budget usually settles it.
bool walker_can_win(Solver& solver, const Grid& grid, const Query& query) {
  constexpr std::int64_t kFewBreaks = 8;
  if (const std::int64_t budget = std::get<Walk>(query.rules).breaks; budget > kFewBreaks) {
    const FlatMap map = playable_map(grid, query);
    const std::optional<WalkSweep::Visit> quickest =
        quickest_wins(map, FireTimes(map, query), query);
    if (!quickest || quickest->breaks <= budget) return quickest.has_value();
  }
  return solver.moves(grid, query).has_value();
}

bool has_unique_route_on_ice(const FlatMap& map, const Query& query) {
  const IceWins wins = wins_on_ice(map, query);
  Count shortest = kNoCount;
  std::int64_t routes = 0;
  for (const Spot start : map.spots_of(query.starts)) {
    if (wins.moves[start] < shortest) routes = 0;
    shortest = std::min(shortest, wins.moves[start]);
    if (wins.moves[start] == shortest) routes += wins.routes[start];
  }
  return routes == 1;
}

/// Rows plus columns from each spot to the nearest goal, whatever lies between.
Counts gaps_to_goals(const FlatMap& map) {
  constexpr Count kFar = kNoCount - 1;
  Counts gaps(map.size(), kFar);
  const auto relax = [&](Spot spot) {
    if (map.is_outside(spot)) return;
    if (map.is_goal(spot)) gaps[spot] = 0;
    for (const Spot step : map.steps()) gaps[spot] = std::min(gaps[spot], gaps[spot + step] + 1);
  };
  for (Spot spot = 0; spot < map.size(); ++spot) relax(spot);
  for (auto spot = static_cast<Spot>(map.size()); spot-- > 0;) relax(spot);
  return gaps;
}

}  // namespace

bool has_unique_route(const Grid& grid, const Query& query) {
  const FlatMap map = playable_map(grid, query);
  const auto* walk = std::get_if<Walk>(&query.rules);
  return walk != nullptr ? has_unique_walk(map, query, walk->breaks)
                         : has_unique_route_on_ice(map, query);
}

std::optional<Cell> nearest_reachable(const Grid& grid, const Query& query) {
  const FlatMap map = playable_map(grid, query);
  if (query.goals.empty()) return std::nullopt;
  const Counts moves = moves_from_starts(map, FireTimes(map, query), query);
  const Counts gaps = gaps_to_goals(map);
  std::optional<Spot> best;
  for (Spot spot = 0; spot < map.size(); ++spot) {
    if (moves[spot] == kNoCount) continue;
    if (!best || std::tie(gaps[spot], moves[spot]) < std::tie(gaps[*best], moves[*best])) {
      best = spot;
    }
  }
  return best ? std::optional(map.cell_of(*best)) : std::nullopt;
}

std::optional<std::int64_t> fewest_breaks(const Grid& grid, const Query& query) {
  const FlatMap map = playable_map(grid, query);
  const std::optional<std::int64_t> at_least = fewest_breaks_without_fire(map, query);
  if (!at_least || query.fires.empty()) return at_least;

  // The way through the fewest walls may be too slow.
  const FireTimes fire(map, query);
  const std::optional<WalkSweep::Visit> quickest = quickest_wins(map, fire, query);
  if (!quickest) return std::nullopt;
  return first_to_pass(*at_least, quickest->breaks, [&](std::int64_t breaks) {
    return sweep_for_wins(map, fire, query, breaks).advance_to_win().has_value();
  });
}

std::vector<MovesWithBreaks> moves_by_breaks(const Grid& grid, const Query& query,
                                             std::int64_t fewest) {
  const FlatMap map = playable_map(grid, query);
  const FireTimes fire(map, query);
  std::int64_t budget = std::get<Walk>(query.rules).breaks;
  if (budget > fewest) {
    budget = std::min<std::int64_t>(budget, quickest_wins(map, fire, query).value().breaks);
  }
  return trade_off(map, fire, map.spots_of(query.starts), static_cast<Count>(fewest),
                   static_cast<Count>(std::max(budget, fewest)));
}

bool any_wait_wins(const Grid& grid, const Query& query) {
  Query burnt_out = query;
  Walk& walk = std::get<Walk>(burnt_out.rules);
  walk.fire_every = 1;
  walk.wait = std::int64_t{grid.rows()} * grid.cols();
  Solver solver;
  return walker_can_win(solver, grid, burnt_out);
}

std::optional<std::int64_t> latest_start(const Grid& grid, const Query& query) {
  constexpr std::int64_t kLongestWait = std::numeric_limits<std::int64_t>::max();
  Solver solver;
  Query trial = query;
  const auto loses = [&](std::int64_t wait) {
    std::get<Walk>(trial.rules).wait = wait;
    return !walker_can_win(solver, grid, trial);
  };
  if (loses(0)) return std::nullopt;
  const std::int64_t first_loss = first_to_pass(1, kLongestWait, loses);
  return first_loss < kLongestWait || loses(kLongestWait) ? first_loss - 1 : kLongestWait;
}

std::vector<Cell> stuck_cells(const Grid& grid, const Query& query) {
  const FlatMap map = playable_map(grid, query);
  const Counts there = reach_on_ice(map, query, AtGoals::Stop).moves;
  const Counts onwards = wins_on_ice(map, query).moves;
  std::vector<Cell> stuck;
  for (Spot spot = 0; spot < map.size(); ++spot) {
    if (there[spot] != kNoCount && onwards[spot] == kNoCount) stuck.push_back(map.cell_of(spot));
  }
  return stuck;
}

std::int64_t touched_count(const Grid& grid, const Query& query) {
  return reach_on_ice(playable_map(grid, query), query, AtGoals::PlayOn).touched;
}

}  // namespace waygrid::detail
