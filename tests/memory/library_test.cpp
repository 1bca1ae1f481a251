// Whichever allocation fails, a grid and a solver are left as they were. Only the public API is
// used.
#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <vector>
#include <waygrid/waygrid.hpp>

#include "failing_allocations.hpp"

namespace waygrid::detail::test {
namespace {

using Kind = PuzzleCell::Kind;

// A grid's tallies of its keys and portals show only in what a search makes of it.
std::string verdict_on(const Grid& grid) try {
  const auto route =
      Solver().route(grid, {.starts = {{0, 0}}, .goals = {{2, 4}}, .need_keys = true});
  return route ? route->letters() : "none";
} catch (const Error& error) {
  return error.what();
}

TEST(NoMemory, AnEditLeavesTheGridAsItWas) {
  const Grid other =
      parse_level("legend: p=portal a\nlegend: 5=cost 5\np5...\n.....\n....p\n").grid;
  const Cell cell{1, 2};
  const std::vector<std::function<void(Grid&)>> edits{
      [&](Grid& grid) { grid.set(cell, Terrain::Pit); },
      [&](Grid& grid) { grid.set_cost(cell, 7); },
      [&](Grid& grid) { grid.set_puzzle(cell, {}); },
      [&](Grid& grid) { grid.set_puzzle(cell, {Kind::Left}); },
      [&](Grid& grid) {
        grid.set_puzzle(cell, {Kind::Key, 'b'});
      },
      [&](Grid& grid) {
        grid.set_puzzle(cell, {Kind::Portal, 'a'});
      },
      [&](Grid& grid) {
        grid.set_puzzle(cell, {Kind::Portal, 'b'});
      },
      [&](Grid& grid) { grid = other; }};
  int failures = 0;
  for (const char* text :
       {"..#..\n..#..\n..#..\n", "legend: p=portal a\n.p#..\n..#..\n..#..\n",
        "legend: p=portal a\n...#.\n..p#p\n...#.\n", "legend: k=key a\n..#..\n..k..\n..#..\n"}) {
    const Grid before = parse_level(text).grid;
    for (const auto& edit : edits) {
      Grid after = before;
      edit(after);
      Grid grid = before;
      failures += fail_each_allocation([&] { grid = before; },
                                       [&] {
                                         edit(grid);
                                         return true;
                                       },
                                       [&](bool got_through) {
                                         const Grid& expected = got_through ? after : before;
                                         ASSERT_EQ(grid, expected) << text;
                                         ASSERT_EQ(verdict_on(grid), verdict_on(expected)) << text;
                                         edit(grid);
                                         ASSERT_EQ(verdict_on(grid), verdict_on(after)) << text;
                                       });
    }
  }
  EXPECT_GT(failures, 20);
}

Level scattered(std::int32_t side, Query query) {
  Grid grid(side, side);
  for (std::int32_t at = 5; at < side * side - 1; at += 5 + at % 7) {
    grid.set({at / side, at % side}, Terrain::Wall);
  }
  query.starts = {{0, 0}};
  if (!query.to_edge) query.goals = {{side - 1, side - 1}};
  for (const Cell fire : query.fires) grid.set(fire, Terrain::Floor);
  return {std::move(grid), std::move(query)};
}

/// One for each kind of search, and then some.
std::vector<Level> levels_for_each_search() {
  constexpr std::int32_t kSide = 24;
  const std::vector<Cell> fire{{kSide - 1, 0}};
  std::vector<Level> levels;
  for (const Query& query : std::vector<Query>{
           {},
           {.to_edge = true, .fires = fire},
           {.rules = Walk{.breaks = 1}},
           {.rules = Walk{.breaks = 20}},
           {.fires = fire, .rules = Walk{.breaks = 2, .fire_every = 3}},
           {.fires = fire, .rules = Walk{.fire_every = 3, .diagonals = Diagonals::Always}},
           {.rules = Walk{.diagonals = Diagonals::Clear}},
           {.rules = Walk{.turn_cost = 2}},
           {.limit = 9, .avoid = {{1, 1}}, .partial = true},
           {.rules = Slide{}},
           {.rules = Skate{}}}) {
    levels.push_back(scattered(kSide, query));
  }
  levels.push_back(scattered(kSide, {}));
  levels.back().grid.set_cost({1, 1}, 9);
  levels.push_back(scattered(10, {.need_keys = true}));
  levels.back().grid.set_puzzle({4, 1}, {Kind::Key, 'a'});
  levels.back().grid.set_puzzle({8, 9}, {Kind::Door, 'a'});
  levels.push_back(levels.back());
  for (const Cell end : {Cell{2, 2}, Cell{7, 3}})
    levels.back().grid.set_puzzle(end, {Kind::Portal, 'p'});
  return levels;
}

/// An answer, in a form that can be compared and takes no memory to make.
struct Answer {
  std::optional<Route> route{};
  std::vector<double> values{};
  std::vector<std::int32_t> integers{};

