// Holds the sweeps and the jumps to a plain Dijkstra's algorithm on exact costs, on every CPU path.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "core/analysis/fields.hpp"
#include "core/world/cpu.hpp"
#include "support/random_level.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail::test {
namespace plain_walks {

// Unoptimised, as under the sanitizers, the sweeps are a hundred times slower.
#ifdef __OPTIMIZE__
constexpr std::uint64_t kFewer = 1;
#else
constexpr std::uint64_t kFewer = 20;
#endif

struct Question {
  std::vector<Cell> starts{};
  std::vector<Cell> goals{};
  Diagonals diagonals = Diagonals::No;
  std::int64_t step_cost = 1;
  std::optional<std::int64_t> diagonal_cost{};
  std::optional<std::int64_t> limit{};
  std::vector<Cell> avoid{};

  Query query() const {
    const Walk walk{.diagonals = diagonals, .step_cost = step_cost, .diagonal_cost = diagonal_cost};
    return {.starts = starts, .goals = goals, .rules = walk, .limit = limit, .avoid = avoid};
  }
};

bool among(const std::vector<Cell>& cells, Cell cell) {
  return std::count(cells.begin(), cells.end(), cell) != 0;
}

// The rules again, with none of the engines' code.
class Reference {
 public:
  using Costs = std::vector<std::optional<Cost>>;

  Reference(const Grid& grid, const Question& question)
      : grid_(grid), question_(question), avoided_(index({grid.rows(), 0})) {
    for (const Cell cell : question.avoid) {
      avoided_[index(cell)] = !among(question.starts, cell) && !among(question.goals, cell);
    }
  }

  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(std::int64_t{cell.row} * grid_.cols() + cell.col);
  }

  std::optional<Cost> move(Cell from, Cell to) const {
    if (!is_open(from) || !is_open(to) || avoided_[index(to)]) return std::nullopt;
    if (from.row == to.row || from.col == to.col)
      return Cost{question_.step_cost, 0} * grid_.cost(to);
    const int sides = (is_open({from.row, to.col}) ? 1 : 0) + (is_open({to.row, from.col}) ? 1 : 0);
    if (sides + static_cast<int>(question_.diagonals) < 3) return std::nullopt;
    if (question_.diagonals == Diagonals::No) return std::nullopt;
    return (question_.diagonal_cost ? Cost{*question_.diagonal_cost, 0}
                                    : Cost{0, question_.step_cost}) *
           grid_.cost(to);
  }

  Costs field(FieldKind kind) const {
    using Entry = std::pair<Cost, Cell>;
    Costs costs(avoided_.size());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto offer = [&](Cell cell, Cost cost) {
      std::optional<Cost>& known = costs[index(cell)];
      if ((known && *known <= cost) || (question_.limit && cost > Cost{*question_.limit, 0}))
        return;
      known = cost;
      queue.emplace(cost, cell);
    };
    for (const Cell cell : kind == FieldKind::Start ? question_.starts : question_.goals)
      offer(cell, {});
    while (!queue.empty()) {
      const auto [cost, cell] = queue.top();
      queue.pop();
      for (int key = 0; key < 9 && costs[index(cell)] == cost; ++key) {
        const Cell next{cell.row + key / 3 - 1, cell.col + key % 3 - 1};
        const auto price = kind == FieldKind::Start ? move(cell, next) : move(next, cell);
        if (price) offer(next, cost + *price);
      }
    }
    return costs;
  }

  std::optional<Cost> best(const Costs& from_starts) const {
    std::optional<Cost> least;
    for (const Cell goal : question_.goals) {
      const std::optional<Cost> cost = from_starts[index(goal)];
      if (cost && (!least || *cost < *least)) least = cost;
    }
    return least;
  }

  std::optional<Cost> replay(const Route& route) const {
    Cell cell = route.start();
    Cost cost;
    for (const char letter : route.letters()) {
      const auto key = static_cast<int>(std::string_view("7U9L R1D3").find(letter));
      const Cell next{cell.row + key / 3 - 1, cell.col + key % 3 - 1};
      const std::optional<Cost> price = move(std::exchange(cell, next), next);
      if (!price) return std::nullopt;
      cost += *price;
    }
    const bool joins = among(question_.starts, route.start()) && among(question_.goals, cell);
    return joins && cell == route.end() ? std::optional(cost) : std::nullopt;
  }

 private:
  bool is_open(Cell cell) const { return grid_.contains(cell) && Planes::of(grid_).is_open(cell); }

  const Grid& grid_;
  const Question& question_;
  std::vector<bool> avoided_;
};

Cell any_cell(Dice& dice, const Grid& grid) {
  return {dice.below(grid.rows()), dice.below(grid.cols())};
}

void for_each_cell(const Grid& grid, const std::function<void(Cell)>& visit) {
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) visit(cell);
  }
}

