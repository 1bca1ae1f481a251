// Holds every field and every answer of a report to searches over whole worlds.
#include "support/brute_force.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <set>
#include <tuple>
#include <waygrid/waygrid.hpp>

#include "support/random_level.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail::test {
namespace {

constexpr double kNone = std::numeric_limits<double>::quiet_NaN();

std::vector<Cell> cells_of(const Grid& grid) {
  std::vector<Cell> cells;
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) cells.push_back(cell);
  }
  return cells;
}

/// Visits every world in which the runner is alive, in order of moves, with the number of routes
/// (2 for more) that first lead to it. Play goes on from those for which `visit` says so.
void each_world(const Level& level, const std::function<bool(const Play&, int)>& visit) {
  std::map<Play::State, std::pair<Play, int>> next;
  std::set<Play::State> seen;
  const auto add = [&](const Play& play, int routes) {
    const Play::State& key = play.state();
    if (play.loss() != Failure::None || seen.contains(key)) return;
    int& sum = next.try_emplace(key, play, 0).first->second.second;
    sum = std::min(2, sum + routes);
  };
  for (const Cell start : std::set(level.query.starts.begin(), level.query.starts.end())) {
    add(Play(level.grid, level.query, start), 1);
  }
  while (!next.empty()) {
    const auto worlds = std::exchange(next, {});
    for (const auto& entry : worlds) seen.insert(entry.first);
    for (const auto& [key, world] : worlds) {
      if (!visit(world.first, world.second)) continue;
      for (const Direction way : kDirections) {
        Play play = world.first;
        if (play.step(way) == Failure::None) add(play, world.second);
      }
    }
  }
}

std::map<Cell, std::int64_t> moves_to_stand(const Level& level, bool end_at_goals = false) {
  std::map<Cell, std::int64_t> moves;
  each_world(level, [&](const Play& play, int) {
    moves.try_emplace(play.runner(), play.moves());
    return !(end_at_goals && play.won());
  });
  return moves;
}

std::optional<std::int64_t> moves_from(const Level& level, Cell start) {
  Query query = level.query;
  query.starts = {start};
  return brute_force_moves(level.grid, query);
}

std::optional<std::int64_t> moves_with(const Level& level, std::int64_t Walk::*setting,
                                       std::int64_t value) {
  Query query = level.query;
  std::get<Walk>(query.rules).*setting = value;
  return brute_force_moves(level.grid, query);
}

/// A wait after which nothing changes any more.
std::int64_t endless_wait(const Level& level) {
  return std::get<Walk>(level.query.rules).fire_every * level.grid.rows() * level.grid.cols();
}

std::map<Cell, std::int64_t> ticks_to_burn(const Level& level) {
  std::map<Cell, std::int64_t> ticks;
  if (level.query.fires.empty()) return ticks;
  Query query = level.query;
  for (auto& wait = std::get<Walk>(query.rules).wait = 0; wait <= endless_wait(level); ++wait) {
    const Play play(level.grid, query, query.starts.front());
    for (const Cell cell : play.fire_front()) ticks.try_emplace(cell, wait);
  }
  return ticks;
}

void expect_field(const Level& level, FieldKind kind, const std::function<double(Cell)>& number) {
  std::vector<double> expected;
  for (const Cell cell : cells_of(level.grid)) expected.push_back(number(cell));
  EXPECT_THAT(field(level.grid, level.query, kind).values,
              testing::Pointwise(testing::NanSensitiveDoubleEq(), expected))
      << "field " << static_cast<int>(kind) << level;
}

void expect_fields(const Level& level) {
  const auto moves = moves_to_stand(level);
  const auto ticks = ticks_to_burn(level);
  const auto number = [](const std::map<Cell, std::int64_t>& numbers, Cell cell) {
    return numbers.contains(cell) ? static_cast<double>(numbers.at(cell)) : kNone;
  };
  const auto* walk = std::get_if<Walk>(&level.query.rules);
  expect_field(level, FieldKind::Start, [&](Cell cell) { return number(moves, cell); });
  expect_field(level, FieldKind::Fire, [&](Cell cell) { return number(ticks, cell); });
  expect_field(level, FieldKind::Margin, [&](Cell cell) {
    if (!moves.contains(cell)) return kNone;
    if (!ticks.contains(cell)) return std::numeric_limits<double>::infinity();
    return static_cast<double>(ticks.at(cell) - walk->wait - moves.at(cell));
  });
  if (!level.query.fires.empty() || std::holds_alternative<Skate>(level.query.rules)) {
    EXPECT_THROW(field(level.grid, level.query, FieldKind::Goal), Error);
    return;
  }
  expect_field(level, FieldKind::Goal, [&](Cell cell) {
    const auto from_there =
        is_standable(level.grid.at(cell)) ? moves_from(level, cell) : std::nullopt;
    return from_there ? static_cast<double>(*from_there) : kNone;
  });
}

bool is_only_route(const Level& level, std::int64_t shortest) {
  int wins = 0;
  each_world(level, [&](const Play& play, int routes) {
    if (play.won()) wins += routes;
    return play.moves() < shortest;
  });
  return wins == 1;
}

std::optional<Cell> nearest_to_a_goal(const Level& level) {
  std::set<std::tuple<std::int64_t, std::int64_t, Cell>> ranked;
  for (const auto& [cell, moves] : moves_to_stand(level)) {
    for (const Cell goal : level.query.goals) ranked.emplace(manhattan(cell, goal), moves, cell);
  }
  return ranked.empty() ? std::nullopt : std::optional(std::get<Cell>(*ranked.begin()));
}

