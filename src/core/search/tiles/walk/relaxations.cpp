// A walk first leaves out distant fires, which can only help the runner. If there is no route then,
// there is none. A route stands if each fire left out is more cells from its end than the ticks
// that it takes, since none of them can then have reached any cell of it in time.
#include <algorithm>
#include <utility>
#include <vector>

#include "core/search/tiles/thresholds.hpp"
#include "core/search/tiles/walk/beam.hpp"
#include "core/search/tiles/walk/walk.hpp"

namespace waygrid::detail {
namespace {

using thresholds::kMostFiresWithHeuristic;

std::int64_t fewest_moves_possible(const WalkTask& task, Cell start) {
  std::int64_t fewest = gap_of(task.planes.tiling(), task.query, start);
  for (const Cell goal : task.query.goals) fewest = std::min(fewest, manhattan(start, goal));
  return fewest;
}

// Keeps the fires within `reach` of the start, or the nearest of them if they are many.
void choose_near_fires(std::span<const Cell> fires, Cell start, std::int64_t reach,
                       std::vector<Cell>& near) {
  const auto nearer = [start](Cell left, Cell right) {
    return std::pair(manhattan(left, start), left) < std::pair(manhattan(right, start), right);
  };
  const auto keep_nearest = [&] {
    if (near.size() <= kMostFiresWithHeuristic) return;
    std::nth_element(near.begin(), near.begin() + kMostFiresWithHeuristic, near.end(), nearer);
    reach = manhattan(near[kMostFiresWithHeuristic], start);
    near.resize(kMostFiresWithHeuristic);
  };
  near.clear();
  for (const Cell fire : fires) {
    if (manhattan(fire, start) <= reach) near.push_back(fire);
    if (near.size() == 16 * kMostFiresWithHeuristic) keep_nearest();
  }
  keep_nearest();
  std::sort(near.begin(), near.end());
}

}  // namespace

WalkResult walk_near_fires_first(TileWorkspace& workspace, WalkTask task) {
  if (task.fires.empty()) return search_walk_in_legs(workspace, task);
  Strategies& strategies = workspace.strategies;
  const Tiling& tiling = task.planes.tiling();
  const Cell start = task.query.starts.front();
  const std::int64_t reach = fewest_moves_possible(task, start) / 2 + 2;
  std::vector<Cell>& near = workspace.near_fires;
  choose_near_fires(task.fires, start,
                    strategies.choose<std::int64_t>(Strategy::NearFires, reach, reach, 1), near);
  if (near.size() == task.fires.size()) return search_walk_in_legs(workspace, task);

  if (strategies.takes(Strategy::NearFires)) {
    WalkTask relaxed = task;
    relaxed.fires = near;
    // Nothing on the map is further from a fire than its two sides together.
    relaxed.most_moves = std::int64_t{tiling.rows()} + tiling.cols();
    const auto may_catch = [&](Cell end, std::int64_t moves) {
      return std::any_of(task.fires.begin(), task.fires.end(), [&](Cell fire) {
        return manhattan(fire, end) - moves <= task.rules.wait &&
               !std::binary_search(near.begin(), near.end(), fire);
      });
    };
    const std::array<Cell, 4> exits{{{0, start.col},
                                     {tiling.rows() - 1, start.col},
                                     {start.row, 0},
                                     {start.row, tiling.cols() - 1}}};
    for (std::size_t side = 0; task.query.to_edge && side < exits.size(); ++side)
      relaxed.fire_threatens[side] = may_catch(exits[side], manhattan(start, exits[side]));
    WalkResult result = search_walk_in_legs(workspace, relaxed);
    const bool stands = !result.gave_up &&
                        (!result.finish || !may_catch(result.finish->cell, result.finish->moves));
    if (strategies.ended(Strategy::NearFires, stands)) return result;
  }
  task.has_only_near_fires = false;
  return search_walk_in_legs(workspace, task);
}

}  // namespace waygrid::detail
