#include "analysis/flat_map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/each_cell.hpp"
#include "world/planes.hpp"

namespace waygrid::detail {

FlatMap::FlatMap(const Grid& grid, const Query& query)
    : stride_(static_cast<Spot>(grid.cols()) + 1), to_edge_(query.to_edge) {
  if (std::int64_t{grid.rows()} * grid.cols() > kMostCells) {
    throw Error(fmt::format("the map is {} x {}; a report or a field takes at most {} cells",
                            grid.rows(), grid.cols(), kMostCells));
  }
  cells_.assign(std::size_t{stride_} * static_cast<std::size_t>(grid.rows() + 2),
                kOutsideBit | static_cast<std::uint8_t>(Terrain::Bedrock));
  const Planes& planes = Planes::of(grid);
  for_each_cell(grid.rows(), grid.cols(), [&](Cell cell) {
    cells_[spot_of(cell)] = static_cast<std::uint8_t>(planes.at(cell));
  });
  for (const Cell goal : query.goals) cells_[spot_of(goal)] |= kGoalBit;
}

std::vector<Spot> FlatMap::spots_of(const std::vector<Cell>& cells) const {
  std::vector<Spot> spots;
  spots.reserve(cells.size());
  for (const Cell cell : cells) spots.push_back(spot_of(cell));
  std::sort(spots.begin(), spots.end());
  spots.erase(std::unique(spots.begin(), spots.end()), spots.end());
  return spots;
}

int FlatMap::finishes(Spot spot) const {
  if (!to_edge_) return is_goal(spot) ? 1 : 0;
  int ways = 0;
  for (const Spot step : steps()) ways += is_outside(spot + step) ? 1 : 0;
  return ways;
}

std::vector<Spot> FlatMap::winning_spots() const {
  std::vector<Spot> spots;
  for (Spot spot = 0; spot < size(); ++spot) {
    if (!is_outside(spot) && finishes(spot) != 0) spots.push_back(spot);
  }
  return spots;
}

}  // namespace waygrid::detail