  friend bool operator==(const Answer&, const Answer&) = default;
};
using Call = std::function<void(Solver&, const Level&, Answer&)>;

std::vector<Call> each_kind_of_call() {
  std::vector<Call> calls{
      [](Solver& solver, const Level& level, Answer& answer) {
        answer.values[0] = solver.cost(level.grid, level.query).value_or(-1);
      },
      [](Solver& solver, const Level& level, Answer& answer) {
        answer.values[0] = static_cast<double>(solver.moves(level.grid, level.query).value_or(-1));
      },
      [](Solver& solver, const Level& level, Answer& answer) {
        answer.route = solver.route(level.grid, level.query);
      },
      [](Solver& solver, const Level& level, Answer& answer) {
        Report found = solver.report(level.grid, level.query);
        answer.route = std::move(found.route);
        answer.values[0] = found.unique.value_or(false) ? 1 : 0;
        answer.values[1] = static_cast<double>(found.touched.value_or(-1));
      },
      [](Solver& solver, const Level& level, Answer& answer) {
        solver.field(level.grid, level.query, FieldKind::Start, answer.integers);
      },
      [](Solver& solver, const Level& level, Answer& answer) {
        answer.values[0] = 0;
        solver.relax(level.grid, level.query, answer.values);
      }};
  for (const FieldKind kind :
       {FieldKind::Start, FieldKind::Goal, FieldKind::Fire, FieldKind::Margin, FieldKind::Next,
        FieldKind::Owner, FieldKind::Region, FieldKind::Latest}) {
    calls.emplace_back([kind](Solver& solver, const Level& level, Answer& answer) {
      solver.field(level.grid, level.query, kind, answer.values);
    });
  }
  return calls;
}

Answer blank_answer(const Level& level) {
  const auto cells = static_cast<std::size_t>(std::int64_t{level.grid.rows()} * level.grid.cols());
  return {.values = std::vector(cells, 99.0), .integers = std::vector<std::int32_t>(cells)};
}

Answer without_nan(Answer answer) {
  for (double& value : answer.values) value = std::isnan(value) ? -1 : value;
  return answer;
}

/// Empty if the level's rules do not take the call.
std::optional<Answer> answer_to(const Call& call, Solver& solver, const Level& level) try {
  Answer answer = blank_answer(level);
  call(solver, level, answer);
  return without_nan(std::move(answer));
} catch (const Error&) {
  return std::nullopt;
}

TEST(NoMemory, ASolverGivesTheSameAnswersAfterwards) {
  const std::vector<Call> calls = each_kind_of_call();
  int failures = 0;
  for (const Level& level : levels_for_each_search()) {
    const Level smaller = scattered(9, {.rules = level.query.rules});
    for (const Call& call : calls) {
      SCOPED_TRACE(to_text(level) + "call " + std::to_string(&call - calls.data()));
      Solver solver;
      const std::optional<Answer> expected = answer_to(call, solver, level);
      if (!expected) continue;
      const std::optional<Answer> expected_of_smaller = answer_to(call, solver, smaller);
      for (const bool is_used : {false, true}) {
        Answer answer;
        const auto prepare = [&] {
          solver = Solver();
          if (is_used) answer_to(call, solver, smaller);
          answer = blank_answer(level);
        };
        const auto attempt = [&] {
          call(solver, level, answer);
          return true;
        };
        failures += fail_each_allocation(prepare, attempt, [&](bool got_through) {
          ASSERT_TRUE(!got_through || without_nan(answer) == expected);
          ASSERT_TRUE(!is_used || answer_to(call, solver, smaller) == expected_of_smaller);
          ASSERT_TRUE(answer_to(call, solver, level) == expected);
        });
        if (HasFailure()) return;
      }
    }
  }
  EXPECT_GT(failures, 1000);
}

}  // namespace
}  // namespace waygrid::detail::test
