// Forces each strategy of the tiles on maps that are too small for its thresholds.
#include <gtest/gtest.h>

#include <array>

#include "search/exact.hpp"
#include "support/shapes.hpp"

namespace waygrid::detail::test {
namespace {

using Use = Strategies::Use;

// A dilation needs a goal that is outside its window.
Grid small_grid(Dice& dice, bool is_long) {
  const int rows = dice.between(1, 5);
  const int cols = is_long ? dice.between(25, 60) : dice.between(1, 5);
  return dice.percent(25) ? maze_grid(dice, rows + 2, cols + 2)
                          : scatter_grid(dice, rows, cols, dice.below(is_long ? 35 : 55));
}

Level walking_level_on(Dice& dice, Grid grid) {
  Level level = random_level_on(dice, std::move(grid), Walk{});
  if (dice.percent(25)) return level;
  const int breaks = std::array{0, 0, 1, 1, 2}.at(static_cast<std::size_t>(dice.below(5)));
  level.query.rules = Walk{.breaks = breaks};
  if (breaks != 0) level.query.fires.clear();
  return level;
}

// The brute force keeps whole worlds, so a skater and many holes are too much for it on a long map.
bool suits_the_brute_force(const Level& level) {
  const RuleSet rules(level.query.rules);
  return level.grid.rows() * level.grid.cols() <= 25 || (rules.walks() && rules.walk.breaks <= 1);
}

class Forced : public Exact, public testing::WithParamInterface<std::size_t> {};

TEST_P(Forced, AgreesWithTheBruteForce) {
  const auto strategy = static_cast<Strategy>(GetParam());
  const bool is_for_ice = strategy >= Strategy::ThinSlides;
  use(strategy, Use::Forced);
  // Runs are ruled out only from a wide front.
  if (strategy == Strategy::RedundantRuns) use(Strategy::ThinSlides, Use::Off);
  Dice dice(GetParam());
  for (int round = 0; round < 600; ++round) {
    Grid grid = small_grid(dice, round % 2 == 0);
    const Level level = is_for_ice ? random_level_on(dice, std::move(grid), Skate{})
                                   : walking_level_on(dice, std::move(grid));
    ASSERT_TRUE(suits_the_brute_force(level) ? agrees_with_brute_force(level)
                                             : agrees_with_textbook(level));
  }
  EXPECT_GT(taken(strategy), 20);
  EXPECT_GT(solved(), 100);
}

INSTANTIATE_TEST_SUITE_P(EachStrategy, Forced,
                         testing::Range(std::size_t{0}, kStrategyNames.size()));

TEST_F(Exact, AnyMixtureOfStrategies) {
  Dice dice(30);
  for (int round = 0; round < 2500; ++round) {
    for (std::size_t each = 0; each < kStrategyNames.size(); ++each)
      use(static_cast<Strategy>(each), static_cast<Use>(dice.below(3)));
    const int rows = dice.between(8, round % 4 == 0 ? 130 : 50);
    const int cols = dice.between(8, round % 4 == 0 ? 130 : 50);
    const Grid grid = dice.percent(40) ? winding_grid(dice, rows, cols)
                                       : scatter_grid(dice, rows, cols, dice.below(45));
    const Level level =
        round % 5 == 0 ? random_level_on(dice, grid, Skate{}) : walking_level_on(dice, grid);
    ASSERT_TRUE(agrees_with_textbook(level));
  }
  for (const Strategy each : {Strategy::Panes, Strategy::Beam, Strategy::CorridorWalk}) {
    EXPECT_GT(finished(each), 20);
    EXPECT_GT(given_up(each), 20);
  }
}

TEST_F(Exact, ABeamToAGoalThroughDenseWalls) {
  Dice dice(31);
  use(Strategy::Beam, Use::Forced);
  for (int round = 0; round < 120; ++round) {
    Level level{
        scatter_grid(dice, dice.between(150, 300), dice.between(150, 300), dice.between(15, 40))};
    level.query = {.starts = random_cells(dice, level.grid, dice.between(1, 2)),
                   .goals = random_cells(dice, level.grid, 1),
                   .rules = Walk{.breaks = round % 2}};
    ASSERT_TRUE(agrees_with_textbook(level));
  }
  EXPECT_GT(finished(Strategy::Beam), 40);
  EXPECT_GT(given_up(Strategy::Beam), 10);
}

}  // namespace
}  // namespace waygrid::detail::test
