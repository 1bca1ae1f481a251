#include "handles.hpp"

using namespace waygrid;
using namespace waygrid::detail;
using namespace waygrid::detail::c;

namespace {

static_assert(WAYGRID_PIT == static_cast<int>(Terrain::Pit));
static_assert(WAYGRID_PORTAL == static_cast<int>(PuzzleCell::Kind::Portal));

void require_between(std::int32_t least, std::int64_t most, std::string_view name, Cell cell,
                     std::int32_t value) {
  if (value >= least && value <= most) return;
  throw Error(fill_in("the {} at {} is {}; expected a number from {} to {}", name, to_string(cell),
                      value, least, most));
}

/// The buffer must have a value for each cell, and each must be in range.
template <class Value>
const Value* for_every_cell(const Grid& grid, const Value* values, std::size_t count,
                            std::string_view name, Value least, Value most) {
  if (count != cell_count(grid)) {
    throw Refusal{count < cell_count(grid) ? WAYGRID_SHORT_BUFFER : WAYGRID_BAD_INPUT,
                  fill_in("the count is {}; expected one value for each of {} x {} cells", count,
                          grid.rows(), grid.cols())};
  }
  const Value* line = values;
  for (std::int32_t row = 0; row < grid.rows(); ++row, line += grid.cols()) {
    Value furthest = 0;
    for (std::int32_t col = 0; col < grid.cols(); ++col) {
      furthest = std::max(furthest, static_cast<Value>(line[col] - least));
    }
    if (furthest <= most - least) continue;
    for (std::int32_t col = 0; col < grid.cols(); ++col) {
      require_between(least, most, name, {row, col}, line[col]);
    }
  }
  return values;
}

}  // namespace

waygrid_status waygrid_grid_create(int32_t rows, int32_t cols, waygrid_grid** grid) {
  return guarded([&] {
    given(grid, "grid");
    *grid = new waygrid_grid{Grid(rows, cols)};
  });
}

void waygrid_grid_destroy(waygrid_grid* grid) { delete grid; }

waygrid_status waygrid_grid_size(const waygrid_grid* grid, int32_t* rows, int32_t* cols) {
  return guarded([&] {
    given(cols, "cols");
    *given(rows, "rows") = grid_of(grid).rows();
    *cols = grid_of(grid).cols();
  });
}

waygrid_status waygrid_grid_set_terrain(waygrid_grid* grid, int32_t row, int32_t col,
                                        int32_t terrain) {
  return guarded([&] {
    require_between(WAYGRID_FLOOR, WAYGRID_PIT, "terrain", {row, col}, terrain);
    grid_of(grid).set({row, col}, static_cast<Terrain>(terrain));
  });
}

waygrid_status waygrid_grid_terrain(const waygrid_grid* grid, int32_t row, int32_t col,
                                    int32_t* terrain) {
  return guarded([&] {
    *given(terrain, "terrain") = static_cast<int32_t>(grid_of(grid).at({row, col}));
  });
}

waygrid_status waygrid_grid_set_cost(waygrid_grid* grid, int32_t row, int32_t col, int32_t cost) {
  return guarded([&] { grid_of(grid).set_cost({row, col}, cost); });
}

waygrid_status waygrid_grid_cost(const waygrid_grid* grid, int32_t row, int32_t col,
                                 int32_t* cost) {
  return guarded([&] {
    *given(cost, "cost") = static_cast<int32_t>(grid_of(grid).cost({row, col}));
  });
}

waygrid_status waygrid_grid_set_puzzle(waygrid_grid* grid, int32_t row, int32_t col, int32_t kind,
                                       int32_t letter) {
  return guarded([&] {
    Grid& map = grid_of(grid);
    require_between(WAYGRID_NO_PUZZLE, WAYGRID_PORTAL, "kind of puzzle cell", {row, col}, kind);
    if (letter != 0) require_between('a', 'z', "letter", {row, col}, letter);
    map.set_puzzle({row, col}, {static_cast<PuzzleCell::Kind>(kind), static_cast<char>(letter)});
  });
}

waygrid_status waygrid_grid_puzzle(const waygrid_grid* grid, int32_t row, int32_t col,
                                   int32_t* kind, int32_t* letter) {
  return guarded([&] {
    const PuzzleCell puzzle = grid_of(grid).puzzle({row, col});
    given(letter, "letter");
    *given(kind, "kind") = static_cast<int32_t>(puzzle.kind);
    *letter = static_cast<unsigned char>(puzzle.letter);
  });
}

// These two check every value before they change any cell.

waygrid_status waygrid_grid_load_terrain(waygrid_grid* grid, const uint8_t* terrain, size_t count) {
  return guarded([&] {
    Grid& map = grid_of(grid);
    Planes::to_edit(map).load_terrain(for_every_cell<uint8_t>(
        map, given(terrain, "terrain"), count, "terrain", WAYGRID_FLOOR, WAYGRID_PIT));
  });
}

waygrid_status waygrid_grid_load_costs(waygrid_grid* grid, const uint16_t* costs, size_t count) {
  return guarded([&] {
    Grid& map = grid_of(grid);
    Planes::to_edit(map).load_costs(
        for_every_cell<uint16_t>(map, given(costs, "costs"), count, "cost", 1, Grid::kMaxCost));
  });
}
