#include "search/walk/distant_fires.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "search/walk/compass.hpp"

namespace waygrid {
namespace {

std::int64_t fewest_moves_possible(const WalkTask& task, Cell start) {
  std::int64_t fewest = task.query.to_edge ? EdgeCompass{task.planes.tiling()}.height(start)
                                           : manhattan(start, task.query.goals.front());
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
    if (near.size() <= kMostAimedFires) return;
    std::nth_element(near.begin(), near.begin() + kMostAimedFires, near.end(), nearer);
    reach = manhattan(near[kMostAimedFires], start);
    near.resize(kMostAimedFires);
  };
  near.clear();
  for (const Cell fire : fires) {
    if (manhattan(fire, start) <= reach) near.push_back(fire);
    if (near.size() == 16 * kMostAimedFires) keep_nearest();
  }
  keep_nearest();
  std::sort(near.begin(), near.end());
}

}  // namespace

std::optional<Finish> walk_minding_near_fires(Workspace& workspace, const WalkTask& task) {
  if (task.fires.empty()) return search_walk(workspace, task).finish;
  const Cell start = task.query.starts.front();
  std::vector<Cell>& near = workspace.near_fires;
  choose_near_fires(task.fires, start, fewest_moves_possible(task, start) / 2 + 2, near);
  if (near.size() == task.fires.size()) return search_walk(workspace, task).finish;

  WalkTask hopeful = task;
  hopeful.fires = near;
  // No fire on the map is further than this from anything.
  hopeful.patience = std::int64_t{task.planes.tiling().rows()} + task.planes.tiling().cols();
  const WalkResult result = search_walk(workspace, hopeful);
  const auto is_harmless = [&](Cell fire) {
    return manhattan(fire, result.finish->cell) - result.finish->moves > task.rules.wait ||
           std::binary_search(near.begin(), near.end(), fire);
  };
  if (!result.gave_up &&
      (!result.finish || std::all_of(task.fires.begin(), task.fires.end(), is_harmless))) {
    ++workspace.effort.fires_ignored;
    return result.finish;
  }
  ++workspace.effort.fires_recalled;
  return search_walk(workspace, task).finish;
}

}  // namespace waygrid
