#include "generate/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <limits>

#include "formats/judge_input.hpp"
#include "rules/rule_set.hpp"
#include "text/messages.hpp"
#include "waygrid/field.hpp"
#include "world/direction.hpp"
#include "world/each_cell.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {
namespace {

bool has_ends(const Recipe& recipe, std::initializer_list<Problem::Ends> kinds) {
  return recipe.problem != nullptr &&
         std::find(kinds.begin(), kinds.end(), recipe.problem->ends) != kinds.end();
}

bool speaks_of_fire(const Recipe& recipe) {
  if (recipe.problem != nullptr) return recipe.problem->symbols.fire != '\0';
  const Walk walk = RuleSet(recipe.rules).walk;
  return walk.fire_every != 1 || walk.wait != 0 || walk.safe_goals;
}

bool holds(const std::vector<Cell>& cells, Cell cell) {
  return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

}  // namespace

Drafter::Drafter(const Recipe& recipe, Random& random)
    : recipe_(recipe),
      random_(random),
      rules_(chosen_rules()),
      margin_(recipe.problem != nullptr && recipe.problem->limits.walled_in ? 1 : 0),
      start_is_free_(!has_ends(recipe, {Problem::Ends::Corners, Problem::Ends::InsideCorner})),
      goal_is_free_(recipe.problem == nullptr
                        ? !recipe.to_edge
                        : has_ends(recipe, {Problem::Ends::Symbols, Problem::Ends::Lines})),
      leaves_by_border_(start_is_free_ && !goal_is_free_) {
  constexpr std::int64_t kCellsForEachFire = 150;
  constexpr std::int64_t kMostUnaskedFires = 5;
  const std::int64_t cells = std::int64_t{recipe.rows} * recipe.cols;
  const bool goal_is_drawn = goal_is_free_ && !has_ends(recipe, {Problem::Ends::Lines});
  const std::int64_t room = cells - (goal_is_drawn ? 2 : 1);
  if (speaks_of_fire(recipe)) {
    fires_ = std::min({1 + cells / kCellsForEachFire, kMostUnaskedFires, room / 2});
  }
  fires_ = recipe.fires.value_or(fires_);
  if (fires_ > room) {
    throw Error(fmt::format("a {} x {} map has no room for a start{}{}", recipe.rows, recipe.cols,
                            goal_is_drawn ? " and a goal" : "",
                            fires_ > 0 ? " and " + counted(fires_, "fire") : ""));
  }
}

Rules Drafter::chosen_rules() {
  const Problem* problem = recipe_.problem;
  if (problem == nullptr) return recipe_.rules;
  if (problem->size_line != Problem::SizeLine::RowsColsBreaks) return problem->rules;
  if (const Walk given = RuleSet(recipe_.rules).walk; given.breaks > 0) return given;
  return Walk{.breaks = random_.between(1, static_cast<std::int32_t>(problem->limits.most_breaks))};
}

Level Drafter::fresh() {
  constexpr std::int32_t kLeastSideToFrame = 5;
  const std::int32_t usual_percent =
      RuleSet(rules_).walks() ? random_.between(25, 40) : random_.between(12, 20);
  // With an open border, the way out is nearly always a straight line.
  const bool has_gaps =
      leaves_by_border_ && std::min(recipe_.rows, recipe_.cols) >= kLeastSideToFrame;
  const std::int32_t frame = has_gaps ? 1 : margin_;
  Level level{make_terrain(recipe_.shape, recipe_.rows - 2 * frame, recipe_.cols - 2 * frame,
                           recipe_.wall_percent.value_or(usual_percent), random_),
              {.to_edge = recipe_.problem == nullptr && recipe_.to_edge, .rules = rules_}};
  if (frame != 0) level.grid = framed(level.grid, has_gaps ? random_.between(2, 4) : 0, random_);
  scatter_everyone(level);
  return level;
}

void Drafter::scatter_everyone(Level& level) {
  Query& query = level.query;
  if (start_is_free_) {
    std::vector<Cell> floor;
    std::vector<Cell> walls;
    for_each_cell(recipe_.rows, recipe_.cols, [&](Cell cell) {
      if (is_inside(cell)) (level.grid.at(cell) == Terrain::Floor ? floor : walls).push_back(cell);
    });
    const auto take = [&] {
      std::vector<Cell>& cells = floor.empty() ? walls : floor;
      if (cells.empty()) return query.starts.front();  // A rink of one cell.
      const std::int32_t chosen = random_.below(static_cast<std::int32_t>(cells.size()));
      std::swap(cells[static_cast<std::size_t>(chosen)], cells.back());
      const Cell cell = cells.back();
      cells.pop_back();
      level.grid.set(cell, Terrain::Floor);
      return cell;
    };
    query.starts = {take()};
    if (goal_is_free_) query.goals = {take()};
    query.fires.resize(static_cast<std::size_t>(fires_));
    for (Cell& fire : query.fires) fire = take();
  }
  imply_ends(level);
}

void Drafter::mutate(Level& level, const std::vector<Cell>& waypoints) {
  constexpr int kTriesForAWall = 8;
  Query& query = level.query;
  Grid& grid = level.grid;
  const std::int32_t kind = random_.below(100);
  if (kind < 8 && start_is_free_) {
    move_someone(level, query.starts.front());
  } else if (kind < 16 && goal_is_free_) {
    move_someone(level, query.goals.front());
  } else if (kind < 24 && !query.fires.empty()) {
    const std::int32_t fire = random_.below(static_cast<std::int32_t>(query.fires.size()));
    move_someone(level, query.fires[static_cast<std::size_t>(fire)]);
  } else {
    // Flips alone would fill the map until it is half wall, so some changes seek a wall to clear.
    Cell cell = kind < 75 ? cell_near(waypoints) : any_cell();
    for (int tries = 0; kind >= 85 && tries < kTriesForAWall; ++tries) {
      if (grid.at(cell) == Terrain::Floor) cell = any_cell();
    }
    if (holds(query.starts, cell) || holds(query.fires, cell)) return;
    if (goal_is_free_ && holds(query.goals, cell)) return;
    grid.set(cell, grid.at(cell) == Terrain::Floor ? Terrain::Wall : Terrain::Floor);
  }
  imply_ends(level);
}

void Drafter::aim_goal(Level& level, std::int64_t moves) {
  const Query aimless{
      .starts = level.query.starts, .fires = level.query.fires, .rules = level.query.rules};
  const Field away = field(level.grid, aimless, FieldKind::Start);
  double least_miss = std::numeric_limits<double>::infinity();
  std::int32_t ties = 0;
  for_each_cell(away.rows, away.cols, [&](Cell cell) {
    if (!(away[cell] > 0) || !is_standable(level.grid.at(cell))) return;
    const double miss = std::abs(static_cast<double>(moves) - away[cell]);
    if (miss > least_miss) return;
    ties = miss < least_miss ? 1 : ties + 1;
    least_miss = miss;
    if (random_.below(ties) == 0) level.query.goals.front() = cell;
  });
}

Cell Drafter::any_cell() {
  return {random_.between(margin_, recipe_.rows - 1 - margin_),
          random_.between(margin_, recipe_.cols - 1 - margin_)};
}

Cell Drafter::cell_near(const std::vector<Cell>& waypoints) {
  if (waypoints.size() < 2) return any_cell();
  const auto move =
      static_cast<std::size_t>(random_.below(static_cast<std::int32_t>(waypoints.size()) - 1));
  const Cell from = waypoints[move];
  const Cell to = waypoints[move + 1];
  const Cell cell{random_.between(std::min(from.row, to.row) - 1, std::max(from.row, to.row) + 1),
                  random_.between(std::min(from.col, to.col) - 1, std::max(from.col, to.col) + 1)};
  return is_inside(cell) ? cell : any_cell();
}

bool Drafter::is_inside(Cell cell) const {
  return std::min(cell.row, cell.col) >= margin_ && cell.row < recipe_.rows - margin_ &&
         cell.col < recipe_.cols - margin_;
}

void Drafter::move_someone(Level& level, Cell& someone) {
  const Query& query = level.query;
  const Cell cell =
      random_.percent(50) ? neighbour(someone, random_.pick(kDirections)) : any_cell();
  if (!is_inside(cell) || holds(query.starts, cell) || holds(query.fires, cell)) return;
  if (goal_is_free_ && holds(query.goals, cell)) return;
  level.grid.set(cell, Terrain::Floor);
  someone = cell;
}

void Drafter::imply_ends(Level& level) const {
  if (recipe_.problem == nullptr) return;
  add_implied_ends(*recipe_.problem, level.grid, level.query);
  if (start_is_free_) return;
  level.grid.set(level.query.starts.front(), Terrain::Floor);
  for (const Cell goal : level.query.goals) level.grid.set(goal, Terrain::Floor);
}

}  // namespace waygrid::detail
