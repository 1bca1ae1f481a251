#include <fmt/format.h>

#include <string>
#include <vector>

#include "formats/setting_lines.hpp"
#include "rules/rule_set.hpp"
#include "waygrid/read.hpp"
#include "world/each_cell.hpp"
#include "world/terrain.hpp"

namespace waygrid {

using namespace detail;

std::string to_text(const Level& level) {
  const Grid& grid = level.grid;
  require_consistent(grid, level.query);
  const auto width = static_cast<std::size_t>(grid.cols()) + 1;
  const auto offset = [width](Cell cell) {
    return static_cast<std::size_t>(cell.row) * width + static_cast<std::size_t>(cell.col);
  };
  std::string rows(static_cast<std::size_t>(grid.rows()) * width, '\n');
  for_each_cell(grid.rows(), grid.cols(),
                [&](Cell cell) { rows[offset(cell)] = symbol_of(grid.at(cell)); });

  // A cell has room for one symbol; a second role, or one on rough floor, gets a line.
  std::string lines = setting_lines(level.query);
  const auto mark = [&](const std::vector<Cell>& cells, char symbol, std::string_view name) {
    for (const Cell cell : cells) {
      char& drawn = rows[offset(cell)];
      if (drawn == symbol_of(Terrain::Floor)) drawn = symbol;
      if (drawn != symbol) lines += fmt::format("{}: {},{}\n", name, cell.row, cell.col);
    }
  };
  mark(level.query.starts, 'S', "from");
  mark(level.query.goals, 'G', "to");
  mark(level.query.fires, 'F', "fire");
  rows.insert(0, lines);
  return rows;
}

}  // namespace waygrid
