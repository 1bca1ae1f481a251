#include "search/tiles/enclosure.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "search/tiles/bits.hpp"
#include "search/tiles/patches.hpp"

namespace waygrid::detail {
namespace {

std::vector<Patch> open_rim(const Planes& planes) {
  const Tiling& tiling = planes.tiling();
  std::vector<Patch> rim;
  const auto add = [&](Cell cell, Tile line) {
    const TileId tile = tiling.tile_of(cell);
    if (const Tile cells = line & planes.open()[tile]) rim.push_back({tile, cells});
  };
  for (const std::int32_t row : {0, tiling.rows() - 1}) {
    for (std::int32_t col = 0; col < tiling.cols(); col += kTileSide) {
      add({row, col}, kTopRow * bit_of({row, 0}));
    }
  }
  for (const std::int32_t col : {0, tiling.cols() - 1}) {
    for (std::int32_t row = 0; row < tiling.rows(); row += kTileSide) {
      add({row, col}, kLeftColumn * bit_of({0, col}));
    }
  }
  return rim;
}

}  // namespace

bool goals_are_enclosed(const Planes& planes, const Query& query) {
  const Tiling& tiling = planes.tiling();
  const auto most_patches = static_cast<std::size_t>(work_before_enclosure_check(tiling) / 32);
  if (query.goals.size() > most_patches) return false;
  std::vector<Patch> queue = query.to_edge ? open_rim(planes) : std::vector<Patch>{};
  for (const Cell goal : query.goals) queue.push_back({tiling.tile_of(goal), bit_of(goal)});

  std::unordered_map<TileId, Tile> reached;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    if (queue.size() > most_patches) return false;
    const TileId tile = queue[next].tile;
    const Tile room = planes.open()[tile] & ~reached[tile];
    Tile cells = queue[next].cells & room;
    while (const Tile more = around(cells) & room & ~cells) cells |= more;
    reached[tile] |= cells;
    for_each_heading([&](auto way) {
      const TileId beside = tiling.beside(tile, way);
      if (const Tile entered = crossed<way>(cells) & planes.open()[beside]) {
        queue.push_back({beside, entered});
      }
    });
  }
  return std::none_of(query.starts.begin(), query.starts.end(), [&](Cell start) {
    const auto found = reached.find(tiling.tile_of(start));
    return found != reached.end() && (found->second & bit_of(start)) != 0;
  });
}

}  // namespace waygrid::detail
