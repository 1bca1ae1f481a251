#include "editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "generate/recipe.hpp"
#include "rules/rule_set.hpp"
#include "rules/settings.hpp"
#include "world/each_cell.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail::web {
namespace {

constexpr std::size_t kMostUndos = 64;
constexpr std::string_view kMarkTools = "SGF";
constexpr std::array<std::vector<Cell> Query::*, 3> kMarks{&Query::starts, &Query::goals,
                                                           &Query::fires};

bool holds_cell(const std::vector<Cell>& cells, Cell cell) {
  return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

/// In reading order, as a file gives them, so that a saved level has the same route.
void add_mark(std::vector<Cell>& cells, Cell cell) {
  cells.push_back(cell);
  std::sort(cells.begin(), cells.end());
}

template <class Test>
void remove_marks(Query& query, Test test) {
  for (const auto marks : kMarks) std::erase_if(query.*marks, test);
  std::erase_if(query.avoid, test);
}

/// A portal whose partner has been painted over or cut off becomes floor.
void remove_lone_portals(Grid& grid) {
  std::vector<Cell> lone;
  for (const auto& [letter, ends] : Planes::of(grid).puzzle().portals()) {
    if (ends.size() == 1) lone.push_back(*ends.begin());
  }
  for (const Cell cell : lone) grid.set(cell, Terrain::Floor);
}

void paint_cell(Level& level, Cell cell, Terrain terrain) {
  if (terrain == Terrain::Floor) remove_marks(level.query, [cell](Cell at) { return at == cell; });
  const bool is_marked = std::any_of(kMarks.begin(), kMarks.end(), [&](const auto marks) {
    return holds_cell(level.query.*marks, cell);
  });
  if (!is_marked) level.grid.set(cell, terrain);
}

void paint_line(Level& level, Cell from, Cell to, Terrain terrain) {
  const std::int64_t rows = to.row - from.row;
  const std::int64_t cols = to.col - from.col;
  const std::int64_t steps = std::max(std::abs(rows), std::abs(cols));
  for (std::int64_t step = 1; step <= steps; ++step) {
    const Cell cell{from.row + static_cast<std::int32_t>(rows * step / steps),
                    from.col + static_cast<std::int32_t>(cols * step / steps)};
    paint_cell(level, cell, terrain);
  }
}

/// What the rules say against a level, if anything.
std::string objection_to(const Level& level) {
  try {
    require_consistent(level.grid, level.query);
    return {};
  } catch (const Error& error) {
    return error.message();
  }
}

/// Takes things off the level, the least first, until its rules accept it.
void simplify(Level& level) {
  Query& query = level.query;
  query.fires.clear();
  query.to_edge = false;
  if (objection_to(level).empty()) return;
  Grid& grid = level.grid;
  for_each_cell(grid.rows(), grid.cols(), [&grid](Cell cell) { grid.set_cost(cell, 1); });
  if (objection_to(level).empty()) return;
  query = {.starts = query.starts, .goals = query.goals, .rules = query.rules};
  for (const Cell goal : query.goals) grid.set(goal, Terrain::Floor);
  for_each_cell(grid.rows(), grid.cols(), [&grid](Cell cell) {
    const Terrain terrain = grid.at(cell);
    grid.set(cell, is_rough_or_pit(terrain) ? Terrain::Floor : terrain);  // No puzzle cell stays.
  });
}

}  // namespace

void require_page_size(std::int64_t rows, std::int64_t cols) {
  if (rows > 0 && cols > kMostGeneratedCells / rows) {
    throw Error(
        fmt::format("{} x {} is too large for the page, which takes {} cells; use the command",
                    rows, cols, kMostGeneratedCells));
  }
}

Case Editor::blank(std::int32_t rows, std::int32_t cols) {
  return {{Grid(rows, cols), {.starts = {{0, 0}}, .goals = {{rows - 1, cols - 1}}}}, {}};
}

void Editor::replace(Case found) {
  require_consistent(found.level.grid, found.level.query);
  if (history_.size() == kMostUndos) history_.erase(history_.begin());
  history_.push_back(std::exchange(current_, std::move(found)));
  stroke_.reset();
  ++revision_;
}

void Editor::commit(Level level) {
  if (level != current_.level) replace({std::move(level), {}});
}

void Editor::clear() {
  Case empty = blank(current_.level.grid.rows(), current_.level.grid.cols());
  empty.level.query.rules = current_.level.query.rules;
  commit(std::move(empty.level));
}

void Editor::resize(std::int64_t rows, std::int64_t cols) {
  require_page_size(rows, cols);
  const Grid& old = current_.level.grid;
  Level level{Grid(rows, cols), current_.level.query};
  for_each_cell(std::min(old.rows(), level.grid.rows()), std::min(old.cols(), level.grid.cols()),
                [&](Cell cell) {
                  level.grid.set(cell, old.at(cell));
                  level.grid.set_cost(cell, old.cost(cell));
                  const PuzzleCell puzzle = old.puzzle(cell);
                  if (puzzle.kind != PuzzleCell::Kind::None) level.grid.set_puzzle(cell, puzzle);
                });
  remove_lone_portals(level.grid);
  remove_marks(level.query, [&level](Cell cell) { return !level.grid.contains(cell); });
  commit(std::move(level));
}

std::string Editor::set(std::string_view name, std::string_view value) {
  Level level = current_.level;
  Settings settings;
  if (name == "to" && value == "cells") {
    level.query.to_edge = false;
  } else {
    settings.set(name, value);
  }
  std::string objection;
  if (const std::optional<std::int64_t> move = settings.given("move")) {
    kChoiceOfRule.set(level.query, *move);
    objection = objection_to(level);
    if (!objection.empty()) simplify(level);
  }
  settings.apply_to(level.query);
  commit(std::move(level));
  return objection;
}

void Editor::undo() {
  if (history_.empty()) return;
  current_ = std::move(history_.back());
  history_.pop_back();
  stroke_.reset();
  ++revision_;
}

void Editor::press(char tool, Cell cell) {
  stroke_.reset();
  Level level = current_.level;
  const Terrain under = level.grid.at(cell);
  for (const Marks marks : kMarks) {
    if (tool == symbol_of(Terrain::Floor) || !holds_cell(level.query.*marks, cell)) continue;
    stroke_ = Stroke{marks, cell};
    return;
  }
  if (const std::size_t kind = kMarkTools.find(tool); kind != std::string_view::npos) {
    if (!is_standable(under)) level.grid.set(cell, Terrain::Floor);
    add_mark(level.query.*kMarks[kind], cell);
    if (!level.query.goals.empty()) level.query.to_edge = false;
    stroke_ = Stroke{kMarks[kind], cell};
  } else {
    Terrain terrain = Terrain::Floor;
    for (const Terrain other : kTerrains) {
      if (symbol_of(other) == tool && other != under) terrain = other;
    }
    paint_cell(level, cell, terrain);
    stroke_ = Stroke{terrain, cell};
  }
  commit_stroke(std::move(level));
}

void Editor::drag(Cell cell) {
  if (!stroke_ || !current_.level.grid.contains(cell)) return;
  Level level = current_.level;
  if (const auto* terrain = std::get_if<Terrain>(&stroke_->holds)) {
    paint_line(level, stroke_->at, cell, *terrain);
  } else {
    std::vector<Cell>& cells = level.query.*std::get<Marks>(stroke_->holds);
    if (holds_cell(cells, cell)) return;
    std::erase(cells, stroke_->at);
    add_mark(cells, cell);
    if (!objection_to(level).empty()) return;  // It waits at the last cell that it could stand on.
  }
  stroke_->at = cell;
  commit_stroke(std::move(level));
}

void Editor::commit_stroke(Level level) {
  if (level == current_.level) return;
  remove_lone_portals(level.grid);
  Stroke stroke = *std::exchange(stroke_, std::nullopt);
  if (stroke.has_changed) {
    require_consistent(level.grid, level.query);
    current_.level = std::move(level);
    ++revision_;
  } else {
    commit(std::move(level));
  }
  stroke.has_changed = true;
  stroke_ = stroke;
}

}  // namespace waygrid::detail::web
