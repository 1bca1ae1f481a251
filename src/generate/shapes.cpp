#include "generate/shapes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "core/world/cell_box.hpp"
#include "core/world/direction.hpp"
#include "core/world/each_cell.hpp"

namespace waygrid::detail {
namespace {

constexpr std::array<std::string_view, kShapes.size()> kShapeNames{"scatter", "maze", "rooms",
                                                                   "caves", "snake"};

Grid make_scatter(std::int32_t rows, std::int32_t cols, std::int32_t wall_percent, Random& random) {
  Grid grid(rows, cols);
  for_each_cell(rows, cols, [&](Cell cell) {
    if (random.percent(wall_percent)) grid.set(cell, Terrain::Wall);
  });
  return grid;
}

void fill_between(Grid& grid, Cell one, Cell other, Terrain terrain) {
  const auto [first, last] = CellBox::around(std::array{one, other});
  for (std::int32_t row = first.row; row <= last.row; ++row) {
    for (std::int32_t col = first.col; col <= last.col; ++col) grid.set({row, col}, terrain);
  }
}

// Splits the map again and again by a wall with a door. Walls stand on odd lines and doors on even
// ones, so that no later wall blocks a door.
Grid make_rooms(std::int32_t rows, std::int32_t cols, Random& random) {
  constexpr std::int32_t kLeastToSplit = 7;
  Grid grid(rows, cols);
  std::vector<CellBox> rooms{{{0, 0}, {rows - 1, cols - 1}}};
  while (!rooms.empty()) {
    const CellBox room = rooms.back();
    rooms.pop_back();
    const bool tall = room.last.row - room.first.row > room.last.col - room.first.col;
    const auto along = tall ? &Cell::row : &Cell::col;
    const auto across = tall ? &Cell::col : &Cell::row;
    const std::int32_t length = room.last.*along - room.first.*along + 1;
    if (length < random.between(kLeastToSplit, 2 * kLeastToSplit - 3)) continue;

    CellBox wall = room;
    const std::int32_t line = room.first.*along + 3 + 2 * random.below((length - 4) / 2);
    wall.first.*along = wall.last.*along = line;
    fill_between(grid, wall.first, wall.last, Terrain::Wall);
    for (std::int32_t doors = random.between(1, 2); doors > 0; --doors) {
      Cell door = wall.first;
      door.*across += 2 * random.below((room.last.*across - room.first.*across) / 2 + 1);
      grid.set(door, Terrain::Floor);
    }
    CellBox before = room;
    CellBox after = room;
    before.last.*along = line - 1;
    after.first.*along = line + 1;
    rooms.insert(rooms.end(), {before, after});
  }
  return grid;
}

// Noise, smoothed by letting each cell follow the majority of the nine around it.
Grid make_caves(std::int32_t rows, std::int32_t cols, Random& random) {
  constexpr std::int32_t kNoisePercent = 46;
  constexpr int kSmoothings = 3;
  Grid grid = make_scatter(rows, cols, kNoisePercent, random);
  for (int pass = 0; pass < kSmoothings; ++pass) {
    const Grid before = grid;
    for_each_cell(rows, cols, [&](Cell cell) {
      int lead = 0;
      for_each_cell(3, 3, [&](Cell offset) {
        const Cell near{cell.row + offset.row - 1, cell.col + offset.col - 1};
        if (before.contains(near)) lead += before.at(near) == Terrain::Wall ? 1 : -1;
      });
      if (lead != 0) grid.set(cell, lead > 0 ? Terrain::Wall : Terrain::Floor);
    });
  }
  return grid;
}

Grid make_snake(std::int32_t rows, std::int32_t cols, Random& random) {
  Grid grid(rows, cols);
  const bool by_rows = random.percent(50);
  const std::int32_t lines = by_rows ? rows : cols;
  const std::int32_t last = (by_rows ? cols : rows) - 1;
  const auto cell = [by_rows](std::int32_t line, std::int32_t place) {
    return by_rows ? Cell{line, place} : Cell{place, line};
  };
  for (std::int32_t line = 1; line < lines - 1; line += 2) {
    fill_between(grid, cell(line, 0), cell(line, last), Terrain::Wall);
    grid.set(cell(line, line % 4 == 1 ? last : 0), Terrain::Floor);
  }
  return grid;
}

}  // namespace

std::string_view name_of(Shape shape) { return kShapeNames.at(static_cast<std::size_t>(shape)); }

Shape find_shape(std::string_view name) {
  for (const Shape shape : kShapes) {
    if (name_of(shape) == lower_case(name)) return shape;
  }
  throw Error(fmt::format("unknown shape {}; expected one of {}", in_quotes(name),
                          fmt::join(kShapeNames, ", ")));
}

Grid make_terrain(Shape shape, std::int32_t rows, std::int32_t cols, std::int32_t wall_percent,
                  Random& random) {
  if (shape == Shape::Maze) return make_maze(rows, cols, 1, random);
  if (shape == Shape::Rooms) return make_rooms(rows, cols, random);
  if (shape == Shape::Caves) return make_caves(rows, cols, random);
  if (shape == Shape::Snake) return make_snake(rows, cols, random);
  return make_scatter(rows, cols, wall_percent, random);
}

// A depth-first walk over a lattice of junctions. The last line of junctions lies on the far edge,
// whatever the size, so that all four corners are floor.
Grid make_maze(std::int32_t rows, std::int32_t cols, std::int32_t thickness, Random& random) {
  const std::int32_t pitch = thickness + 1;
  const auto lines_in = [pitch](std::int32_t side) {
    return std::max((side - 1) / pitch + 1, std::min(side, 2));
  };
  Grid unvisited(lines_in(rows), lines_in(cols));
  const auto cell_of = [&](Cell junction) {
    return Cell{junction.row == unvisited.rows() - 1 ? rows - 1 : junction.row * pitch,
                junction.col == unvisited.cols() - 1 ? cols - 1 : junction.col * pitch};
  };
  Grid grid(rows, cols, Terrain::Wall);
  std::vector<Cell> trail;
  const auto visit = [&](Cell from, Cell to) {
    fill_between(grid, cell_of(from), cell_of(to), Terrain::Floor);
    unvisited.set(to, Terrain::Wall);
    trail.push_back(to);
  };
  const Cell origin{random.below(unvisited.rows()), random.below(unvisited.cols())};
  visit(origin, origin);
  std::vector<Cell> choices;
  while (!trail.empty()) {
    choices.clear();
    for (const Direction way : kDirections) {
      const Cell next = neighbour(trail.back(), way);
      if (unvisited.contains(next) && unvisited.at(next) == Terrain::Floor) choices.push_back(next);
    }
    if (choices.empty()) {
      trail.pop_back();
    } else {
      visit(trail.back(), random.pick(choices));
    }
  }
  return grid;
}

Grid framed(const Grid& inside, std::int32_t gaps, Random& random) {
  Grid grid(inside.rows() + 2, inside.cols() + 2, Terrain::Wall);
  for_each_cell(inside.rows(), inside.cols(), [&](Cell cell) {
    grid.set({cell.row + 1, cell.col + 1}, inside.at(cell));
  });
  for (; gaps > 0; --gaps) {
    const Direction way = random.pick(kDirections);
    Cell porch{random.between(1, inside.rows()), random.between(1, inside.cols())};
    if (is_vertical(way)) {
      porch.row = way == Direction::Up ? 1 : inside.rows();
    } else {
      porch.col = way == Direction::Left ? 1 : inside.cols();
    }
    fill_between(grid, porch, neighbour(porch, way), Terrain::Floor);
  }
  return grid;
}

}  // namespace waygrid::detail
