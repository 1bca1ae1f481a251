// Holds every engine to Dijkstra's search over the runner's states, under random mixtures of
// settings, on maps of several blocks. That search has no strategies and no heuristic, and is
// itself held to the brute force on tiny maps.
#include <gmock/gmock.h>

#include <cmath>

#include "core/analysis/fields.hpp"
#include "core/rules/play.hpp"
#include "waygrid/solver.hpp"

#include "core/world/cpu.hpp"
#include "support/mixed_level.hpp"
#include "support/shapes.hpp"
#include "support/wide_level.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail::test {
namespace {

#ifdef __OPTIMIZE__
constexpr int kMixtures = 1500;
#else
constexpr int kMixtures = 40;
#endif

struct BestEnd {
  Cost cost;
  std::optional<Cell> nearest;  // If it does not win.
};

std::optional<BestEnd> by_dijkstra(const Level& level) {
  Views views;
  const Task task = resolve(level.grid, level.query, views.seen_in(level.grid, level.query));
  const std::vector<Cell> goals = level.query.partial ? cells_at_goals(level) : std::vector<Cell>{};
  const FireTimes fire(task);
  RunnerSearch search;
  search.begin(task, &fire);
  std::optional<std::tuple<std::int64_t, Cost, Cell>> nearest;
  while (const Runner* const runner = search.next()) {
    if (search.space().wins(*runner)) return BestEnd{search.cost(), {}};
    for (const Cell goal : goals) {
      const std::tuple rank(manhattan(runner->cell, goal), search.cost(), runner->cell);
      nearest = std::min(nearest.value_or(rank), rank);
    }
    search.expand(*runner);
  }
  if (!nearest || !level.query.partial) return std::nullopt;
  return BestEnd{std::get<Cost>(*nearest), std::get<Cell>(*nearest)};
}

testing::AssertionResult is_best(const Level& level, const std::optional<Route>& route,
                                 const std::optional<BestEnd>& best) {
  if (!route || !best) return testing::AssertionResult(!route && !best) << "one has no route";
  Play play(level.grid, level.query, route->start());
  for (const char letter : route->letters()) {
    if (play.step(direction_of(letter).value()) != Failure::None) {
      return testing::AssertionFailure() << route->letters() << " does not replay";
    }
  }
  const bool walks = RuleSet(level.query.rules).walks();
  return testing::AssertionResult(play.cost() == best->cost &&
                                  route->cost() == to_double(best->cost) &&
                                  play.won() == !best->nearest && route->solved() == play.won() &&
                                  route->end() == play.runner() &&
                                  best->nearest.value_or(play.runner()) == play.runner() &&
                                  (!walks || route->broken() == play.changed()))
         << route->letters() << " costs " << route->cost() << " for " << to_double(best->cost);
}

class EveryEngine : public testing::Test {
 protected:
  ~EveryEngine() override { force_cpu_path(usual_); }

  std::int64_t answers_by(Engine engine) const {
    return workspace_.answers.at(static_cast<std::size_t>(engine));
  }

  std::optional<Route> route_by(Engines engines, const Level& level) {
    workspace_.allowed = engines;
    return find_route(workspace_, level.grid, level.query);
  }

  void relax_by(Engines engines, const Level& level, std::span<double> values) {
    workspace_.allowed = engines;
    solver_.relax(level.grid, level.query, values);
  }

  // Empty if it is refused.
  template <class Value>
  std::vector<double> field_by(Engines engines, const Level& level, FieldKind kind) try {
    workspace_.allowed = engines;
    std::vector<Value> values(static_cast<std::size_t>(level.grid.rows() * level.grid.cols()), 7);
    solver_.field(level.grid, level.query, kind, values);
    std::vector<double> reals(values.begin(), values.end());
    for (double& value : reals) value = std::isnan(value) ? -1 : value;
    return reals;
  } catch (const Error&) {
    return {};
  }

