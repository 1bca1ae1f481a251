/* A user's C program, which answers compare.py. */
#include <stdio.h>
#include <stdlib.h>
#include <waygrid/waygrid.h>

static void require(int holds) {
  if (holds) return;
  fprintf(stderr, "failed: %s\n", waygrid_message());
  exit(1);
}

static int32_t number(void) {
  int value;
  require(scanf("%d", &value) == 1);
  return value;
}

static waygrid_grid* read_grid(int32_t rows, int32_t cols) {
  waygrid_grid* grid;
  require(waygrid_grid_create(rows, cols, &grid) == WAYGRID_OK);
  for (int32_t cell = 0; cell < rows * cols; ++cell) {
    const int32_t row = cell / cols, col = cell % cols;
    const int32_t terrain = number(), cost = number(), kind = number(), letter = number();
    require(waygrid_grid_set_terrain(grid, row, col, terrain) == WAYGRID_OK);
    require(waygrid_grid_set_cost(grid, row, col, cost) == WAYGRID_OK);
    if (kind != 0) require(waygrid_grid_set_puzzle(grid, row, col, kind, letter) == WAYGRID_OK);
  }
  return grid;
}

static waygrid_query* read_query(void) {
  waygrid_query* query;
  char name[32], value[32];
  require(waygrid_query_create(&query) == WAYGRID_OK);
  for (int32_t left = number(); left > 0; --left) {
    require(scanf("%31s %31s", name, value) == 2);
    require(waygrid_query_set(query, name, value) == WAYGRID_OK);
  }
  for (int32_t left = number(); left > 0; --left) {
    waygrid_cell cells[8];
    unsigned count;
    require(scanf("%31s %u", name, &count) == 2 && count <= 8);
    for (unsigned at = 0; at < count; ++at) {
      cells[at].row = number();
      cells[at].col = number();
    }
    require(waygrid_query_set_cells(query, name, cells, count) == WAYGRID_OK);
  }
  return query;
}

int main(void) {
  static char letters[1 << 16];
  waygrid_solver* solver;
  require(waygrid_solver_create(&solver) == WAYGRID_OK);
  for (int rows; scanf("%d", &rows) == 1;) {
    waygrid_grid* const grid = read_grid(rows, number());
    waygrid_query* const query = read_query();
    waygrid_route route;
    const waygrid_status status =
        waygrid_solver_route(solver, grid, query, &route, letters, sizeof letters);
    if (status == WAYGRID_OK) {
      printf("%.17g %d %d %s\n", route.cost, (int)route.start.row, (int)route.start.col, letters);
    } else {
      require(status == WAYGRID_NO_ROUTE || status == WAYGRID_UNSUPPORTED);
      puts(status == WAYGRID_NO_ROUTE ? "none" : "refused");
    }
    waygrid_query_destroy(query);
    waygrid_grid_destroy(grid);
  }
  waygrid_solver_destroy(solver);
  return 0;
}
