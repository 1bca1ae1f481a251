/* A route round a wall and a swamp, from C. */
#include <stdio.h>
#include <stdlib.h>
#include <waygrid/waygrid.h>

static void require(waygrid_status status) {
  if (status == WAYGRID_OK) return;
  fprintf(stderr, "%s\n", waygrid_message());
  exit(1);
}

int main(void) {
  waygrid_grid* grid;
  require(waygrid_grid_create(3, 5, &grid)); /* Rows and columns, all floor. */
  require(waygrid_grid_set_terrain(grid, 0, 2, WAYGRID_WALL));
  require(waygrid_grid_set_cost(grid, 1, 2, 9));

  waygrid_query* query;
  require(waygrid_query_create(&query));
  require(waygrid_query_set(query, "from", "0,0"));
  require(waygrid_query_set(query, "to", "0,3"));
  require(waygrid_query_set(query, "diagonals", "clear"));

  waygrid_solver* solver;
  require(waygrid_solver_create(&solver));
  waygrid_route route;
  char letters[64];
  require(waygrid_solver_route(solver, grid, query, &route, letters, sizeof letters));
  printf("%s costs %g\n", letters, route.cost);

  waygrid_solver_destroy(solver);
  waygrid_query_destroy(query);
  waygrid_grid_destroy(grid);
  return 0;
}