  // Several moves may be best, so each is held to the costs of winning.
  testing::AssertionResult are_best_moves(const Level& level, const std::vector<double>& moves) {
    const std::vector<double> right = field_by<double>(0, level, FieldKind::Next);
    if (right.size() != moves.size()) return testing::AssertionFailure() << "one is refused";
    const std::vector<double> rests = field_by<double>(0, level, FieldKind::Goal);
    const std::int32_t cols = level.grid.cols();
    Play play(level.grid, level.query, {0, 0});
    for (std::size_t place = 0; place < moves.size(); ++place) {
      if (moves[place] == right[place]) continue;
      const Cell cell{static_cast<std::int32_t>(place) / cols,
                      static_cast<std::int32_t>(place) % cols};
      if (moves[place] < 0 || right[place] < 0) return testing::AssertionFailure() << cell;
      play.restart(cell);
      const Failure failure =
          play.step(direction_of(" 1D3L R7U9"[static_cast<int>(moves[place])]).value());
      const double rest = rests[static_cast<std::size_t>(std::int64_t{play.runner().row} * cols +
                                                         play.runner().col)];
      if (failure != Failure::None || rest < 0 ||
          std::abs(to_double(play.cost()) + rest - rests[place]) > 1e-12 * rests[place]) {
        return testing::AssertionFailure() << cell;
      }
    }
    return testing::AssertionSuccess();
  }