void add_straight_wall(Dice& dice, Grid& grid, int length) {
  const Direction way = kDirections.at(static_cast<std::size_t>(dice.below(4)));
  for (Cell cell = any_cell(dice, grid); grid.contains(cell) && length-- > 0;
       cell = neighbour(cell, way)) {
    grid.set(cell, Terrain::Wall);
  }
}

Grid random_walls(Dice& dice, int most_side) {
  Grid grid(dice.between(1, most_side), dice.between(1, most_side));
  const int longest = dice.between(2, most_side);
  for (int walls = dice.below(grid.rows() * grid.cols() / longest / 3 + 1); walls > 0; --walls) {
    add_straight_wall(dice, grid, dice.between(2, longest));
  }
  return grid;
}

// Straight walls, scattered ones, or corridors one cell wide with a few loops or many.
Grid random_terrain(Dice& dice, int most_side) {
  const int shape = dice.below(4);
  if (shape == 3) return random_walls(dice, most_side);
  Grid grid(dice.between(1, most_side), dice.between(1, most_side));
  const int percent = dice.below(shape == 0 ? 45 : 3);
  for_each_cell(grid, [&](Cell cell) {
    if (dice.percent(percent)) grid.set(cell, Terrain::Wall);
    if (shape != 1 || cell.row % 2 == 0 || cell.col % 2 == 0) return;
    grid.set(cell, Terrain::Bedrock);
    if (percent != 0)
      grid.set(neighbour(cell, dice.percent(50) ? Direction::Up : Direction::Left), Terrain::Pit);
  });
  return grid;
}

