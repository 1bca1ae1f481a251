// Under a large budget a cell is settled in hundreds of layers, and the parents of all those states
// would take far more memory than the search. So it keeps only *checkpoints*: the states whose
// moves are a multiple of some spacing. Every route passes through one state of each. The route is
// then found a leg at a time, last leg first, by a short search from a checkpoint to the leg's
// known end.
//
// A leg ends on a state of a shortest route. No search can reach that cell sooner with as few
// breaks, or the whole route would be shorter, so each leg has just the moves that it should.
#include <algorithm>
#include <string>
#include <vector>

#include "core/search/tiles/thresholds.hpp"
#include "core/search/tiles/walk/walk.hpp"

namespace waygrid::detail {
namespace {

struct Checkpoints {
  static constexpr std::size_t kMost = 64;

  std::int64_t spacing;  // A power of two.
  /// Checkpoint `index` has the states that were settled after `index * spacing` moves.
  std::vector<std::vector<WalkState>> states{kMost};

  /// Keeps those states of the newest bucket that belong to a checkpoint.
  bool operator()(const Front& front) {
    // No cell of a tile differs from its corner by more moves than this.
    constexpr std::int64_t kSpread = std::int64_t{2} * (kTileSide - 1);
    const Bucket& bucket = *front.buckets[0];
    for (Layer layer = bucket.lowest(); layer <= bucket.highest(); ++layer) {
      for (const Patch& patch : bucket.of(layer)) {
        const std::int64_t most = front.moves_to(front.map.tiling.corner_of(patch.tile)) + kSpread;
        if ((most & (spacing - 1)) > 2 * kSpread) continue;
        for_each_cell_of(front.map.tiling, patch.tile, patch.cells, [&](Cell cell) {
          add({cell, layer}, front.moves_to(cell));
        });
      }
    }
    return true;
  }

  void add(WalkState state, std::int64_t moves) {
    // When the checkpoints run out, every other one is dropped.
    for (; (moves & (spacing - 1)) == 0; spacing *= 2) {
      const auto index = static_cast<std::size_t>(moves / spacing);
      if (index < kMost) return states[index].push_back(state);
      for (std::size_t each = 1; each < kMost; ++each)
        states[each] = 2 * each < kMost ? std::move(states[2 * each]) : std::vector<WalkState>();
    }
  }
};

Route route_by_legs(TileWorkspace& workspace, const WalkTask& task, const Checkpoints& checkpoints,
                    const WalkResult& whole) {
  Finish end = *whole.finish;
  const std::int64_t count = end.moves / checkpoints.spacing + 1;
  std::string letters;
  std::vector<Cell> broken;
  if (task.query.to_edge)
    letters = letter_of(EdgeHeuristic{task.planes.tiling()}.nearest_side(end.cell));
  for (std::int64_t stride = 1; end.moves > 0; ++workspace.legs) {
    const std::int64_t from =
        std::max<std::int64_t>((end.moves - 1) / checkpoints.spacing + 1 - stride, 0);
    const Leg leg{checkpoints.states[static_cast<std::size_t>(from)], from * checkpoints.spacing,
                  end, task.query};
    const Query to_end{.goals = {end.cell}};
    const WalkResult found = search_walk(workspace, {.planes = task.planes,
                                                     .query = to_end,
                                                     .rules = task.rules,
                                                     .fires = task.fires,
                                                     .wants_route = true,
                                                     .leg = &leg});
    const Route& part = found.route.value();
    letters.insert(0, part.letters());
    broken.insert(broken.begin(), part.broken().begin(), part.broken().end());
    end = {part.start(), end.moves - part.moves(),
           found.finish->breaks - std::ssize(part.broken())};
    // Each leg repeats some work, such as the fire's. If that is much, fewer legs are quicker. Work
    // that only grows with a leg's length, as along a corridor, is no reason for longer ones.
    stride = std::max(stride, 2 * (found.work * count / (whole.work + 1) - 2 * stride));
  }
  const auto cost = static_cast<double>(letters.size());
  return {end.cell, whole.finish->cell, std::move(letters), std::move(broken), cost};
}

}  // namespace

WalkResult search_walk_in_legs(TileWorkspace& workspace, const WalkTask& task) {
  const Tiling& tiling = task.planes.tiling();
  const bool may_have_legs =
      task.wants_route && task.rules.breaks > 1 && task.rules.breaks != kUnlimited;
  Strategies& strategies = workspace.strategies;
  if (!may_have_legs ||
      !strategies.takes(Strategy::Legs, !WalkParents::has_planes_for(tiling, task.rules.breaks)))
    return search_walk(workspace, task);
  Checkpoints checkpoints{
      strategies.choose<std::int64_t>(Strategy::Legs, thresholds::kShortestLeg, 0, 2)};
  WalkTask whole = task;
  whole.wants_route = false;
  whole.observer = std::ref(checkpoints);
  WalkResult result = search_walk(workspace, whole);
  if (result.finish) result.route = route_by_legs(workspace, task, checkpoints, result);
  return result;
}

}  // namespace waygrid::detail
