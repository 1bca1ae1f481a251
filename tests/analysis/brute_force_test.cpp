// Holds routes and every answer of a report to searches over whole worlds.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "analysis/worlds.hpp"
#include "core/search/workspace.hpp"
#include "core/world/cpu.hpp"

namespace waygrid::detail::test {
namespace {

std::optional<double> as_double(std::optional<Cost> cost) {
  return cost ? std::optional(to_double(*cost)) : std::nullopt;
}

bool is_only_route(const Level& level, Cost least) {
  int wins = 0;
  each_world(level.grid, level.query, level.query.starts, [&](const Play& play, int routes) {
    if (play.won() && play.cost() == least) wins += routes;
    return play.cost() < least;
  });
  return wins == 1;
}

std::optional<std::tuple<std::int64_t, Cost, Cell>> nearest_to_a_goal(const Level& level) {
  std::set<std::tuple<std::int64_t, Cost, Cell>> ranked;
  const std::vector<Cell> goals = cells_at_goals(level);
  for (const auto& [cell, cost] : costs_to_stand(level, level.query.starts)) {
    for (const Cell goal : goals) ranked.emplace(manhattan(cell, goal), cost, cell);
  }
  return ranked.empty() ? std::nullopt : std::optional(*ranked.begin());
}

void expect_replay(const Level& level, const Route& route, Cost cost) {
  EXPECT_THAT(level.query.starts, testing::Contains(route.start())) << level;
  Play play(level.grid, level.query, route.start());
  std::vector<Cell> stops{route.start()};
  for (const char letter : route.letters()) {
    ASSERT_EQ(play.step(direction_of(letter).value()), Failure::None) << route.letters() << level;
    if (!play.is_out()) stops.push_back(play.runner());
  }
  EXPECT_EQ(std::tuple(play.won(), play.runner(), play.cost(), to_double(cost)),
            std::tuple(route.solved(), route.end(), cost, route.cost()))
      << route.letters() << level;
  EXPECT_EQ(route.broken(),
            RuleSet(level.query.rules).walks() ? play.changed() : std::vector<Cell>{})
      << level;
  EXPECT_EQ(waypoints(level.grid, level.query, route), stops) << level;
  EXPECT_EQ(check(level.grid, level.query, route.letters()).wins, route.solved()) << level;
}

void expect_route(Dice& /*dice*/, const Level& level) {
  static Solver solver;  // One for all, so that anything left behind by a search shows.
  const std::optional<Cost> least = brute_force_cost(level.grid, level.query);
  const auto nearest = least || !level.query.partial ? std::nullopt : nearest_to_a_goal(level);
  const std::optional<Route> route = Solver().route(level.grid, level.query);
  ASSERT_EQ(route.has_value(), least || nearest) << level;
  if (route) expect_replay(level, *route, least ? *least : std::get<Cost>(*nearest));
  if (nearest) {
    EXPECT_EQ(route->end(), std::get<Cell>(*nearest)) << level;
  }
  static Workspace workspace;
  for (const Engine engine : {Engine::Jumps, Engine::KeyGraph, Engine::Sweeps, Engine::States}) {
    workspace.allowed = only(engine);
    const std::optional<Route> other = find_route(workspace, level.grid, level.query);
    ASSERT_EQ(other.has_value(), route.has_value()) << level;
    if (other) expect_replay(level, *other, least ? *least : std::get<Cost>(*nearest));
    EXPECT_TRUE(!nearest || other->end() == route->end()) << level;
  }
  for (const CpuPath path : supported_cpu_paths()) {  // The usual one comes last.
    force_cpu_path(path);
    EXPECT_EQ(solver.cost(level.grid, level.query), as_double(least)) << level;
    EXPECT_EQ(solver.route(level.grid, level.query), route) << level;
    EXPECT_EQ(solver.moves(level.grid, level.query),
              least ? std::optional(route->moves()) : std::nullopt)
        << level;
  }
}

void expect_budgets(const Level& level, const Report& found) {
  const auto cost_with = [&](std::int64_t breaks) {
    return as_double(brute_force_cost(level.grid, with(level.query, &Walk::breaks, breaks)));
  };
  std::vector<std::pair<std::int64_t, double>> table;
  const bool takes_breaks = !is_refused({level.grid, with(level.query, &Walk::breaks, 1)});
  const std::optional<double> best = takes_breaks ? cost_with(1000) : std::nullopt;
  for (std::int64_t breaks = 0; best && (table.empty() || table.back().second > *best); ++breaks) {
    if (!table.empty() && breaks > std::get<Walk>(level.query.rules).breaks) break;
    const std::optional<double> cost = cost_with(breaks);
    if (cost && (table.empty() || *cost < table.back().second)) table.emplace_back(breaks, *cost);
  }
  std::vector<std::pair<std::int64_t, double>> given;
  given.reserve(found.moves_by_breaks.size());
  for (const MovesWithBreaks& row : found.moves_by_breaks) given.emplace_back(row.breaks, row.cost);
  EXPECT_EQ(given, table) << level;
  EXPECT_EQ(found.fewest_breaks, best ? std::optional(table.front().first) : std::nullopt) << level;
}

void expect_latest_start(const Level& level, const Report& found) {
  const auto wins = [&](std::int64_t wait) {
    return brute_force_cost(level.grid, with(level.query, &Walk::wait, wait)).has_value();
  };
  EXPECT_EQ(found.any_wait_wins, wins(endless_wait(level))) << level;
  if (found.latest_start) {
    EXPECT_TRUE(wins(*found.latest_start) && !wins(*found.latest_start + 1)) << level;
  } else {
    EXPECT_EQ(wins(0), found.any_wait_wins) << level;
  }
}

void expect_slide_answers(const Level& level, const Report& found) {
  std::set<Cell> stuck;
  each_world(level.grid, level.query, level.query.starts, [&](const Play& play, int) {
    Query onwards = level.query;
    onwards.holding = letters_in(play.keys());
    if (onwards.limit) *onwards.limit -= play.moves();
    if (!brute_force_cost(level.grid, onwards, {play.runner()})) stuck.insert(play.runner());
    return !play.won();
  });
  EXPECT_EQ(found.stuck, std::vector(stuck.begin(), stuck.end())) << level;

  std::set<Cell> touched(level.query.starts.begin(), level.query.starts.end());
  each_world(level.grid, level.query, level.query.starts, [&](const Play& world, int) {
    for (const Direction way : kDirections) {
      Play play = world;
      if (const Failure failure = play.step(way);
          failure != Failure::None && failure != Failure::Fell)
        continue;
      for (std::size_t leg = 0; leg < play.legs().size(); leg += 2) {
        for (Cell cell = play.legs()[leg]; cell != neighbour(play.legs()[leg + 1], way);
             cell = neighbour(cell, way)) {
          if (level.grid.at(cell) != Terrain::Pit) touched.insert(cell);
        }
      }
    }
    return true;
  });
  EXPECT_EQ(found.touched, std::ssize(touched)) << level;
}

void expect_report(const Level& level) {
  static Solver solver;  // One for all, so that anything left behind by a search shows.
  const Report found = solver.report(level.grid, level.query);
  const std::optional<Cost> least = brute_force_cost(level.grid, level.query);
  EXPECT_EQ(found.route, Solver().route(level.grid, level.query)) << level;
  EXPECT_EQ(found.unique, least ? std::optional(is_only_route(level, *least)) : std::nullopt)
      << level;
  const auto nearest = least ? std::nullopt : nearest_to_a_goal(level);
  EXPECT_EQ(found.nearest, nearest ? std::optional(std::get<Cell>(*nearest)) : std::nullopt)
      << level;
  EXPECT_EQ(found.why.empty(), least.has_value()) << level;
  if (std::holds_alternative<Walk>(level.query.rules)) expect_budgets(level, found);
  if (!level.query.fires.empty()) expect_latest_start(level, found);
  if (std::holds_alternative<Slide>(level.query.rules)) expect_slide_answers(level, found);
}

std::vector<Cell> chokepoints_from(const Level& level, const std::vector<Cell>& starts) {
  std::vector<Cell> cells;
  if (!brute_force_cost(level.grid, level.query, starts)) return cells;
  for (const Cell cell : cells_of(level.grid)) {
    const auto is_in = [cell](const std::vector<Cell>& some) {
      return std::count(some.begin(), some.end(), cell) != 0;
    };
    if (!is_standable(level.grid.at(cell)) || level.grid.puzzle(cell) != PuzzleCell{} ||
        is_in(level.query.starts) || is_in(level.query.goals))
      continue;
    Level built = level;
    built.grid.set(cell, Terrain::Bedrock);
    std::erase(built.query.fires, cell);
    if (!brute_force_cost(built.grid, built.query, starts)) cells.push_back(cell);
  }
  return cells;
}

void expect_chokepoints(const Level& level) {
  const std::vector<Cell>& starts = level.query.starts;
  const Chokepoints found = chokepoints(level.grid, level.query);
  EXPECT_EQ(found.cells, chokepoints_from(level, starts)) << level;
  ASSERT_EQ(found.by_start.size(), starts.size() > 1 ? starts.size() : 0);
  for (std::size_t at = 0; at < found.by_start.size(); ++at) {
    const auto& [start, cost, cells] = found.by_start[at];
    EXPECT_EQ(start, starts[at]);
    EXPECT_EQ(cost, as_double(brute_force_cost(level.grid, level.query, {start}))) << level;
    EXPECT_EQ(cells, chokepoints_from(level, {start})) << start << level;
  }
}

// From many starts, `check` gives the best of what it gives from each alone.
void expect_check(Dice& dice, const Level& level) {
  std::string letters;
  for (int moves = dice.below(7); moves > 0; --moves)
    letters += "UDLR7391"[dice.below(dice.percent(80) ? 4 : 8)];
  Query many = level.query;
  for (const Cell cell : cells_of(level.grid)) {
    if (is_standable(level.grid.at(cell)) && dice.percent(60)) many.starts.push_back(cell);
  }
  many.avoid.clear();  // Each start would be exempt.
  const auto progress = [](const Replay& replay) {
    return std::pair(replay.wins, replay.failed_at.value_or(99));
  };
  std::optional<Replay> best;
  for (const Cell start : many.starts) {
    Query one = many;
    one.starts = {start};
    const Replay replay = check(level.grid, one, letters);
    if (!best || progress(replay) > progress(*best)) best = replay;
  }
  const Replay found = check(level.grid, many, letters);
  EXPECT_EQ(std::tuple(progress(found), found.start, found.why),
            std::tuple(progress(*best), best->start, best->why))
      << letters << Level{level.grid, many};
}

void expect_answers(Dice& dice, const Level& level) {
  expect_report(level);
  expect_check(dice, level);
  if (dice.percent(30) && !RuleSet(level.query.rules).skates()) expect_chokepoints(level);
}

TEST(AgainstBruteForce, WalkingRoutes) { on_random_levels(Walk{}, 6000, 4, 5, expect_route); }
TEST(AgainstBruteForce, SlidingRoutes) { on_random_levels(Slide{}, 6000, 6, 8, expect_route); }
TEST(AgainstBruteForce, Walk) { on_random_levels(Walk{}, 2000, 4, 4, expect_answers); }
TEST(AgainstBruteForce, Slide) { on_random_levels(Slide{}, 2500, 6, 8, expect_answers); }
TEST(AgainstBruteForce, Skate) { on_random_levels(Skate{}, 600, 4, 4, expect_answers); }
TEST(AgainstBruteForce, SkateInLongRuns) { on_random_levels(Skate{}, 300, 2, 7, expect_answers); }

TEST(AgainstBruteForce, RoutesOfLargeRunners) {
  int answered = 0;
  on_random_levels(Walk{}, 4000, 6, 7, [&](Dice& dice, Level level) {
    if (!make_runner_large(dice, level)) return;
    expect_route(dice, level);
    if (++answered % 4 == 0) expect_report(level);
  });
  EXPECT_GT(answered, is_sanitized() ? 20 : 1000);
}

TEST(AgainstBruteForce, RoutesThroughKeysAndDoorsAlone) {
  int on_the_graph = 0;
  on_random_levels(Walk{}, 2000, 5, 6, [&](Dice& dice, const Level& /*other*/) {
    Level level = random_level(dice, 5, 6, Walk{});
    level.query = {.starts = level.query.starts, .goals = {clear_random_cell(dice, level.grid)}};
    if (dice.percent(30)) level.query.goals.push_back(clear_random_cell(dice, level.grid));
    level.query.need_keys = dice.percent(40);
    if (dice.percent(20)) level.query.holding = "b";
    for (int count = dice.between(1, 12); count > 0; --count) {
      level.grid.set_puzzle(
          {dice.below(5), dice.below(6)},
          {dice.percent(40) ? PuzzleKind::Key : PuzzleKind::Door, "abcd"[dice.below(4)]});
    }
    Workspace workspace;
    workspace.allowed = only(Engine::KeyGraph);
    find_route(workspace, level.grid, level.query);
    on_the_graph += workspace.answers.at(static_cast<std::size_t>(Engine::KeyGraph)) != 0 ? 1 : 0;
    expect_route(dice, level);
  });
  EXPECT_GT(on_the_graph, is_sanitized() ? 100 : 1500);
}

TEST(AgainstBruteForce, ChokepointsInOnePass) {
  on_random_levels(Walk{}, 300, 7, 8, [](Dice& dice, Level level) {
    level.query.fires.clear();
    level.query.rules = Walk{.diagonals = static_cast<Diagonals>(dice.below(4)),
                             .within = level.query.to_edge ? 0 : dice.below(2)};
    for (int more = dice.percent(30) ? 5 : 0; more > 0; --more) {
      level.query.starts.push_back(clear_random_cell(dice, level.grid));
    }
    expect_chokepoints(level);
  });
}

TEST(Combinations, AreRefusedJustWhenTheManualSaysSo) {
  Dice dice(1);
  int refused = 0;
  for (int round = 0; round < 3000; ++round) {
    Level level = random_level(dice, 3, 4, Walk{});
    add_random_features(dice, level);
    try {
      Solver().cost(level.grid, level.query);
      ASSERT_FALSE(is_refused(level)) << level;
    } catch (const Error& error) {
      ASSERT_TRUE(is_refused(level)) << error.what() << level;
      ASSERT_EQ(error.kind(), Error::Kind::Unsupported);
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace waygrid::detail::test
