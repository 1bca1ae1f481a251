#include "judge/inputs/directed_cases.hpp"

#include <array>

#include "core/world/each_cell.hpp"
#include "judge/inputs/conform.hpp"
#include "judge/inputs/layouts.hpp"
#include "waygrid/check.hpp"

namespace waygrid::detail {
namespace {

// A winding route through thick walls, with one more wall across it that must be broken head on.
std::optional<Instance> plugged_maze(CaseGenerator& generator) {
  Random& random = generator.random;
  const std::int32_t rows = random.between(6, 9);
  const Instance size = generator.fitted(1, rows, random.between(6, 9));
  Level level{make_maze(size.rows, size.cols, 2, random),
              {{{0, 0}}, {{size.rows - 1, size.cols - 1}}}};
  level.grid.set(level.query.goals.front(), Terrain::Floor);
  const std::optional<Route> route = generator.solver.route(level.grid, level.query);
  if (!route) return std::nullopt;
  Board board(level);
  board[random.pick(waypoints(level.grid, level.query, *route))] = Board::kWall;
  return paint(generator, board, Crowd::Sparse);
}

std::vector<TestCase> pool_of_cases(CaseGenerator& generator) {
  constexpr int kPoolSize = 5000;
  constexpr std::array kSides{2, 3, 4, 5, 5, 6, 7, 7, 8, 9};
  const std::int32_t border = generator.problem.is_walled_in() ? 1 : 0;
  std::vector<TestInput> inputs(static_cast<std::size_t>(generator.affordable(kPoolSize)));
  for (TestInput& input : inputs) {
    const bool several = generator.problem.has_many_cases() && generator.random.percent(20);
    for (std::int32_t cases = several ? generator.random.between(2, 3) : 1; cases > 0; --cases) {
      input.push_back(
          random_instance(generator, several ? 5 : generator.random.pick(kSides) + border));
    }
    if (generator.problem.joins_corners() && generator.random.percent(15)) {
      if (std::optional<Instance> maze = plugged_maze(generator)) input = {std::move(*maze)};
    }
  }
  return smallest_first(generator, std::move(inputs));
}

// How far the search for inputs that defeat one model has come.
struct Need {
  const Model* model;
  std::vector<std::size_t> defeats{};  // Among the chosen.
  std::size_t chosen_seen = 0;
  bool pool_is_spent = false;
};

// A further input that defeats the model, looking in the pool from the place `first` on.
std::optional<TestCase> new_defeat(Need& need, CaseGenerator& generator,
                                   const std::vector<TestCase>& chosen,
                                   const std::vector<TestCase>& pool, std::size_t first) {
  const auto is_telling = [&](const TestCase& test_case) {
    return need.model->is_defeated_by(test_case) && !contains(chosen, test_case);
  };
  for (std::size_t at = first; at < first + pool.size() && !need.pool_is_spent; ++at) {
    if (is_telling(pool[at % pool.size()])) return pool[at % pool.size()];
  }
  need.pool_is_spent = true;

  // What is rare among random inputs is common among those close to one that has it.
  constexpr int kRelatives = 100;
  for (int count = 0; count < kRelatives && !need.defeats.empty(); ++count) {
    TestInput input = chosen[generator.random.pick(need.defeats)].input;
    input.back() = with_one_change(generator, input.back());
    if (TestCase relative = generator.test_case(input); is_telling(relative)) return relative;
  }
  return std::nullopt;
}

}  // namespace

std::vector<TestCase> boundary_cases(CaseGenerator& generator) {
  const Problem& problem = generator.problem;
  std::vector<TestCase> test_cases;
  const auto add = [&](const std::optional<Instance>& instance) {
    const auto is_same = [&](const TestCase& other) { return other.input.front() == instance; };
    if (!instance || any_of(test_cases, is_same)) return;
    test_cases.push_back(generator.test_case({*instance}));
  };
  const std::int32_t least = problem.limits.least_side();
  for (const char fill : {Board::kFloor, Board::kWall, Board::kFire}) {
    for_each_cell(2, 2, [&](Cell more) {
      add(paint(generator, open_board(least + more.row, least + more.col, fill), Crowd::Bare));
    });
  }
  if (test_cases.empty()) add(random_instance(generator, 2));
  // Maps that are as full of one symbol as they may be.
  for (const Symbol& symbol : problem.symbols) {
    for (const std::int32_t side : {least, least + 1, least + 2}) {
      std::optional<Instance> full = paint(generator, open_board(side, side), Crowd::Bare);
      if (!full || problem.is_plain_maze()) continue;
      std::fill(full->cells.begin(), full->cells.end(), symbol.first());
      if (conform(problem, *full)) add(full);
    }
  }
  for (std::int32_t breaks = 1; breaks <= generator.most_breaks(); ++breaks) {
    for (const std::int32_t walls : {breaks, breaks + 1}) {
      Board board(walls / 2 + 2, (walls + 1) / 2 + 1, Board::kWall);
      board.breaks = breaks;
      add(paint(generator, board, Crowd::Bare));
    }
  }
  return test_cases;
}

std::vector<TestCase> directed_cases(CaseGenerator& generator, const std::vector<Model>& models,
                                     int depth) {
  if (models.empty()) return telling_cases(generator, depth);
  const std::vector<TestCase> pool = pool_of_cases(generator);
  std::vector<Need> needs;
  for (const Model& model : models) {
    if (!model.needs_size()) needs.push_back({&model});
  }
  std::vector<TestCase> chosen;
  for (int pass = 0; pass < depth; ++pass) {
    // Each pass looks among larger inputs first, or all would be much alike.
    const std::size_t first = pool.size() * static_cast<std::size_t>(100 * pass / depth) / 100;
    for (Need& need : needs) {
      for (auto& at = need.chosen_seen; std::ssize(need.defeats) <= pass && at < chosen.size();
           ++at) {
        if (need.model->is_defeated_by(chosen[at])) need.defeats.push_back(at);
      }
      if (std::ssize(need.defeats) > pass) continue;
      if (auto defeat = new_defeat(need, generator, chosen, pool, first)) chosen.push_back(*defeat);
    }
  }
  return chosen;
}

}  // namespace waygrid::detail
