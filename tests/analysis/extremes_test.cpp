// Settings and cases that random levels seldom or never reach.
#include <gmock/gmock.h>

#include <atomic>
#include <limits>
#include <new>
#include <thread>
#include <waygrid/waygrid.hpp>

#include "analysis/batch_stream.hpp"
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

TEST(Extremes, NoMemoryOnAnotherThreadEndsABatch) {
  const Level level = parse_level("SG");
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> failed = false;
  const auto query_at = [&](std::size_t /*index*/) {
    if (std::this_thread::get_id() != caller) {
      failed = true;
      throw std::bad_alloc();
    }
    while (!failed) std::this_thread::yield();
    return level.query;
  };
  EXPECT_THROW(run_batch(level.grid, {1000, query_at, [](std::size_t, BatchAnswer&&) {}}, 3),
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
