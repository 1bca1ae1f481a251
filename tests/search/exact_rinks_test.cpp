// Rinks that drive the search of the ice into each of its strategies.
#include <algorithm>

#include "search/exact.hpp"
#include "support/shapes.hpp"

namespace waygrid::detail::test {
namespace {

TEST_F(Exact, RinksWithThinAndWideFronts) {
  Dice dice(6);
  for (int round = 0; round < 400; ++round) {
    const int rows = dice.between(5, 110);
    const int cols = dice.between(5, 110);
    const Grid grid = dice.percent(60) ? winding_grid(dice, rows, cols)
                                       : scatter_grid(dice, rows, cols, dice.below(45));
    ASSERT_TRUE(agrees_with_textbook(random_level_on(dice, grid, Skate{})));
  }
  EXPECT_GT(finished(Strategy::ThinSlides), 50);
  EXPECT_GT(given_up(Strategy::ThinSlides), 50);
}

// Halls that are joined by gaps and corridors, so that a front widens and thins by turns.
Grid chain_of_halls(Dice& dice) {
  constexpr int kHall = 70;
  Grid grid = scatter_grid(dice, dice.between(50, 80), 3 * kHall, dice.between(2, 15));
  for (const int first : {kHall, 2 * kHall}) {
    const int gap = dice.below(grid.rows());
    const int last = first + dice.below(9);
    for (Cell cell{0, 0}; cell.row < grid.rows(); ++cell.row) {
      for (cell.col = first; cell.col <= last; ++cell.col) {
        grid.set(cell, cell.row == gap ? Terrain::Floor : Terrain::Wall);
      }
    }
  }
  return grid;
}

TEST_F(Exact, RinksWhoseFrontsWidenAndThinByTurns) {
  Dice dice(12);
  for (int round = 0; round < 240; ++round) {
    Level level{chain_of_halls(dice), {.rules = Skate{}}};
    level.query.starts = {clear_random_cell(dice, level.grid)};
    level.query.goals = {clear_random_cell(dice, level.grid)};
    ASSERT_TRUE(agrees_with_textbook(level));
  }
  EXPECT_GT(given_up(Strategy::ThinSlides), 300);
  EXPECT_GT(taken(Strategy::ThinSlides), taken(Strategy::IceCorridors) + 24);  // Thin once more.
}

// A crowd of starts makes a wide front at once, so the routes are short enough for the brute force.
TEST_F(Exact, CrowdedRinks) {
  Dice dice(13);
  for (int round = 0; round < 100; ++round) {
    Level level{scatter_grid(dice, 5, 300, dice.between(20, 45)), {.rules = Skate{}}};
    for (int col = 0; col < 270; col += 8) {
      level.query.starts.push_back({dice.below(5), col + dice.below(8)});
      level.grid.set(level.query.starts.back(), Terrain::Floor);
    }
    level.query.goals = {clear_random_cell(dice, level.grid)};
    if (moves_of(textbook_route(level.grid, level.query)).value_or(99) > 5) continue;
    ASSERT_TRUE(agrees_with_brute_force(level));
  }
  EXPECT_GT(given_up(Strategy::ThinSlides), 70);
}

TEST_F(Exact, RinksWithDenseFronts) {
  Dice dice(10);
  for (int round = 0; round < 9; ++round) {
    const int rows = dice.between(150, 170);
    const int cols = dice.between(150, 170);
    const Grid grid = scatter_grid(dice, rows, cols, dice.between(2, 6));
    const Rules rules = round % 3 == 0 ? Rules{Slide{}} : Rules{Skate{}};
    ASSERT_TRUE(agrees_with_textbook(random_level_on(dice, grid, rules)));
  }
  EXPECT_GT(solved(), 5);
}

// A few boxes and thin walls, between which many runs are alike.
Grid sparse_rink(Dice& dice) {
  Grid grid(dice.between(90, 150), dice.between(90, 150));
  for (int count = dice.below(30); count > 0; --count) {
    const Cell first{dice.below(grid.rows()), dice.below(grid.cols())};
    const auto side = [&] { return dice.percent(50) ? 1 : dice.between(2, 70); };
    const Cell end{std::min(first.row + side(), grid.rows()),
                   std::min(first.col + side(), grid.cols())};
    const Terrain terrain = dice.percent(75) ? Terrain::Wall : Terrain::Floor;
    for (Cell cell = first; cell.row < end.row; ++cell.row) {
      for (cell.col = first.col; cell.col < end.col; ++cell.col) grid.set(cell, terrain);
    }
  }
  return grid;
}

TEST_F(Exact, RinksWithRedundantRuns) {
  Dice dice(17);
  for (int round = 0; round < 200; ++round) {
    Level level{sparse_rink(dice), {.rules = Skate{}}};
    level.query.starts = random_cells(dice, level.grid, dice.between(1, 3));
    level.query.goals = random_cells(dice, level.grid, dice.between(1, 2));
    ASSERT_TRUE(agrees_with_textbook(level));
  }
  EXPECT_GT(taken(Strategy::RedundantRuns), 200);
}

TEST_F(Exact, StairsWithAFewCellsChanged) {
  Dice dice(8);
  for (int round = 0; round < 400; ++round) {
    Grid grid = stairs_grid(dice.between(4, 40), dice.between(4, 40));
    for (int count = dice.below(12); count > 0; --count) clear_random_cell(dice, grid);
    ASSERT_TRUE(agrees_with_textbook(random_level_on(dice, grid, Skate{})));
  }
  EXPECT_GT(taken(Strategy::IceCorridors), 100);
}

TEST_F(Exact, CrowdsUnderEveryRuleOfIce) {
  Dice dice(15);
  for (const Rules& rules : {Rules{Slide{}}, Rules{Slide{.catch_goals = true}}, Rules{Skate{}}}) {
    for (int round = 0; round < 20; ++round) {
      Level level = random_level(dice, dice.between(100, 160), dice.between(100, 160), rules);
      level.query.rules = rules;
      level.query.starts = random_cells(dice, level.grid, dice.between(30, 600));
      ASSERT_TRUE(agrees_with_textbook(level));
    }
  }
  EXPECT_GT(solved(), 20);
}

TEST_F(Exact, SlidersAmongUnitsAndUnderALimit) {
  Dice dice(41);
  for (int round = 0; round < 1500; ++round) {
    Grid grid = scatter_grid(dice, dice.between(1, 20), dice.between(1, 45), dice.below(25));
    Level level = random_level_on(dice, std::move(grid), Slide{.catch_goals = dice.percent(50)});
    for (int count = dice.below(40); count > 0; --count)
      level.query.avoid.push_back({dice.below(level.grid.rows()), dice.below(level.grid.cols())});
    if (dice.percent(50)) level.query.limit = dice.below(7);
    ASSERT_TRUE(agrees_with_brute_force(level));
  }
  EXPECT_GT(solved(), 300);
}

// The steps up to an opening are taken at once, but only so many at a time.
TEST_F(Exact, ASkaterStepsFarAlongCorridors) {
  Dice dice(42);
  for (int round = 0; round < 150; ++round) {
    const int cols = dice.between(100, 900);
    Grid grid(9, cols);
    for (int row = 1; row < grid.rows(); row += 2) {
      for (int col = 0; col < cols; ++col) grid.set({row, col}, Terrain::Wall);
      for (int gaps = dice.between(1, 3); gaps > 0; --gaps)
        grid.set({row, dice.below(cols)}, Terrain::Floor);
    }
    const auto in_a_corridor = [&] { return Cell{2 * dice.below(5), dice.below(cols)}; };
    const Query query{.starts = {in_a_corridor()}, .goals = {in_a_corridor()}, .rules = Skate{}};
    ASSERT_TRUE(agrees_with_textbook({grid, query}));
  }
  EXPECT_EQ(solved(), 150);
}

}  // namespace
}  // namespace waygrid::detail::test