void expect_budgets(const Level& level, const Report& found) {
  std::vector<MovesWithBreaks> table;
  const std::optional<std::int64_t> best = moves_with(level, &Walk::breaks, 1000);
  for (std::int64_t breaks = 0; best && (table.empty() || table.back().moves > *best); ++breaks) {
    if (!table.empty() && breaks > std::get<Walk>(level.query.rules).breaks) break;
    const std::optional<std::int64_t> moves = moves_with(level, &Walk::breaks, breaks);
    if (moves && (table.empty() || *moves < table.back().moves)) table.push_back({breaks, *moves});
  }
  EXPECT_EQ(found.moves_by_breaks, table) << level;
  EXPECT_EQ(found.fewest_breaks, best ? std::optional(table.front().breaks) : best) << level;
}

void expect_latest_start(const Level& level, const Report& found) {
  std::optional<std::int64_t> latest;
  for (std::int64_t wait = endless_wait(level); wait >= 0 && !latest; --wait) {
    if (moves_with(level, &Walk::wait, wait)) latest = wait;
  }
  EXPECT_EQ(found.any_wait_wins, latest == endless_wait(level)) << level;
  EXPECT_EQ(found.latest_start, found.any_wait_wins ? std::nullopt : latest) << level;
}

void expect_slide_answers(const Level& level, const Report& found) {
  std::vector<Cell> stuck;
  for (const auto& [cell, moves] : moves_to_stand(level, true)) {
    if (!moves_from(level, cell)) stuck.push_back(cell);
  }
  EXPECT_EQ(found.stuck, stuck) << level;

  std::set<Cell> touched;
  for (const auto& [from, moves] : moves_to_stand(level)) {
    for (const Direction way : kDirections) {
      Play play(level.grid, level.query, from);
      const bool fell = play.step(way) == Failure::Fell;
      for (Cell cell = from; cell != play.runner(); cell = neighbour(cell, way)) {
        touched.insert(cell);
      }
      if (!fell) touched.insert(play.runner());
    }
  }
  EXPECT_EQ(found.touched, std::ssize(touched)) << level;
}

void expect_report(const Level& level) {
  const Report found = report(level.grid, level.query);
  const std::optional<std::int64_t> shortest = brute_force_moves(level.grid, level.query);
  ASSERT_EQ(found.route ? std::optional(found.route->moves()) : std::nullopt, shortest) << level;
  if (shortest) {
    EXPECT_TRUE(check(level.grid, level.query, found.route->letters()).wins) << level;
    EXPECT_EQ(found.unique, is_only_route(level, *shortest)) << level;
  } else {
    EXPECT_EQ(found.nearest, nearest_to_a_goal(level)) << level;
  }
  EXPECT_EQ(found.why.empty(), shortest.has_value()) << level;
  if (std::holds_alternative<Walk>(level.query.rules)) expect_budgets(level, found);
  if (!level.query.fires.empty()) expect_latest_start(level, found);
  if (std::holds_alternative<Slide>(level.query.rules)) expect_slide_answers(level, found);
}

// From many starts, `check` gives the best of what it gives from each alone.
void expect_check(Dice& dice, const Level& level) {
  std::string letters;
  for (int moves = dice.below(7); moves > 0; --moves) letters += "UDLR"[dice.below(4)];
  Query many = level.query;
  for (const Cell cell : cells_of(level.grid)) {
    if (is_standable(level.grid.at(cell)) && dice.percent(60)) many.starts.push_back(cell);
  }
  const auto progress = [](const Replay& replay) {
    return std::pair(replay.wins, replay.failed_at.value_or(99));
  };
  std::optional<Replay> best;
  for (const Cell start : many.starts) {
    Query one = level.query;
    one.starts = {start};
    const Replay replay = check(level.grid, one, letters);
    if (!best || progress(replay) > progress(*best)) best = replay;
  }
  const Replay found = check(level.grid, many, letters);
  EXPECT_EQ(std::tuple(progress(found), found.start, found.why),
            std::tuple(progress(*best), best->start, best->why))
      << letters << Level{level.grid, many};
}

void expect_all_on_random_levels(const Rules& rule, int count, int most_rows, int most_cols) {
  Dice dice(static_cast<std::uint64_t>(testing::UnitTest::GetInstance()->random_seed()) *
            (GTEST_FLAG_GET(shuffle) ? 1 : 0));
  for (int round = 0; round < count && !testing::Test::HasFailure(); ++round) {
    const int rows = most_rows - (dice.percent(70) ? 0 : dice.below(most_rows));
    const int cols = most_cols - (dice.percent(70) ? 0 : dice.below(most_cols));
    const Level level = random_level(dice, rows, cols, rule);
    expect_fields(level);
    expect_report(level);
    expect_check(dice, level);
  }
}

// `--gtest_shuffle --gtest_repeat=N` tries other levels.
TEST(AgainstBruteForce, Walk) { expect_all_on_random_levels(Walk{}, 1500, 4, 5); }
TEST(AgainstBruteForce, Slide) { expect_all_on_random_levels(Slide{}, 1500, 7, 9); }
TEST(AgainstBruteForce, Skate) { expect_all_on_random_levels(Skate{}, 600, 4, 4); }
TEST(AgainstBruteForce, SkateInLongRuns) { expect_all_on_random_levels(Skate{}, 300, 2, 7); }

}  // namespace
}  // namespace waygrid::detail::test
