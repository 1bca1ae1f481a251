// Settings and cases that random levels seldom or never reach.
#include <gmock/gmock.h>

#include <limits>
#include <waygrid/waygrid.hpp>

namespace waygrid::test {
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
}  // namespace waygrid::test
