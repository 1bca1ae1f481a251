// A route's cells are those of the game, whatever becomes of the grid.
#include <gmock/gmock.h>

#include "core/rules/play.hpp"
#include "support/wide_level.hpp"
#include "waygrid/waygrid.hpp"

namespace waygrid::detail::test {
namespace {

/// As far as the moves can be made on the map.
std::vector<Cell> stops_in_play(const Level& level, const Route& route) {
  Play play(level.grid, level.query, route.start());
  std::vector<Cell> stops{route.start()};
  for (const char letter : route.letters()) {
    if (play.step(*direction_of(letter)) != Failure::None || play.is_out()) break;
    stops.push_back(play.runner());
  }
  return stops;
}

Level level_of_several_tiles(Dice& dice, const Rules& rules) {
  const int rows = dice.between(1, 24);
  const int cols = dice.between(2, 24);
  return move_of(rules) == Move::Skate ? random_level(dice, rows, cols, rules)
                                       : wide_level(dice, rows, cols, rules);
}

TEST(Waypoints, OfASolversRouteOutlastEveryEdit) {
  Dice dice(4);
  Solver solver;
  for (const Rules& rules : {Rules{Walk{}}, Rules{Slide{}}, Rules{Skate{}}}) {
    int routes = 0;
    for (int round = 0; round < 500; ++round) {
      const Level level = level_of_several_tiles(dice, rules);
      const std::optional<Route> route = solver.route(level.grid, level.query);
      if (!route) continue;
      ++routes;
      const Route by_hand(route->start(), route->end(), route->letters(), {}, 0);
      const Grid buried(level.grid.rows(), level.grid.cols(), Terrain::Bedrock);
      ASSERT_EQ(waypoints(buried, level.query, *route), stops_in_play(level, *route)) << level;
      ASSERT_EQ(turns(buried, level.query, *route), turns(level.grid, level.query, by_hand))
          << level;
    }
    EXPECT_GT(routes, 50);
  }
}

TEST(Waypoints, OfALongSkateAreFoundOnACopyOfTheMap) {
  Level level{Grid(1, 2000), {.starts = {{0, 0}}, .goals = {{0, 1000}}, .rules = Skate{}}};
  const Route route = Solver().route(level.grid, level.query).value();
  ASSERT_TRUE(route.kept()->level != nullptr && route.kept()->legs.empty());
  const std::vector<Cell> stops = stops_in_play(level, route);
  level.grid.set({0, 1500}, Terrain::Wall);
  EXPECT_EQ(waypoints(level.grid, level.query, route), stops);
  EXPECT_EQ(turns(level.grid, level.query, route), stops);
}

TEST(Waypoints, OfMovesMadeByHandEndWhereASlideFails) {
  Dice dice(5);
  for (int round = 0; round < 2000; ++round) {
    Level level = level_of_several_tiles(dice, round % 2 == 0 ? Rules{Slide{}} : Rules{Skate{}});
    level.query.limit.reset();
    std::string letters;
    while (letters.size() < 8) letters += kMoveLetters.begin()[dice.below(dice.percent(5) ? 8 : 4)];
    const Route route(level.query.starts.front(), {}, letters, {}, 0);
    ASSERT_EQ(waypoints(level.grid, level.query, route), stops_in_play(level, route))
        << letters << level;
  }
  const Level loop = parse_level("move: slide\nlegend: P=portal a\nP.S.PG\n");
  EXPECT_THAT(waypoints(loop.grid, loop.query, {{0, 2}, {}, "R", {}, 0}), testing::SizeIs(1));
}

TEST(Waypoints, AreNotSmoothedOnASmallerMap) {
  const Level level = parse_level("S...G");
  const Route route = Solver().route(level.grid, level.query).value();
  EXPECT_THROW(smooth(Grid(1, 2), {}, route), Error);
}

}  // namespace
}  // namespace waygrid::detail::test
