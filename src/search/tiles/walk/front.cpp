#include "search/tiles/walk/front.hpp"

#include <algorithm>
#include <tuple>

namespace waygrid::detail {
namespace {

std::int64_t height_under(const AnyCompass& compass, Cell cell) {
  return std::visit([cell](const auto& each) { return each.height(cell); }, compass);
}

// Calls `visit(layer, tile, cells, way)` with the states one step from a patch in the layer `from`
// that are worth entering.
template <class Ledger, class Visit>
void for_each_step(const Front& front, Ledger& ledger, Layer from, const Patch& source,
                   Visit visit) {
  const Tile cells = source.cells;
  const Layer last = from != kFireLayer && from < front.breaks ? from + 1 : from;
  for (Layer layer = from; layer <= last; ++layer) {
    const Tile* const into = layer == from ? front.ground.open : front.ground.wall;
    const auto page = ledger.page(layer);
    const auto enter = [&](TileId tile, Tile entered, Direction way) {
      if (entered != 0) visit(layer, tile, entered & into[tile] & ~page.barred(tile), way);
    };
    for_each_heading([&](auto way) {
      enter(source.tile, moved<way>(cells), way);
      enter(front.ground.tiling.beside(source.tile, way), crossed<way>(cells), way);
    });
  }
}

template <class Ledger>
void dissolve_with(Front& front, Ledger& ledger) {
  const Tiling& tiling = front.ground.tiling;
  std::erase_if(front.arrivals, [&](const Arrival& each) {
    return (ledger.page(each.layer).barred(tiling.tile_of(each.cell)) & bit_of(each.cell)) != 0;
  });
  for (std::size_t age = 0; age < front.waves.size(); ++age) {
    const auto add = [&](Layer layer, TileId tile, Tile cells, Direction way) {
      for_each_cell_of(tiling, tile, cells, [&](Cell cell) {
        const std::int64_t moves = front.moves_to(neighbour(cell, opposite(way)), age) + 1;
        front.arrivals.push_back({cell, layer, moves, way});
      });
    };
    Wave& wave = *front.waves[age];
    for (Layer layer = wave.lowest(); layer <= wave.highest(); ++layer) {
      for (const Patch& source : wave.of(layer)) for_each_step(front, ledger, layer, source, add);
    }
    wave.clear();
  }
}

}  // namespace

std::int64_t Front::moves_to(Cell cell, std::size_t age) const {
  return level - static_cast<std::int64_t>(age) - height_under(compass, cell);
}

void Front::dissolve() {
  std::visit([this](auto& each) { dissolve_with(*this, each); }, ledger);
}

void Front::prune() {
  waves[0]->keep_if([this](Layer from, const Patch& source) {
    if (from < breaks) return true;  // Most have walls to break, so looking would not pay.
    Tile any = 0;
    for_each_step(*this, std::get<ShortLedger>(ledger), from, source,
                  [&any](Layer, TileId, Tile cells, Direction) { any |= cells; });
    return any != 0;
  });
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

}  // namespace waygrid::detail
