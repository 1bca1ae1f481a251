/* A program in C that was built against release 0.3.0 runs with every later one. So this prints the
 * numbers and the layouts that release added, and calls each of its new functions. */
#include <stdio.h>
#include <waygrid/waygrid.h>

/* A struct's size, and where two of its members lie. */
#define LAYOUT(type, one, other) \
  printf("%zu %zu %zu\n", sizeof(type), offsetof(type, one), offsetof(type, other))

static int32_t says_stop(void* context) { return *(int32_t*)context; }

int main(void) {
  const waygrid_cell start = {0, 0};
  waygrid_grid *grid, *wide;
  waygrid_query* query;
  waygrid_solver* solver;
  waygrid_route route;
  waygrid_replay replay;
  waygrid_report report;
  waygrid_reached range[8];
  waygrid_chokepoint chokepoints[8];
  waygrid_budget budgets[8];
  waygrid_cell cells[8];
  size_t counts[4];
  char letters[8], hint[8];
  int32_t visible, stops = 1;
  int failed = 0;

  printf("%d %d\n", WAYGRID_INTERRUPTED, WAYGRID_WHY_SIZE);
  LAYOUT(waygrid_reached, cell, last_move);
  LAYOUT(waygrid_chokepoint, cell, start);
  LAYOUT(waygrid_budget, breaks, cost);
  LAYOUT(waygrid_replay, moves, failed_at);
  LAYOUT(waygrid_replay, start, wins);
  LAYOUT(waygrid_replay, cost, why);
  LAYOUT(waygrid_report, fewest_breaks, latest_start);
  LAYOUT(waygrid_report, touched, budget_count);
  LAYOUT(waygrid_report, stuck_count, nearest);
  LAYOUT(waygrid_report, unique, why);

  failed |= waygrid_grid_create(2, 3, &grid);
  failed |= waygrid_grid_set_terrain(grid, 0, 1, WAYGRID_PIT);
  failed |= waygrid_query_create(&query);
  failed |= waygrid_query_set_cells(query, "from", &start, 1);
  failed |= waygrid_query_set(query, "to", "0,2");
  failed |= waygrid_query_set(query, "treat", "pit=bedrock; 5..9=wall");
  failed |= waygrid_query_set(query, "heading", "D");
  failed |= waygrid_query_set(query, "within", "0");
  failed |= waygrid_query_set(query, "size", "1");
  failed |= waygrid_solver_create(&solver);
  failed |= waygrid_solver_route(solver, grid, query, &route, letters, sizeof letters);
  failed |= waygrid_solver_smooth(solver, grid, query, &route, letters, cells, 8, &counts[0]);
  failed |= waygrid_solver_reachable(solver, grid, query, range, 8, &counts[1]);
  failed |= waygrid_solver_chokepoints(solver, grid, query, chokepoints, 8, &counts[2]);
  failed |= waygrid_solver_hint(solver, grid, query, 0, 0, "D", hint, sizeof hint, &counts[3]);
  failed |= waygrid_solver_visible(solver, grid, query, 1, 0, 1, 2, &visible);
  failed |= waygrid_solver_check(solver, grid, query, "DRU", &replay);
  failed |= waygrid_solver_report(solver, grid, query, &report, budgets, 8, cells, 8);
  printf("%zu %zu %zu %zu %s %d\n", counts[0], counts[1], counts[2], counts[3], hint, visible);
  printf("%g %c %d\n", range[4].cost, range[4].last_move, chokepoints[0].start);
  printf("%d %d %g %d %g\n", replay.wins, (int)replay.failed_at, report.cost, report.unique,
         budgets[0].cost);

  failed |= waygrid_grid_create(200, 200, &wide);
  failed |= waygrid_solver_set_interrupt(solver, says_stop, &stops);
  printf("%d %d\n", waygrid_solver_reachable(solver, wide, query, range, 8, &counts[1]), failed);
  waygrid_solver_destroy(solver);
  waygrid_query_destroy(query);
  waygrid_grid_destroy(grid);
  waygrid_grid_destroy(wide);
  return 0;
}
