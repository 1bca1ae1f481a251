#include "judge/problems/level_of.hpp"

#include <utility>

#include "core/rules/setting.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/puzzle_layer.hpp"
#include "core/world/terrain.hpp"
#include "judge/problems/violation.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {
namespace {

void draw_symbol(const Symbol& symbol, std::int32_t value, Cell cell, Level& level) {
  const Meaning& meaning = *symbol.meaning;
  Query& query = level.query;
  if (meaning.terrain != Terrain::Floor) level.grid.set(cell, meaning.terrain);
  if (meaning.cost != 1)
    level.grid.set_cost(cell, meaning.cost == kOwnNumber ? value : meaning.cost);
  if (PuzzleCell puzzle = meaning.puzzle; puzzle.kind != PuzzleKind::None) {
    if (has_letter(puzzle.kind) && puzzle.letter == '\0') {
      puzzle.letter = static_cast<char>(value | ' ');
    }
    level.grid.set_puzzle(cell, puzzle);
  }
  if (meaning.role == Role::Start || (symbol.is_end && query.starts.empty())) {
    query.starts.push_back(cell);
  } else if (meaning.role == Role::Goal || symbol.is_end) {
    query.goals.push_back(cell);
  } else if (meaning.role == Role::Fire) {
    query.fires.push_back(cell);
  }
}

// The engine wants its ends on floor, and some judges do not promise that.
void allow_for_blocked_ends(const Problem& problem, Level& level) {
  Query& query = level.query;
  if (problem.from.is_one_cell() && !is_standable(level.grid.at(query.starts.front()))) {
    level.grid.set(query.starts.front(), Terrain::Floor);
    if (problem.start_on_wall_loses) {
      query.goals.clear();
      query.to_edge = false;
    }
  }
  if (!problem.to.is_one_cell() || query.goals.empty()) return;
  const Terrain goal = level.grid.at(query.goals.front());
  if (is_standable(goal)) return;
  const bool breaks =
      RuleSet(query.rules).walk.breaks > 0 || problem.answer == Problem::Answer::FewestBreaks;
  query.partial = goal == Terrain::Wall && breaks;
  if (!query.partial) query.goals.clear();
}

}  // namespace

Level level_of(const Problem& problem, const Instance& instance) {
  Level level{Grid(instance.rows, instance.cols)};
  if (problem.layout.has_grid) {
    for_each_cell(instance.rows, instance.cols, [&](Cell cell) {
      const Symbol& symbol = *problem.symbol_of(instance[cell], instance);
      if (symbol.meaning) draw_symbol(symbol, instance[cell], cell, level);
    });
  }
  apply_rules(problem, instance, level);
  return level;
}

void apply_rules(const Problem& problem, const Instance& instance, Level& level) {
  Query query = problem.query;
  query.starts = std::move(level.query.starts);
  query.goals = std::move(level.query.goals);
  query.fires = std::move(level.query.fires);
  if (problem.word_for_fire() != "fire") query.fire_name = problem.word_for_fire();
  for (const auto& [setting, number] : problem.given_settings) {
    setting->require_in_range(instance.number(number));
    setting->member.set(query, instance.number(number));
  }
  if (problem.from.kind == Place::Kind::Listed) query.starts = {problem.from.in(instance)};
  if (problem.to.kind == Place::Kind::Listed) query.goals = {problem.to.in(instance)};
  add_implied_ends(problem, level.grid, query);
  level.query = std::move(query);
  allow_for_blocked_ends(problem, level);
}

void add_implied_ends(const Problem& problem, const Grid& grid, Query& query) {
  using Kind = Place::Kind;
  const Instance size{1, grid.rows(), grid.cols()};
  if (problem.from.kind == Kind::Fixed) query.starts = {problem.from.in(size)};
  const Kind to = problem.to.kind;
  if (to == Kind::Drawn || to == Kind::Listed) return;
  query.goals.clear();
  query.to_edge = to == Kind::Edge;
  if (to == Kind::Fixed) query.goals = {problem.to.in(size)};
  if (to == Kind::Border || to == Kind::OtherBorder) {
    for (const std::size_t place : cells_at(problem.to, size)) {
      const Cell cell = size.cell_at(place);
      const bool is_spared = to == Kind::OtherBorder && contains(query.starts, cell);
      if (!is_spared && is_standable(grid.at(cell))) query.goals.push_back(cell);
    }
  }
  if (to != Kind::AnyKey) return;
  for_each_cell(grid.rows(), grid.cols(), [&](Cell cell) {
    if (grid.puzzle(cell).kind == PuzzleKind::Key) query.goals.push_back(cell);
  });
}

// Asks about a map that has two of each symbol, with each setting at its largest.
void require_solvable_rules(const Problem& problem) {
  Level level{Grid(std::ssize(problem.symbols) + 1, 2), problem.query};
  std::int32_t row = 0;
  for (const Symbol& symbol : problem.symbols) {
    const std::int64_t value = problem.limits.largest(symbol.values.most);
    ++row;
    for (const std::int32_t col : {0, 1}) {
      draw_symbol(symbol, static_cast<std::int32_t>(value), {row, col}, level);
    }
  }
  for (const auto& [setting, number] : problem.given_settings) {
    setting->member.set(level.query, problem.limits.largest({0, number}));
  }
  if (problem.answer == Problem::Answer::FewestBreaks) std::get<Walk>(level.query.rules).breaks = 1;
  level.query.starts = {{0, 0}};
  level.query.to_edge = problem.to.kind == Place::Kind::Edge;
  level.query.goals.assign(level.query.to_edge ? 0 : 1, {0, 1});
  Solver().cost(level.grid, level.query);
}

}  // namespace waygrid::detail
