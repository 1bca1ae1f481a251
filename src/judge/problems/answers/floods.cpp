// Problems about regions that ask for more than `[regions]` can say.
#include <set>
#include <utility>

#include "core/world/each_cell.hpp"
#include "judge/problems/answers/functions.hpp"
#include "judge/problems/level_of.hpp"

namespace waygrid::detail {
namespace {

std::vector<Region> regions_above(std::int32_t level, const Instance& map) {
  return regions_by(map, [level](std::int32_t height) { return height > level; });
}

std::vector<Region> regions_without(char wall, const Instance& map) {
  return regions_by(map, [wall](std::int32_t value) { return value != wall; });
}

std::int64_t count_in(const Region& region, const Instance& map, char symbol) {
  return count_if(region, [&](std::size_t place) { return map.cells[place] == symbol; });
}

}  // namespace

Numbers most_dry_regions(const GivenCase& given) {
  std::int64_t most = 1;  // With no water.
  for (const std::int32_t level : std::set(given.map.cells.begin(), given.map.cells.end())) {
    most = std::max<std::int64_t>(most, std::ssize(regions_above(level, given.map)));
  }
  return {most};
}

Numbers people_within_reach(const GivenCase& given) {
  for (const Region& region : regions_without('X', given.map)) {
    const std::int64_t people = count_in(region, given.map, 'P');
    if (people != 0 && count_in(region, given.map, 'I') != 0) return {people};
  }
  return {};
}

Numbers surviving_animals(const GivenCase& given) {
  Numbers left{0, 0};
  for (const Region& region : regions_without('#', given.map)) {
    const std::int64_t sheep = count_in(region, given.map, 'o');
    const std::int64_t wolves = count_in(region, given.map, 'v');
    left[sheep > wolves ? 0 : 1] += std::max(sheep, wolves);
  }
  return left;
}

Numbers count_of_peaks(const GivenCase& given) {
  const Instance& map = given.map;
  std::int64_t peaks = 0;
  for (const Region& region : regions_by(
           map, [](std::int32_t height) { return height + 1; }, true)) {
    bool is_peak = true;
    const auto compare = [&](Cell next) { is_peak &= map[next] <= map.cells[region.front()]; };
    for (const std::size_t place : region) for_each_beside(map, map.cell_at(place), compare, true);
    peaks += is_peak ? 1 : 0;
  }
  return {peaks};
}

// A cell is no farther from any other than by way of a third, which rules out most starts.
Numbers longest_shortest_route(const GivenCase& given) {
  const Level level = level_of(given.problem, given.map);
  std::int32_t longest = 0;
  for (const Region& island : regions_without('W', given.map)) {
    Distances bounds(island.size(), static_cast<std::int32_t>(island.size()) - 1);
    for (std::size_t start = 0; start < island.size(); ++start) {
      if (bounds[start] <= longest) continue;
      const Distances moves =
          distances_from({given.map.cell_at(island[start])}, level.grid, given.solver);
      const std::int32_t farthest = *std::max_element(moves.begin(), moves.end());
      longest = std::max(longest, farthest);
      for (std::size_t at = start; at < island.size(); ++at) {
        bounds[at] = std::min(bounds[at], moves[island[at]] + farthest);
      }
    }
  }
  return {longest};
}

// The numbers of any two islands differ in some bit, so one search for each bit meets every pair.
// No land lies between the nearest pair, so the searches need not go round any.
Numbers shortest_bridge(const GivenCase& given) {
  const std::vector<Region> islands = regions_above(0, given.map);
  const Grid sea(given.map.rows, given.map.cols);
  std::int32_t least = given.map.rows + given.map.cols;
  for (std::size_t bit = 1; bit < islands.size(); bit *= 2) {
    std::vector<Cell> sources;
    Region targets;
    for (std::size_t number = 0; number < islands.size(); ++number) {
      for (const std::size_t place : islands[number]) {
        (number & bit) != 0 ? sources.push_back(given.map.cell_at(place))
                            : targets.push_back(place);
      }
    }
    const Distances distances = distances_from(std::move(sources), sea, given.solver);
    for (const std::size_t place : targets) least = std::min(least, distances[place]);
  }
  return {least - 1};
}

Numbers room_behind_walls(const GivenCase& given) {
  const Instance& map = given.map;
  std::vector<std::int32_t> regions(map.cells.size());
  given.solver.field(level_of(given.problem, map).grid, {}, FieldKind::Region, regions);
  std::vector<std::int32_t> sizes(regions.size());
  for (const std::int32_t region : regions) {
    if (region != kUnreached) ++sizes[static_cast<std::size_t>(region)];
  }

  Numbers table(regions.size());
  std::vector<std::int32_t> counted;
  for_each_cell(map.rows, map.cols, [&](Cell wall) {
    if (map[wall] == 0) return;
    std::int64_t room = 1;
    counted = {kUnreached};
    for_each_beside(map, wall, [&](Cell next) {
      const std::int32_t region = regions[map.index(next)];
      if (contains(counted, region)) return;
      counted.push_back(region);
      room += sizes[static_cast<std::size_t>(region)];
    });
    table[map.index(wall)] = room % 10;
  });
  return table;
}

}  // namespace waygrid::detail
