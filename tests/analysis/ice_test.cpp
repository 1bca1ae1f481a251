// Reports and checks on ice, where a limit or long slides make them more than one search.
#include <gmock/gmock.h>

#include <limits>
#include <set>

#include "core/analysis/questions.hpp"
#include "core/rules/ice_runs.hpp"
#include "core/search/shared/interrupt.hpp"
#include "support/brute_force.hpp"
#include "support/wide_level.hpp"
#include "waygrid/waygrid.hpp"

namespace waygrid::detail::test {
namespace {

using testing::ElementsAre;

std::vector<Cell> stuck_in_every_world(const Level& level) {
  std::set<Cell> stuck;
  each_world(level.grid, level.query, level.query.starts, [&](const Play& play, int) {
    Query onwards = level.query;
    onwards.holding = letters_in(play.keys());
    *onwards.limit -= play.moves();
    if (!brute_force_cost(level.grid, onwards, {play.runner()})) stuck.insert(play.runner());
    return !play.won();
  });
  return {stuck.begin(), stuck.end()};
}

std::vector<Cell> stuck_under(Level level, std::int64_t limit) {
  level.query.limit = limit;
  return report(level.grid, level.query).stuck;
}

TEST(StuckUnderALimit, IsWhereTooLittleOfItIsLeft) {
  const Level level = parse_level("move: slide\nS..G\n....\n....\n");
  EXPECT_THAT(stuck_under(level, 2), ElementsAre(Cell{0, 0}, Cell{2, 0}, Cell{2, 3}));
}

// Arrows and pits make slides that cannot be undone, and loops of them.
TEST(StuckUnderALimit, AgreesWithEveryWorld) {
  Dice dice(7);
  for (int round = 0; round < 600; ++round) {
    Level level = wide_level(dice, dice.between(2, 5), dice.between(2, 5), Slide{});
    for (int arrows = dice.below(7); arrows > 0; --arrows) {
      const Cell cell{dice.below(level.grid.rows()), dice.below(level.grid.cols())};
      if (level.grid.puzzle(cell) != PuzzleCell{}) continue;
      level.grid.set_puzzle(cell, {static_cast<PuzzleCell::Kind>(dice.between(1, 4))});
    }
    level.query.limit = dice.below(dice.percent(70) ? 7 : 30);
    EXPECT_EQ(report(level.grid, level.query).stuck, stuck_in_every_world(level)) << level;
  }
}

TEST(StuckUnderALimit, FollowsAOneWayLoopToAnyLimit) {
  // Four moves go round, and only the last corner has a way out.
  Level level = parse_level("move: slide\n#S>.\n#^#v\nG_<.\n");
  constexpr std::int64_t kManyRounds = std::numeric_limits<std::int64_t>::max() / 8;
  std::set<std::vector<Cell>> answers;
  for (std::int64_t limit = 40; limit < 44; ++limit) {
    level.query.limit = limit;
    const std::vector<Cell> stuck = stuck_in_every_world(level);
    EXPECT_EQ(stuck_under(level, limit), stuck);
    EXPECT_EQ(stuck_under(level, limit + 4 * kManyRounds), stuck);
    answers.insert(stuck);
  }
  EXPECT_GT(answers.size(), 1U);
}

TEST(StuckUnderALimit, HeedsAnInterrupt) {
  Level level{Grid(100, 100, Terrain::Rough), {.starts = {{0, 0}}, .rules = Slide{}, .limit = 300}};
  int asks = 0;
  const std::function<bool()> says_stop = [&asks] { return ++asks == 100; };
  const InterruptScope scope(says_stop);
  Solver solver;
  EXPECT_THROW(stuck_cells(solver, resolve(level.grid, level.query)), Error);
  EXPECT_EQ(asks, 100);
}

// The interrupt is asked in step with the work, so it counts that.
TEST(IceRuns, SpareACheckFromCrossingTheRinkForEachStart) {
  constexpr std::int32_t kLength = 20'000;
  constexpr std::int32_t kStarts = 1000;
  const Grid rink(1, kLength);
  for (const Rules& rules : {Rules{Slide{}}, Rules{Skate{}}}) {
    Query query{.goals = {{0, kLength - 1}}, .rules = rules};
    for (std::int32_t col = 1; col <= kStarts; ++col) query.starts.push_back({0, col});
    int asks = 0;
    Solver solver;
    solver.set_interrupt([&asks] { return ++asks < 0; });
    EXPECT_TRUE(solver.check(rink, query, "RLR").failed_at == std::nullopt);
    EXPECT_GT(asks, 0);
    EXPECT_LT(asks, kStarts / 10);
  }
}

TEST(IceRuns, ChangeNoSlide) {
  Dice dice(3);
  for (int round = 0; round < 300; ++round) {
    const bool is_tall = dice.percent(50);
    Level level{Grid(is_tall ? 150 : 2, is_tall ? 2 : 150)};
    const auto any_cell = [&] {
      return Cell{dice.below(level.grid.rows()), dice.below(level.grid.cols())};
    };
    level.query.rules = Skate{};
    level.query.goals = {any_cell()};
    for (int marks = 0; marks < 3; ++marks) {
      level.grid.set(any_cell(), static_cast<Terrain>(dice.below(5)));
    }
    if (dice.percent(50)) {
      level.query.rules = Slide{.catch_goals = dice.percent(50)};
      level.query.avoid = {any_cell()};
      level.grid.set_puzzle(any_cell(), {static_cast<PuzzleCell::Kind>(dice.between(1, 4))});
      level.grid.set_puzzle(any_cell(), {PuzzleCell::Kind::Key, 'a'});
    }
    for (int starts = 0; starts < 5; ++starts) {
      level.query.starts.push_back(clear_random_cell(dice, level.grid));
    }
    IceRuns runs;
    for (const Cell start : level.query.starts) {
      Play plain(level.grid, level.query, start);
      Play quick(level.grid, level.query, start, &runs);
      for (int moves = 0; moves < 12; ++moves) {
        const Direction way = kDirections[static_cast<std::size_t>(dice.below(4))];
        ASSERT_EQ(quick.step(way), plain.step(way)) << level;
        ASSERT_TRUE(quick.state() == plain.state() && quick.legs() == plain.legs()) << level;
      }
    }
  }
}

TEST(IceRuns, AreCrossedOnce) {
  constexpr std::int32_t kLength = 10'000;
  std::int64_t looks = 0;
  IceRuns runs;
  for (std::int32_t col = 0; col < kLength; col += 20) {
    const Cell end = runs.end_of({0, col}, Direction::Left, [&](Cell cell) {
      ++looks;
      return cell.col >= 0 && cell.col < kLength;
    });
    EXPECT_EQ(end, (Cell{0, 0}));
  }
  EXPECT_LE(looks, kLength + 2);
}

}  // namespace
}  // namespace waygrid::detail::test
