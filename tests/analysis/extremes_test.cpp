// Settings and cases that random levels seldom or never reach.
#include <gmock/gmock.h>

#include <array>
#include <atomic>
#include <cmath>
#include <limits>
#include <new>
#include <thread>
#include <waygrid/waygrid.hpp>

#include "core/analysis/batch_stream.hpp"
#include "core/analysis/questions.hpp"
#include "support/shapes.hpp"
#include "support/textbook.hpp"

namespace waygrid::detail::test {
namespace {

constexpr std::int64_t kHugest = std::numeric_limits<std::int64_t>::max();

Report report_under(std::string_view map, const Walk& rules) {
  Level level = parse_level(map);
  level.query.rules = rules;
  return report(level.grid, level.query);
}

// The brute force's maps are too small for wide fronts and large budgets.
TEST(Extremes, FieldsOfLargerMapsAgreeWithTheTextbook) {
  Dice dice(21);
  int reached = 0;
  for (std::size_t round = 0; round < 90; ++round) {
    const Rules rule = std::array<Rules, 3>{Walk{}, Slide{}, Skate{}}.at(round % 3);
    const int rows = dice.between(20, 70);
    const int cols = dice.between(20, 70);
    auto [grid, query] = dice.percent(50)
                             ? random_level(dice, rows, cols, rule)
                             : random_level_on(dice, winding_grid(dice, rows, cols), rule);
    Walk* const walk = std::get_if<Walk>(&query.rules);
    // Goals that catch or do not burn would change the rules as they moved.
    if (walk == nullptr) query.rules = rule;
    if (walk != nullptr)
      *walk = {dice.percent(50) ? dice.below(3) : dice.between(14, 30), walk->fire_every,
               walk->wait};
    const auto expect_moves = [&, &map = grid](double given, const Query& asked) {
      const std::optional<Route> route = textbook_route(map, asked);
      EXPECT_EQ(std::isnan(given) ? -1 : given, route ? route->moves() : -1) << Level{map, asked};
      reached += route ? 1 : 0;
    };
    const Query calm{.starts = query.starts,
                     .goals = query.goals,
                     .to_edge = query.to_edge,
                     .rules = query.rules};
    const Field from_starts = field(grid, query, FieldKind::Start);
    const Field to_goals = field(grid, calm, FieldKind::Goal);
    for (int count = 0; count < 10; ++count) {
      const Cell cell{dice.below(rows), dice.below(cols)};
      if (grid.at(cell) != Terrain::Floor) continue;
      expect_moves(
          from_starts[cell],
          {.starts = query.starts, .goals = {cell}, .fires = query.fires, .rules = query.rules});
      expect_moves(
          to_goals[cell],
          {.starts = {cell}, .goals = calm.goals, .to_edge = calm.to_edge, .rules = calm.rules});
    }
  }
  EXPECT_GT(reached, 400);
}

TEST(Extremes, TheLatestStartIsExactForAnyPaceOfFire) {
  constexpr std::int64_t kSlow = 1'000'000'000'000'000'003;
  EXPECT_EQ(report_under("F..S.G", {.fire_every = kSlow}).latest_start, 3 * kSlow - 1);
  EXPECT_EQ(report_under("S..GF", {.fire_every = kHugest}).latest_start, kHugest - 4);
  const Report capped = report_under("F..S.G", {.fire_every = kHugest, .wait = kHugest});
  EXPECT_EQ(capped.latest_start, kHugest);
  EXPECT_FALSE(capped.any_wait_wins);
  EXPECT_EQ(capped.unique, true);
}

TEST(Extremes, ASmallMarginBetweenHugeTimesIsExact) {
  Level level = parse_level("FS..");
  level.query.rules = Walk{.fire_every = kHugest, .wait = kHugest - 3};
  const Field margin = field(level.grid, level.query, FieldKind::Margin);
  EXPECT_EQ((margin[{0, 1}]), 3);
  EXPECT_EQ((margin[{0, 3}]), 0x1p64);
  EXPECT_EQ((field(level.grid, level.query, FieldKind::Fire)[{0, 3}]), 0x3p63);
}

TEST(Extremes, TheFireCanMakeMoreBreaksNecessary) {
  const Report found = report_under("S#G\n.X.\n...\nXFX\n", {.breaks = kHugest});
  EXPECT_EQ(found.fewest_breaks, 1);
  EXPECT_EQ(found.moves_by_breaks, (std::vector<MovesWithBreaks>{{1, 2}}));
}

std::vector<MovesWithBreaks> textbook_table(const Level& level) {
  Query query = level.query;
  const std::optional<Route> best = textbook_route(level.grid, query);
  std::vector<MovesWithBreaks> table;
  std::int64_t& breaks = std::get<Walk>(query.rules).breaks;
  for (breaks = 0; best && (table.empty() || table.back().moves > best->moves()); ++breaks) {
    const std::optional<Route> route = textbook_route(level.grid, query);
    if (route && (table.empty() || route->moves() < table.back().moves)) {
      table.push_back({breaks, route->moves()});
    }
  }
  return table;
}

TEST(Extremes, ManyBudgetsEachHaveTheirShortestRoute) {
  Dice dice(1);
  int long_tables = 0;
  for (int round = 0; round < 120; ++round) {
    Grid grid = round % 3 == 0 ? winding_grid(dice, 21, 31)
                               : scatter_grid(dice, 5, 120, dice.between(25, 45));
    Level level = random_level_on(dice, std::move(grid), Walk{});
    Walk& walk = std::get<Walk>(level.query.rules);
    walk.breaks = 30;
    walk.fire_every *= 5;
    const std::vector<MovesWithBreaks> table = report(level.grid, level.query).moves_by_breaks;
    if (!table.empty() && table.front().breaks > walk.breaks) continue;
    ASSERT_EQ(table, textbook_table(level)) << level;
    long_tables += table.size() >= 4 ? 1 : 0;
  }
  EXPECT_GE(long_tables, 15);
}

// With many budgets, uniqueness is decided by a pruned search that may end early.
TEST(Extremes, PruningDoesNotChangeWhetherARouteIsUnique) {
  Dice dice(2);
  std::array<int, 2> answers{};
  for (int round = 0; round < 800; ++round) {
    Level level{scatter_grid(dice, dice.between(2, 3), 70, dice.between(35, 60))};
    level.query = {.starts = {{0, 1}}, .goals = {{0, 69}}};
    if (round % 3 == 0) level.query.fires = {{0, 0}};
    for (const int col : {0, 1, 69}) level.grid.set({0, col}, Terrain::Floor);
    level.query.rules = Walk{.breaks = 1000};
    const auto table = report(level.grid, level.query).moves_by_breaks;
    level.query.rules = Walk{.breaks = table.at(table.size() / 3).breaks + round % 2};
    Solver solver;
    const bool is_unique = has_unique_route(solver, resolve(level.grid, level.query));
    ASSERT_EQ(report(level.grid, level.query).unique, is_unique) << level;
    ++answers.at(is_unique ? 1 : 0);
  }
  EXPECT_GT(std::min(answers[0], answers[1]), 10);
}

// Each break saves the same, so every choice of walls ties, and no bound alone can drop a route.
TEST(Extremes, TheTiesOfASnakeAreNotAllSearched) {
  constexpr int kSide = 201;
  const Grid grid = snake_grid(kSide, kSide, true);
  const Query query{
      .starts = {{0, 0}}, .goals = {{kSide - 1, kSide - 1}}, .rules = Walk{.breaks = 1'000'000}};
  int reviews = 0;  // There is one for about every thousand states.
  Solver solver;
  const Report found = report_on(solver, grid, query, [&](auto, auto) { ++reviews; });
  ASSERT_EQ(found.moves_by_breaks.size(), 51U);
  for (const auto& row : found.moves_by_breaks) EXPECT_EQ(row.moves, 20'400 - 400 * row.breaks);
  EXPECT_GT(reviews, 0);
  EXPECT_LT(reviews, 100);
}

// Who runs out of memory: the other threads, or the caller's while there are others.
TEST(Extremes, ABatchFinishesOnTheThreadsThatHaveMemory) {
  const Level level = parse_level("SG");
  const std::thread::id caller = std::this_thread::get_id();
  for (const bool in_delivery : {false, true}) {
    std::atomic<bool> failed = false;
    const auto query_at = [&](std::size_t /*index*/) {
      if (!in_delivery && std::this_thread::get_id() != caller) {
        failed = true;
        throw std::bad_alloc();
      }
      while (!in_delivery && !failed) std::this_thread::yield();
      return level.query;
    };
    std::size_t delivered = 0;
    const auto deliver = [&](std::size_t index, BatchAnswer&& answer) {
      if (index == 500 && !failed.exchange(true)) throw std::bad_alloc();
      delivered += index == delivered && answer.route ? 1U : 0U;
    };
    run_batch(level.grid, {1000, query_at, deliver}, 3);
    EXPECT_EQ(delivered, 1000U);
  }
  const auto never = [](std::size_t /*index*/) -> Query { throw std::bad_alloc(); };
  EXPECT_THROW(run_batch(level.grid, {1000, never, [](std::size_t, BatchAnswer&&) {}}, 3),
               std::bad_alloc);
}

TEST(Extremes, ARepeatedStartIsOneStartAndACornerHasTwoWaysOff) {
  const Grid grid(3, 3);
  for (const Rules& rules : {Rules{Walk{}}, Rules{Slide{}}, Rules{Skate{}}}) {
    EXPECT_EQ(report(grid, {.starts = {{0, 0}, {0, 0}}, .goals = {{0, 2}, {0, 2}}, .rules = rules})
                  .unique,
              true);
  }
  EXPECT_EQ(report(grid, {.starts = {{0, 1}}, .to_edge = true}).unique, true);
  EXPECT_EQ(report(grid, {.starts = {{0, 0}}, .to_edge = true}).unique, false);
}

}  // namespace
}  // namespace waygrid::detail::test
