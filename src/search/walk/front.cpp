#include "search/walk/front.hpp"

#include <algorithm>
#include <tuple>

namespace waygrid {
namespace {

std::int64_t height_under(const AnyCompass& compass, Cell cell) {
  return std::visit([cell](const auto& each) { return each.height(cell); }, compass);
}

Tile barred(Front& front, Layer layer, TileId tile) {
  return std::visit([=](auto& ledger) { return ledger.page(layer).barred(tile); }, front.ledger);
}

void add_steps(Front& front, std::size_t age, Layer from, Layer layer) {
  const Tiling& tiling = front.ground.tiling;
  const Tile* const into = from == layer ? front.ground.open : front.ground.wall;
  const auto add = [&](TileId tile, Tile cells, Direction way) {
    if (cells == 0) return;
    for_each_cell_of(
        tiling, tile, cells & into[tile] & ~barred(front, layer, tile), [&](Cell cell) {
          front.arrivals.push_back(
              {cell, layer, front.moves_to(neighbour(cell, opposite(way)), age) + 1, way});
        });
  };
  for (const Patch& source : front.waves[age]->of(from)) {
    const Tile cells = source.cells;
    for_each_heading([&](auto way) {
      add(source.tile, moved<way>(cells), way);
      add(tiling.beside(source.tile, way), crossed<way>(cells), way);
    });
  }
}

}  // namespace

std::int64_t Front::moves_to(Cell cell, std::size_t age) const {
  return level - static_cast<std::int64_t>(age) - height_under(compass, cell);
}

void Front::dissolve() {
  const auto is_barred = [this](const Arrival& each) {
    return (barred(*this, each.layer, ground.tiling.tile_of(each.cell)) & bit_of(each.cell)) != 0;
  };
  arrivals.erase(std::remove_if(arrivals.begin(), arrivals.end(), is_barred), arrivals.end());
  for (std::size_t age = 0; age < waves.size(); ++age) {
    for (Layer layer = waves[age]->lowest(); layer <= waves[age]->highest(); ++layer) {
      add_steps(*this, age, layer, layer);
      if (layer != kFireLayer && layer < breaks) add_steps(*this, age, layer, layer + 1);
    }
    waves[age]->clear();
  }
}

void Front::follow(const AnyCompass& next) {
  compass = next;
  runners_to_arrive = 0;
  for (Arrival& arrival : arrivals) {
    arrival.level = arrival.moves + height_under(compass, arrival.cell);
    runners_to_arrive += arrival.layer != kFireLayer ? 1 : 0;
  }
  // The order is total, so that every library's sort gives the same route.
  std::sort(arrivals.begin(), arrivals.end(), [](const Arrival& left, const Arrival& right) {
    return std::tie(left.level, left.layer, left.cell, left.way) >
           std::tie(right.level, right.layer, right.cell, right.way);
  });
  if (!arrivals.empty()) level = arrivals.back().level - 1;
}

}  // namespace waygrid
