#include "waygrid/report.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "core/rules/play.hpp"
#include "support/brute_force.hpp"
#include "support/random_level.hpp"
#include "support/run_command.hpp"
#include "waygrid/read.hpp"

namespace waygrid::detail::test {
namespace {

Difficulty difficulty_of(const std::string& text) {
  const Level level = parse_level(text);
  return difficulty(level.grid, level.query);
}

// What each move that is allowed leads to, a death included.
std::vector<Play> games_after(const Play& play) {
  std::vector<Play> games;
  for (const Direction way : kAllDirections) {
    Play next = play;
    if (next.step(way) == Failure::None || next.loss() != Failure::None) games.push_back(next);
  }
  return games;
}

// A game for each state that can be reached alive from these.
std::vector<Play> games_from(std::vector<Play> stack) {
  std::set<Play::State> seen;
  std::vector<Play> games;
  while (!stack.empty()) {
    const Play play = stack.back();
    stack.pop_back();
    if (play.loss() != Failure::None || !seen.insert(play.state()).second) continue;
    games.push_back(play);
    if (play.won()) continue;
    for (const Play& next : games_after(play)) stack.push_back(next);
  }
  return games;
}

// Follows every sequence of moves, and takes one from `effort` for each.
double chance_by_every_game(const Play& play, Cost most, int& effort) {
  if (--effort < 0 || play.loss() != Failure::None || play.cost() > most) return 0;
  if (play.won()) return 1;
  const std::vector<Play> games = games_after(play);
  double chance = 0;
  for (const Play& next : games) {
    chance += chance_by_every_game(next, most, effort) / static_cast<double>(games.size());
  }
  return chance;
}

TEST(Difficulty, MatchesCountsMadeByHand) {
  // RR wins, and so does RLRR.
  EXPECT_EQ(difficulty_of("S.G"), (Difficulty{3, 0, 0.75}));
  EXPECT_EQ(difficulty_of("S.#G"), (Difficulty{2, 2, 0}));
  // The fall into the pit is a choice, and no state.
  EXPECT_EQ(difficulty_of("move: slide\nO.S.G"), (Difficulty{2, 0, 0.5}));
  // Going left leaves a block in the way for good.
  EXPECT_EQ(difficulty_of("move: skate\n.SG"), (Difficulty{3, 1, 0.5}));
  // Breaking the wall makes new states of the start and the goal. LRR is past twice the par.
  EXPECT_EQ(difficulty_of("breaks: 1\n#SG"), (Difficulty{5, 0, 0.5}));
  // The second start is shut in.
  EXPECT_EQ(difficulty_of("SG#S"), (Difficulty{3, 1, 0.5}));
}

TEST(Difficulty, MatchesABruteForceUnderEveryRule) {
  Dice dice(15);
  int counted = 0;
  int uncertain = 0;
  for (std::size_t round = 0; round < 600; ++round) {
    const Rules rule = std::vector<Rules>{Walk{}, Walk{}, Slide{}, Skate{}}[round % 4];
    const int rows = dice.between(1, 3);
    const Level level = random_level(dice, rows, dice.between(2, 4), rule);
    const Difficulty found = difficulty(level.grid, level.query);
    if (found.states.value_or(999) > 60) continue;
    ++counted;

    std::vector<Play> starts;
    for (const Cell start : std::set(level.query.starts.begin(), level.query.starts.end())) {
      starts.emplace_back(level.grid, level.query, start);
    }
    const std::vector<Play> games = games_from(starts);
    const auto is_lost = [](const Play& play) {
      const std::vector<Play> later = games_from({play});
      return std::none_of(later.begin(), later.end(), [](const Play& each) { return each.won(); });
    };
    ASSERT_EQ(found.states, std::ssize(games)) << level;
    ASSERT_EQ(found.lost_states, std::count_if(games.begin(), games.end(), is_lost)) << level;

    const Cost par = brute_force_cost(level.grid, level.query).value_or(Cost{});
    int effort = 3000;
    double sum = 0;
    for (const Play& start : starts) sum += chance_by_every_game(start, par + par, effort);
    if (effort < 0) continue;
    const double chance = sum / static_cast<double>(starts.size());
    ASSERT_NEAR(found.random_win_chance.value(), chance, 1e-12) << level;
    uncertain += chance > 0 && chance < 1 ? 1 : 0;
  }
  EXPECT_GT(counted, 400);
  EXPECT_GT(uncertain, 100);
}

TEST(Difficulty, IsEmptyPastItsLimits) {
  EXPECT_EQ(difficulty_of("SG" + std::string(9998, '.')), (Difficulty{2, 0, 1}));
  EXPECT_EQ(difficulty_of("SG" + std::string(9999, '.')), Difficulty{});
  EXPECT_EQ(difficulty_of("S" + std::string(3200, '.') + "G"), Difficulty{});
  EXPECT_EQ(difficulty_of("fire-every: 1000000\nF.S.G"), Difficulty{});
  EXPECT_EQ(difficulty_of("S" + std::string(1098, '.') + "G"), (Difficulty{1100, 0, std::nullopt}));
}

TEST(Difficulty, IsInTheReport) {
  EXPECT_THAT(run_waygrid({"report", "--json"}, "S.G").out,
              testing::HasSubstr(R"("states":3,"lost_states":0,"random_win_chance":0.75)"));
  EXPECT_THAT(run_waygrid({"report", "--json"}, "SG" + std::string(9999, '.')).out,
              testing::HasSubstr(R"("states":null,"lost_states":null,"random_win_chance":null)"));
  EXPECT_THAT(run_waygrid({"report"}, "S.G").out,
              testing::HasSubstr("States: 3, of which 0 lost\nRandom play wins: 75%"));
}

}  // namespace
}  // namespace waygrid::detail::test