Question random_question(Dice& dice, Grid& grid) {
  Question question;
  for (std::vector<Cell>* ends : {&question.starts, &question.goals}) {
    ends->resize(static_cast<std::size_t>(
        dice.percent(70) ? 1 : dice.between(2, dice.percent(80) ? 4 : 30)));
    for (Cell& cell : *ends) grid.set(cell = any_cell(dice, grid), Terrain::Floor);
  }
  question.diagonals = static_cast<Diagonals>(dice.below(4));
  if (dice.percent(30)) question.step_cost = dice.between(1, dice.percent(80) ? 12 : 30'000);
  if (dice.percent(30))
    question.diagonal_cost =
        question.step_cost + dice.below(static_cast<int>(question.step_cost * 3 / 2 + 1));
  if (dice.percent(25)) question.limit = dice.below(100 * static_cast<int>(question.step_cost));
  if (dice.percent(25)) question.avoid = {question.starts.back(), question.goals.back()};
  for (int more = question.avoid.empty() ? 0 : dice.below(grid.rows() * grid.cols() / 8 + 2);
       more > 0; --more) {
    question.avoid.push_back(any_cell(dice, grid));
  }
  return question;
}

constexpr Engines kVectorEngines =
    only(Engine::Jumps) | only(Engine::BreadthFirst) | only(Engine::Sweeps);

// One workspace answers every question of a test, and never by the general engine.
class PlainWalks : public testing::Test {
 protected:
  void SetUp() override { workspace_.allowed = kVectorEngines; }
  void TearDown() override {
    force_cpu_path(usual_);
    EXPECT_EQ(answers_by(Engine::States), 0);
  }

  std::int64_t answers_by(Engine engine) const {
    return workspace_.answers.at(static_cast<std::size_t>(engine));
  }

  void check_route(const Grid& grid, const Question& question) {
    const Reference reference(grid, question);
    const std::optional<Cost> best = reference.best(reference.field(FieldKind::Start));
    Workspace unused;
    unused.allowed = kVectorEngines;
    const std::optional<Route> fresh = find_route(unused, grid, question.query());
    ASSERT_EQ(fresh.has_value(), best.has_value());
    ASSERT_TRUE(!best || (fresh->cost() == to_double(*best) && reference.replay(*fresh) == best));
    for (const CpuPath path : supported_cpu_paths()) {
      force_cpu_path(path);
      ASSERT_TRUE(find_route(workspace_, grid, question.query()) == fresh) << name_of(path);
    }
  }

  void check_field(const Grid& grid, const Question& question, FieldKind kind) {
    std::vector<double> right;
    for (const std::optional<Cost>& cost : Reference(grid, question).field(kind))
      right.push_back(cost ? to_double(*cost) : -1);
    const bool whole = question.diagonals == Diagonals::No || question.diagonal_cost;
    const double highest = *std::max_element(right.begin(), right.end());
    for (const CpuPath path : supported_cpu_paths()) {
      force_cpu_path(path);
      std::vector<double> reals(right.size(), 7);
      solver_.field(grid, question.query(), kind, reals);
      std::replace_if(
          reals.begin(), reals.end(), [](double value) { return std::isnan(value); }, -1);
      ASSERT_TRUE(reals == right) << name_of(path);
      if (!whole || highest > 2e9) continue;
      std::vector<std::int32_t> wholes(right.size(), 7);
      solver_.field(grid, question.query(), kind, wholes);
      ASSERT_TRUE(std::equal(wholes.begin(), wholes.end(), right.begin())) << name_of(path);
    }
  }

  void check_everything(const Grid& grid, const Question& question) {
    check_route(grid, question);
    for (const FieldKind kind : {FieldKind::Start, FieldKind::Goal})
      check_field(grid, question, kind);
  }

  CpuPath usual_ = cpu_path();
  Solver solver_;
  Workspace& workspace_ = workspace_of(solver_);
};

TEST_F(PlainWalks, MatchDijkstraOnRandomMaps) {
  for (std::uint64_t seed = 0; seed < 1500 / kFewer && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    Grid grid = random_terrain(dice, seed % 16 == 0 ? 100 : 36);
    const int highest = dice.percent(50) ? 1 : dice.percent(70) ? 9 : 65'535;
    const int percent = dice.percent(50) ? 100 : 5;
    for_each_cell(grid, [&](Cell cell) {
      if (dice.percent(percent)) grid.set_cost(cell, dice.between(1, highest));
    });
    check_everything(grid, random_question(dice, grid));
  }
}

TEST_F(PlainWalks, KeepStartsInsideBlocksWithNoWalls) {
  for (std::uint64_t seed = 0; seed < 100 / kFewer && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    Grid grid = random_terrain(dice, 70);
    const Cell corner = any_cell(dice, grid);
    for_each_cell(grid, [&](Cell cell) {
      if (std::abs(cell.row - corner.row) <= 15 && std::abs(cell.col - corner.col) <= 15)
        grid.set(cell, Terrain::Floor);
    });
    Question question = random_question(dice, grid);
    question.diagonals = Diagonals::No;
    question.starts.push_back(corner);
    check_everything(grid, question);
  }
}

TEST_F(PlainWalks, JumpsFollowEditsCopiesAndReplacements) {
  Grid grid(1, 1);
  for (std::uint64_t seed = 0; seed < 800 / kFewer && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    if (seed % 40 == 0) grid = random_walls(dice, 130);
    add_straight_wall(dice, grid, dice.below(4));
    for (int edits = dice.below(dice.percent(5) ? 2000 : 10); edits > 0; --edits) {
      grid.set(any_cell(dice, grid), Terrain::Floor);
    }
    Question question = random_question(dice, grid);
    question.diagonals = Diagonals::Clear;
    question.avoid.resize(std::min<std::size_t>(question.avoid.size(), 200));
    check_route(grid, question);
    if (dice.percent(5)) {
      // The copy and the original have had as many edits, but not the same.
      Grid copy = grid;
      for (Grid* each : {&copy, &grid}) {
        const Cell cell = any_cell(dice, grid);
        if (!among(question.starts, cell) && !among(question.goals, cell))
          each->set(cell, Terrain::Wall);
        check_route(*each, question);
      }
    }
  }
  EXPECT_GT(answers_by(Engine::Jumps),
            static_cast<std::int64_t>(250 / kFewer * supported_cpu_paths().size()));
}

// Routes that cost just under and just over what 32 bits can hold, and far more.
TEST_F(PlainWalks, StayExactPastTheNarrowLabels) {
  for (const std::int64_t cost : {22, 25, 65'535}) {
    Grid grid(2, 1500);
    for_each_cell(grid, [&](Cell cell) {
      grid.set_cost(cell, cost);
      if (cell.row != cell.col % 2 && cell.col % 50 != 7) grid.set(cell, Terrain::Wall);
    });
    check_everything(grid, {{{0, 0}}, {{1, 1499}}, Diagonals::Always});
  }
  Grid line(1, 40'000);
  for_each_cell(line, [&](Cell cell) { line.set_cost(cell, Grid::kMaxCost); });
  check_everything(line, {{{0, 0}}, {{0, 39'999}}});
}

// With such prices, labels run out within a block or two, wherever along the row that falls.
TEST_F(PlainWalks, NeverTakeADearRouteForNone) {
  for (int length = 2; length < 50; length += kFewer == 1 ? 1 : 5) {
    Grid grid(1, length);
    for_each_cell(grid, [&](Cell cell) { grid.set_cost(cell, Grid::kMaxCost); });
    check_everything(grid, {{{0, 0}}, {{0, length - 1}}, Diagonals::Clear, 2000, 2047});
  }
}

TEST_F(PlainWalks, CountARouteThatCostsJustTheLimit) {
  const Grid grid(100, 100);
  // 70 sqrt 2 is 98.995, and 99 sqrt 2 is 140.007.
  for (const auto& [side, limit] : {std::pair{70, 99}, {99, 141}}) {
    for (const Diagonals rule : {Diagonals::Clear, Diagonals::Always}) {
      Question question{
          .starts = {{0, 0}}, .goals = {{side, side}}, .diagonals = rule, .limit = limit};
      EXPECT_EQ(find_cost(workspace_, grid, question.query()), to_double({0, side}));
      question.limit = limit - 1;
      EXPECT_EQ(find_cost(workspace_, grid, question.query()), std::nullopt);
    }
  }
}

}  // namespace plain_walks
}  // namespace waygrid::detail::test
