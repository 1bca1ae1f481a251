// Problems whose statement is played out: something melts, eats, or is tried in every way.
#include <bit>
#include <utility>

#include "core/search/states/cell_space.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/tile.hpp"
#include "judge/problems/answers/functions.hpp"

namespace waygrid::detail {
namespace {

// Cheese melts where enough of its sides touch the air that surrounds it. This gives the hours, and
// the cells that melt in the last. Air only grows, so each cell is flooded once.
Numbers melt(const Instance& map, int least_sides) {
  std::vector<int> sides_in_air(map.cells.size());
  sides_in_air.front() = 1;
  std::vector<Cell> new_air{Cell{}};
  for (std::int64_t hours = 0;; ++hours) {
    const std::int64_t last_melted = hours == 0 ? 0 : std::ssize(new_air);
    std::vector<Cell> melting;
    for (std::size_t done = 0; done < new_air.size(); ++done) {
      for_each_beside(map, new_air[done], [&](Cell next) {
        const int sides = ++sides_in_air[map.index(next)];
        if (map[next] == 0 && sides == 1) new_air.push_back(next);
        if (map[next] == 1 && sides == least_sides) melting.push_back(next);
      });
    }
    if (melting.empty()) return {hours, last_melted};
    new_air = std::move(melting);
  }
}

// The steps to a smaller fish, and its cell. The least is eaten first.
using Meal = std::pair<std::int64_t, Cell>;

std::optional<Meal> next_meal(const Instance& sea, Cell shark, std::int32_t size) {
  std::optional<Meal> best;
  search_cells({sea.rows, sea.cols}, {&shark, 1},
               [&](Cell cell, std::int64_t steps, const auto& go) {
                 const Meal meal{steps, cell};
                 if (sea[cell] != 0 && sea[cell] < size) best = std::min(best.value_or(meal), meal);
                 for_each_beside(sea, cell, [&](Cell next) {
                   if (!best && sea[next] <= size) go(next, 1);
                 });
               });
  return best;
}

// The map fits one tile, so a flood is a few shifts.
int cells_left_clean(Tile clean, Tile viruses) {
  constexpr Tile kTopRow = 0x0101010101010101;
  constexpr Tile kBottomRow = kTopRow << (kTileSide - 1);
  for (Tile front = viruses; front != 0; clean &= ~front) {
    front = clean & ((front & ~kTopRow) >> 1U | (front & ~kBottomRow) << 1U | front >> kTileSide |
                     front << kTileSide);
  }
  return std::popcount(clean);
}

// The walls go on `candidates`, each after the one before.
int most_left_clean(Tile clean, Tile viruses, Tile candidates, int walls) {
  if (walls == 0) return cells_left_clean(clean, viruses);
  int most = 0;
  while (candidates != 0) {
    const Tile wall = Tile{1} << std::countr_zero(candidates);
    candidates &= ~wall;
    most = std::max(most, most_left_clean(clean & ~wall, viruses, candidates, walls - 1));
  }
  return most;
}

}  // namespace

Numbers melting_by_one_side(const GivenCase& given) { return melt(given.map, 1); }
Numbers melting_by_two_sides(const GivenCase& given) { return {melt(given.map, 2).front()}; }

Numbers year_of_splitting(const GivenCase& given) {
  Instance ice = given.map;
  for (std::int64_t year = 0;; ++year) {
    const std::vector<Region> pieces =
        regions_by(ice, [](std::int32_t height) { return height > 0; });
    if (pieces.size() != 1) return {pieces.empty() ? 0 : year};
    const std::vector<std::int32_t> before = ice.cells;
    for (const std::size_t place : pieces.front()) {
      for_each_beside(ice, ice.cell_at(place), [&](Cell next) {
        if (before[ice.index(next)] == 0 && ice.cells[place] > 0) --ice.cells[place];
      });
    }
  }
}

Numbers time_of_last_meal(const GivenCase& given) {
  constexpr std::int32_t kShark = 9;
  Instance sea = given.map;
  Cell shark = sea.cell_at(place_of_symbol(sea, kShark));
  std::int64_t seconds = 0;
  for (std::int32_t size = 2;; ++size) {
    for (std::int32_t eaten = 0; eaten < size; ++eaten) {
      sea[shark] = 0;
      const std::optional<Meal> meal = next_meal(sea, shark, size);
      if (!meal) return {seconds};
      seconds += meal->first;
      shark = meal->second;
    }
  }
}

Numbers most_cells_walled_off(const GivenCase& given) {
  Tile empty = 0;
  Tile viruses = 0;
  for_each_cell(given.map.rows, given.map.cols, [&](Cell cell) {
    if (given.map[cell] == 0) empty |= bit_of(cell);
    if (given.map[cell] == 2) viruses |= bit_of(cell);
  });
  return {most_left_clean(empty, viruses, empty, 3)};
}

}  // namespace waygrid::detail
