// Problems in which something spreads a step at a time from many cells at once.
#include <utility>

#include "core/search/states/cell_space.hpp"
#include "core/world/each_cell.hpp"
#include "judge/problems/answers/functions.hpp"
#include "judge/problems/level_of.hpp"

namespace waygrid::detail {
namespace {

// From the problem's starts, with steps between layers too.
Distances spread_from_starts(const GivenCase& given) {
  const Instance& map = given.map;
  if (map.layers == 1) {
    Level level = level_of(given.problem, map);
    return distances_from(std::move(level.query.starts), level.grid, given.solver);
  }
  const std::int32_t start = given.problem.symbol_for({.role = Role::Start})->first();
  const std::int32_t wall = given.problem.symbol_for(kPlainWall)->first();
  // The layers lie one below the other, so a row's number also gives its layer.
  const std::int32_t all_rows = map.layers * map.rows;
  std::vector<Cell> starts;
  for_each_cell(all_rows, map.cols, [&](Cell cell) {
    if (map[cell] == start) starts.push_back(cell);
  });
  Distances distances(map.cells.size(), kUnreached);
  search_cells({all_rows, map.cols}, starts, [&](Cell from, std::int64_t steps, const auto& go) {
    distances[map.index(from)] = static_cast<std::int32_t>(steps);
    const auto enter = [&](std::int32_t row, std::int32_t col) {
      if (row >= 0 && row < all_rows && map[{row, col}] != wall) go({row, col}, 1);
    };
    const std::int32_t top = from.row - from.row % map.rows;
    for_each_beside(map, {from.row - top, from.col},
                    [&](Cell next) { enter(top + next.row, next.col); });
    enter(from.row - map.rows, from.col);
    enter(from.row + map.rows, from.col);
  });
  return distances;
}

// Read as unsigned, `kUnreached` is later than any time.
using ArrivalTimes = std::vector<std::uint32_t>;
constexpr auto kNeverArrives = static_cast<std::uint32_t>(kUnreached);

Numbers unless_never(std::uint32_t time) {
  return time == kNeverArrives ? Numbers{} : Numbers{time};
}

// Of the cells whose symbol is floor and, if `with_starts`, of the starts too.
ArrivalTimes arrivals_on_floor(const GivenCase& given, const Distances& distances,
                               bool with_starts) {
  const std::int32_t floor = given.problem.symbol_for(kPlainFloor)->first();
  const std::int32_t wall = given.problem.symbol_for(kPlainWall)->first();
  ArrivalTimes times{0};  // With no such cell, all is over at once.
  for (std::size_t place = 0; place < distances.size(); ++place) {
    if (with_starts ? given.map.cells[place] != wall : given.map.cells[place] == floor) {
      times.push_back(static_cast<std::uint32_t>(distances[place]));
    }
  }
  return times;
}

// The last arrival, once `count` of the sites are added in the best way to those that gave `times`.
// A set of sites reaches a cell when its nearest member does, so no set needs a search of its own.
std::uint32_t last_arrival(const ArrivalTimes& times, std::span<const ArrivalTimes> sites = {},
                           std::int64_t count = 0) {
  if (count == 0) return *std::max_element(times.begin(), times.end());
  std::uint32_t best = kNeverArrives;
  ArrivalTimes sooner(times.size());
  for (; std::ssize(sites) >= count; sites = sites.subspan(1)) {
    std::transform(times.begin(), times.end(), sites.front().begin(), sooner.begin(),
                   [](std::uint32_t left, std::uint32_t right) { return std::min(left, right); });
    best = std::min(best, last_arrival(sooner, sites.subspan(1), count - 1));
  }
  return best;
}

Numbers choose_sites(const GivenCase& given, bool must_reach_sites) {
  const auto [grid, query] = level_of(given.problem, given.map);
  std::vector<ArrivalTimes> sites;
  sites.reserve(query.starts.size());
  for (const Cell site : query.starts) {
    sites.push_back(
        arrivals_on_floor(given, distances_from({site}, grid, given.solver), must_reach_sites));
  }
  const ArrivalTimes with_none(sites.front().size(), kNeverArrives);
  return unless_never(last_arrival(with_none, sites, given.map.number("M")));
}

}  // namespace

Distances distances_from(std::vector<Cell> sources, const Grid& grid, Solver& solver) {
  Distances distances(static_cast<std::size_t>(std::int64_t{grid.rows()} * grid.cols()),
                      kUnreached);
  if (!sources.empty())
    solver.field(grid, {.starts = std::move(sources)}, FieldKind::Start, distances);
  return distances;
}

Numbers time_to_fill(const GivenCase& given) {
  return unless_never(last_arrival(arrivals_on_floor(given, spread_from_starts(given), false)));
}

Numbers moves_through_layers(const GivenCase& given) {
  const std::int32_t moves = spread_from_starts(given)[place_of_symbol(given.map, 'E')];
  return moves == kUnreached ? Numbers{} : Numbers{moves};
}

Numbers distances_from_starts(const GivenCase& given) {
  const Distances distances = spread_from_starts(given);
  return {distances.begin(), distances.end()};
}

// A wall is a 0, and is printed as one.
Numbers distances_to_goal(const GivenCase& given) {
  const auto [grid, query] = level_of(given.problem, given.map);
  const Distances distances = distances_from(query.goals, grid, given.solver);
  Numbers table(distances.size());
  for (std::size_t place = 0; place < table.size(); ++place) {
    if (given.map.cells[place] != 0) table[place] = distances[place];
  }
  return table;
}

Numbers farthest_from_sharks(const GivenCase& given) {
  auto [grid, query] = level_of(given.problem, given.map);
  query.rules = Walk{.diagonals = Diagonals::Always, .diagonal_cost = 1};
  Distances distances(given.map.cells.size());
  given.solver.field(grid, query, FieldKind::Start, distances);
  return {*std::max_element(distances.begin(), distances.end())};
}

Numbers time_from_best_sites(const GivenCase& given) { return choose_sites(given, true); }
Numbers time_from_best_dormant_sites(const GivenCase& given) { return choose_sites(given, false); }

// With no walls, a cell goes to the lowest kind among the viruses that are nearest to it.
Numbers first_virus_to_arrive(const GivenCase& given) {
  const Instance& map = given.map;
  const Cell target = map.listed.at("target");
  std::pair<std::int64_t, std::int32_t> first{map.number("S") + 1, 0};
  for_each_cell(map.rows, map.cols, [&](Cell cell) {
    if (map[cell] != 0) first = std::min(first, {manhattan(cell, target), map[cell]});
  });
  return {first.second};
}

// A tie is safe on the goal alone, so this looks at the cell before it. Whoever comes there ahead
// of the fire by a shortest route was ahead of it all the way, or it would have followed.
Numbers longest_safe_wait(const GivenCase& given) {
  constexpr std::int64_t kAnyWait = 1'000'000'000;
  const Level level = level_of(given.problem, given.map);
  const Distances walked = distances_from(level.query.starts, level.grid, given.solver);
  const Distances burns = distances_from(level.query.fires, level.grid, given.solver);
  const Cell goal = level.query.goals.front();
  std::int64_t longest = -1;
  for (const Direction way : {Direction::Up, Direction::Left}) {
    const std::size_t before = given.map.index(neighbour(goal, way));
    if (walked[before] == kUnreached) continue;
    if (burns[before] == kUnreached) return {kAnyWait};
    const std::int64_t deadline = std::min(burns[before], burns[given.map.index(goal)]);
    longest = std::max(longest, deadline - walked[before] - 1);
  }
  return longest < 0 ? Numbers{} : Numbers{longest};
}

}  // namespace waygrid::detail