 private:
  CpuPath usual_ = cpu_path();
  Solver solver_;
  Workspace& workspace_ =
      workspace_of(solver_);  // One for all, so that anything left behind by a search shows.
};

TEST_F(EveryEngine, GivesABestRouteUnderAnyMixture) {
  for (int seed = 0; seed < kMixtures; ++seed) {
    Dice dice(static_cast<std::uint64_t>(seed));
    const Level level = mixed_level(dice, seed % 10 == 0 ? 90 : 40);
    const std::optional<BestEnd> best = by_dijkstra(level);
    for (std::size_t engine = 0; engine < kEngineCount; ++engine) {
      ASSERT_TRUE(is_best(level, route_by(1U << engine, level), best))
          << "engine " << engine << ", seed " << seed << level;
    }
    const std::optional<Route> usual = Solver().route(level.grid, level.query);
    ASSERT_TRUE(is_best(level, usual, best)) << "seed " << seed << level;
    for (const CpuPath path : supported_cpu_paths()) {
      force_cpu_path(path);
      ASSERT_TRUE(route_by(kEveryEngine, level) == usual) << name_of(path) << level;
    }
  }
  for (const Engine engine : {Engine::Direct, Engine::Tiles, Engine::Sweeps}) {
    EXPECT_GT(answers_by(engine), kMixtures / 20);
  }
}

TEST_F(EveryEngine, AgreesOnEveryFieldUnderAnyMixture) {
  for (int seed = 0; seed < kMixtures / 3; ++seed) {
    Dice dice(static_cast<std::uint64_t>(seed) + 10'000);
    Level level = mixed_level(dice, seed % 10 == 0 ? 70 : 36);
    for (const FieldKind kind : {FieldKind::Start, FieldKind::Owner, FieldKind::Margin,
                                 FieldKind::Region, FieldKind::Goal, FieldKind::Next}) {
      if (kind == FieldKind::Goal) level.query.fires.clear();
      const std::vector<double> reals = field_by<double>(0, level, kind);
      const bool has_integers =
          kind != FieldKind::Margin && !field_by<std::int32_t>(0, level, kind).empty();
      const std::vector<double> usual = field_by<double>(kEveryEngine, level, kind);
      ASSERT_TRUE(kind == FieldKind::Next ? are_best_moves(level, usual)
                                          : testing::AssertionResult(usual == reals))
          << "field " << static_cast<int>(kind) << ", seed " << seed << level;
      ASSERT_TRUE(kind == FieldKind::Next ||
                  field_by<double>(only(Engine::Arrivals), level, kind) == reals)
          << level;
      for (const CpuPath path : supported_cpu_paths()) {
        force_cpu_path(path);
        ASSERT_TRUE(field_by<double>(kEveryEngine, level, kind) == usual) << level;
        ASSERT_TRUE(!has_integers || field_by<std::int32_t>(kEveryEngine, level, kind) == usual)
            << level;
      }
    }
  }
  for (const Engine engine : {Engine::Sweeps, Engine::Runs}) {
    EXPECT_GT(answers_by(engine), kMixtures / 20);
  }
}

Level short_range_level(Dice& dice) {
  Level level{scatter_grid(dice, dice.between(1, 80), dice.between(1, 80), dice.below(35))};
  const auto anywhere = [&] { return clear_random_cell(dice, level.grid); };
  level.query = {.starts = {anywhere()}, .goals = {anywhere()}, .limit = dice.below(31)};
  for (int count = dice.below(2) * 2000; count > 0; --count)
    level.grid.set_cost({dice.below(level.grid.rows()), dice.below(level.grid.cols())},
                        dice.percent(90) ? dice.between(1, 4) : 40);
  if (dice.percent(50)) level.query.avoid = {level.query.starts[0], level.query.goals[0]};
  for (int count = dice.below(2) * 100; count > 0; --count) level.query.avoid.push_back(anywhere());
  return level;
}

TEST_F(EveryEngine, ListsTheCellsOfTheStartField) {
  Solver solver;
  std::vector<Reached> found;
  for (int seed = 0; seed < kMixtures; ++seed) {
    Dice dice(static_cast<std::uint64_t>(seed) + 20'000);
    const Level level = seed % 3 == 0 ? mixed_level(dice, 50) : short_range_level(dice);
    const std::vector<double> costs = field_by<double>(0, level, FieldKind::Start);
    const auto cost_at = [&](Cell cell) {
      return costs.at(
          static_cast<std::size_t>(std::int64_t{cell.row} * level.grid.cols() + cell.col));
    };
    solver.reachable(level.grid, level.query, found);
    ASSERT_EQ(std::ssize(found), std::ssize(costs) - std::count(costs.begin(), costs.end(), -1))
        << level;
    for (std::size_t each = 0; each < found.size(); ++each) {
      const auto [cell, cost, last_move] = found[each];
      ASSERT_EQ(cost, cost_at(cell)) << level;
      ASSERT_TRUE(each == 0 ||
                  std::pair(found[each - 1].cost, found[each - 1].cell) < std::pair(cost, cell));
      ASSERT_EQ(last_move == '\0', cost == 0) << level;
      if (cost == 0 || level.query.rules.index() != 0) continue;
      const Cell entered = Planes::of(level.grid).puzzle().landing_of(cell);
      const double before = cost_at(neighbour(entered, opposite(direction_of(last_move).value())));
      ASSERT_TRUE(before >= 0 && before < cost) << cell << level;
      ASSERT_TRUE(seed % 3 == 0 || cost - before == static_cast<double>(level.grid.cost(cell)));
    }
  }
}

TEST_F(EveryEngine, RelaxesAsTheGeneralOneDoes) {
  for (int seed = 0; seed < kMixtures / 5; ++seed) {
    Dice dice(static_cast<std::uint64_t>(seed) + 30'000);
    Level level = mixed_level(dice, 50);
    level.query.fires.clear();
    level.query.limit.reset();
    std::vector<double> given(static_cast<std::size_t>(level.grid.rows() * level.grid.cols()));
    const int percent = dice.percent(50) ? 1 : 95;
    for (double& value : given) {
      value = dice.percent(percent) ? dice.between(-999, 999) / 7.0
              : dice.percent(90)    ? NAN
                                    : INFINITY;
    }
    const auto relaxed_by = [&](Engines engines) {
      std::vector<double> values = given;
      relax_by(engines, level, values);
      return values;
    };
    const std::vector<double> right = relaxed_by(0);
    for (const CpuPath path : supported_cpu_paths()) {
      force_cpu_path(path);
      ASSERT_THAT(relaxed_by(kEveryEngine),
                  testing::Pointwise(testing::NanSensitiveDoubleEq(), right))
          << level;
    }
  }
  EXPECT_GT(answers_by(Engine::Sweeps), kMixtures / 40);
}

}  // namespace
}  // namespace waygrid::detail::test
