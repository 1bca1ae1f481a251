#include "core/search/tiles/walk/front.hpp"

#include <algorithm>
#include <tuple>

namespace waygrid::detail {
namespace {

// Calls `visit(layer, tile, cells, way)` with the states one step from a patch in the layer `from`
// that are not dominated.
template <class Visit>
void for_each_step(Front& front, Layer from, const Patch& source, const Visit& visit) {
  const auto step_into = [&](Layer layer, const Tile* into, const auto& view) {
    const auto enter = [&](TileId tile, Tile entered, Direction way) {
      if (entered != 0) visit(layer, tile, entered & into[tile] & ~view.dominated(tile), way);
    };
    for_each_heading([&](auto way) {
      enter(source.tile, moved<way>(Tile{source.cells}), way);
      enter(front.map.tiling.beside(source.tile, way), crossed<way>(Tile{source.cells}), way);
    });
  };
  const auto step_in = [&](auto& visited) {
    step_into(from, front.map.open, visited.view(from));
    if (from != kFireLayer && from < front.breaks)
      step_into(from + 1, front.map.wall, visited.view(from + 1));
  };
  std::visit(step_in, front.visited);
}

}  // namespace

bool Front::is_dominated(const QueuedState& state) {
  const TileId tile = map.tiling.tile_of(state.cell);
  const auto cells_of = [&](auto& each) { return each.view(state.layer).dominated(tile); };
  return (std::visit(cells_of, visited) & bit_of(state.cell)) != 0;
}

bool Front::touch_row(TileId first, TileId count) const {
  Tile found = 0;
  for (TileId tile = first; tile < first + count; ++tile) {
    if (const Tile cells = goals.touch(tile))
      found |= cells & (map.open[tile] | (breaks != 0 ? map.wall[tile] : 0));
  }
  return found != 0;
}

void Front::requeue() {
  std::erase_if(queued, [this](const QueuedState& each) { return is_dominated(each); });
  for (std::size_t age = 0; age < buckets.size(); ++age) {
    Bucket& bucket = *buckets[age];
    for (Layer layer = bucket.lowest(); layer <= bucket.highest(); ++layer) {
      for (const Patch& source : bucket.of(layer)) queue_steps_from(source, layer, age);
    }
    bucket.clear();
  }
}

void Front::queue_steps_from(const Patch& source, Layer layer, std::size_t age) {
  for_each_step(*this, layer, source, [&](Layer to, TileId tile, Tile cells, Direction way) {
    for_each_cell_of(map.tiling, tile, cells, [&](Cell cell) {
      queued.push_back({cell, to, moves_to(neighbour(cell, opposite(way)), age) + 1, way});
    });
  });
}

void Front::prune() {
  buckets[0]->keep_if([this](Layer from, const Patch& source) {
    if (from < breaks) return true;  // Most have walls to break, so looking would not pay.
    Tile steps = 0;
    for_each_step(*this, from, source,
                  [&steps](Layer, TileId, Tile cells, Direction) { steps |= cells; });
    return steps != 0;
  });
}

void Front::set_heuristic(const AnyHeuristic& next) {
  heuristic = next;
  queued_runners = 0;
  for (QueuedState& state : queued) {
    state.f_value = state.moves + estimate(state.cell);
    queued_runners += state.layer != kFireLayer ? 1 : 0;
  }
  // The order is total, so that every library's sort gives the same route.
  std::sort(queued.begin(), queued.end(), [](const QueuedState& left, const QueuedState& right) {
    return std::tie(left.f_value, left.layer, left.cell, left.way) >
           std::tie(right.f_value, right.layer, right.cell, right.way);
  });
  if (!queued.empty()) f_value = queued.back().f_value - 1;
}

}  // namespace waygrid::detail
