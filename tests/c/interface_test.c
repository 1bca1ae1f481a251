/* The C interface, from strict C99. Every function is called with answers worked out by hand, and
 * with each pointer null in turn. */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <waygrid/waygrid.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == WAYGRID_OK)
#define REFUSED(call, status, words) EXPECT((call) == (status) && strstr(waygrid_message(), words))
#define NULL_IS_NAMED(call, name) REFUSED(call, WAYGRID_NULL_ARGUMENT, "'" name "'")

static int failures = 0;
static waygrid_grid* grid;
static waygrid_query* query;
static waygrid_solver* solver;
static waygrid_route route;
static char letters[16];

static void expect(int holds, const char* condition, int line) {
  if (holds) return;
  printf("line %d: %s\n  last message: %s\n", line, condition, waygrid_message());
  ++failures;
}

static int is_at(waygrid_cell cell, int row, int col) { return cell.row == row && cell.col == col; }

static waygrid_status solve(void) {
  return waygrid_solver_route(solver, grid, query, &route, letters, sizeof letters);
}

static int gives(double cost, const char* moves) {
  return solve() == WAYGRID_OK && route.cost == cost && strcmp(letters, moves) == 0 &&
         route.moves == (int64_t)strlen(moves);
}

/* S#G
 * ... */
static void set_up(void) {
  const uint8_t terrain[] = {0, 1, 0, 0, 0, 0};
  OK(waygrid_grid_create(2, 3, &grid));
  OK(waygrid_grid_load_terrain(grid, terrain, COUNT(terrain)));
  OK(waygrid_query_create(&query));
  OK(waygrid_query_set(query, "from", "0,0"));
  OK(waygrid_query_set(query, "to", "0,2"));
  OK(waygrid_solver_create(&solver));
}

static void tear_down(void) {
  waygrid_solver_destroy(solver);
  waygrid_query_destroy(query);
  waygrid_grid_destroy(grid);
}

static void edits_show_in_the_next_search(void) {
  double cost = -1;
  EXPECT(gives(4, "DRRU") && route.solved == 1);
  EXPECT(is_at(route.start, 0, 0) && is_at(route.end, 0, 2));
  OK(waygrid_grid_set_cost(grid, 1, 1, 7));
  EXPECT(gives(10, "DRRU"));
  OK(waygrid_grid_set_terrain(grid, 1, 1, WAYGRID_BEDROCK));
  REFUSED(solve(), WAYGRID_NO_ROUTE, "no route");
  EXPECT(waygrid_solver_cost(solver, grid, query, &cost) == WAYGRID_NO_ROUTE && cost == -1);
  OK(waygrid_grid_set_puzzle(grid, 0, 1, WAYGRID_DOOR, 'a'));
  OK(waygrid_grid_set_puzzle(grid, 1, 0, WAYGRID_KEY, 'a'));
  EXPECT(gives(4, "DURR"));
  OK(waygrid_query_set(query, "holding", "a"));
  EXPECT(waygrid_solver_cost(solver, grid, query, &cost) == WAYGRID_OK && cost == 2);
}

static void cells_read_back(void) {
  const uint16_t costs[] = {1, 2, 3, 4, 5, 65535};
  int32_t first = 0, second = 0;
  EXPECT(waygrid_grid_size(grid, &first, &second) == WAYGRID_OK && first == 2 && second == 3);
  EXPECT(waygrid_grid_terrain(grid, 0, 1, &first) == WAYGRID_OK && first == WAYGRID_WALL);
  OK(waygrid_grid_load_costs(grid, costs, COUNT(costs)));
  EXPECT(waygrid_grid_cost(grid, 1, 2, &first) == WAYGRID_OK && first == 65535);
  OK(waygrid_grid_set_puzzle(grid, 0, 1, WAYGRID_PORTAL, 'z'));
  OK(waygrid_grid_puzzle(grid, 0, 1, &first, &second));
  EXPECT(first == WAYGRID_PORTAL && second == 'z');
}

static void a_setting_is_replaced_or_put_back(void) {
  const waygrid_cell goals[] = {{0, 2}, {1, 1}};
  OK(waygrid_query_set(query, "diagonals", "corner"));
  EXPECT(gives(2 * sqrt(2), "39"));
  OK(waygrid_query_set(query, "step_cost", "10"));
  OK(waygrid_query_set(query, "diagonal-cost", "14"));
  EXPECT(gives(28, "39"));
  OK(waygrid_query_set(query, "diagonal-cost", NULL));
  OK(waygrid_query_set(query, "diagonals", NULL));
  OK(waygrid_query_set(query, "step-cost", "2"));
  EXPECT(gives(8, "DRRU"));
  OK(waygrid_query_set(query, "to", "edge"));
  OK(waygrid_query_set(query, "step-cost", NULL));
  EXPECT(solve() == WAYGRID_OK && route.cost == 1);
  OK(waygrid_query_set_cells(query, "to", goals, COUNT(goals)));
  EXPECT(gives(2, "DR"));
  OK(waygrid_query_set(query, "avoid", "1,0"));
  EXPECT(solve() == WAYGRID_NO_ROUTE);
  OK(waygrid_query_set(query, "partial", "yes"));
  EXPECT(gives(0, "") && route.solved == 0);
  OK(waygrid_query_set_cells(query, "avoid", NULL, 0));
  EXPECT(gives(2, "DR") && route.solved == 1);
}

static void settings_come_in_any_order(void) {
  OK(waygrid_query_set(query, "catch", "yes"));
  REFUSED(solve(), WAYGRID_UNSUPPORTED, "catch belongs to slide");
  OK(waygrid_query_set(query, "to", "1,1"));
  OK(waygrid_query_set(query, "move", "slide"));
  EXPECT(gives(2, "DR"));
}

static void fields_fill_the_start_of_the_buffer(void) {
  const int32_t to_goal[] = {4, -1, 0, 3, 2, 1, 99};
  int32_t whole[] = {0, 0, 0, 0, 0, 0, 99};
  double real[6];
  OK(waygrid_solver_field_int32(solver, grid, query, "goal", whole, COUNT(whole)));
  EXPECT(memcmp(whole, to_goal, sizeof whole) == 0);
  OK(waygrid_solver_field(solver, grid, query, "start", real, COUNT(real)));
  EXPECT(real[0] == 0 && real[1] != real[1] /* NaN */ && real[2] == 4);
  real[2] = -10;
  OK(waygrid_solver_relax(solver, grid, query, real, COUNT(real)));
  EXPECT(real[0] == -6 && real[5] == -9);
  OK(waygrid_query_set(query, "diagonals", "corner"));
  REFUSED(waygrid_solver_field_int32(solver, grid, query, "goal", whole, COUNT(whole)),
          WAYGRID_BAD_INPUT, "not a whole number");
}

static void short_buffers_say_what_is_needed_and_stay_untouched(void) {
  waygrid_cell cells[5] = {{9, 9}};
  double real[5] = {7};
  size_t count = 0;
  strcpy(letters, "kept");
  REFUSED(waygrid_solver_route(solver, grid, query, &route, letters, 4), WAYGRID_SHORT_BUFFER,
          "room for 5");
  EXPECT(route.moves == 4 && strcmp(letters, "kept") == 0);
  EXPECT(waygrid_solver_route(solver, grid, query, &route, NULL, 0) == WAYGRID_SHORT_BUFFER);
  OK(waygrid_solver_route(solver, grid, query, &route, letters, 5));

  EXPECT(waygrid_route_waypoints(grid, query, &route, letters, cells, 4, &count) ==
         WAYGRID_SHORT_BUFFER);
  EXPECT(count == 5 && is_at(cells[0], 9, 9));
  OK(waygrid_route_waypoints(grid, query, &route, letters, cells, 5, &count));
  EXPECT(is_at(cells[0], 0, 0) && is_at(cells[2], 1, 1) && is_at(cells[4], 0, 2));
  EXPECT(waygrid_route_turns(grid, query, &route, letters, NULL, 0, &count) ==
         WAYGRID_SHORT_BUFFER);
  OK(waygrid_route_turns(grid, query, &route, letters, cells, count, &count));
  EXPECT(count == 4 && is_at(cells[2], 1, 2));

  EXPECT(waygrid_solver_field(solver, grid, query, "goal", real, 5) == WAYGRID_SHORT_BUFFER);
  EXPECT(waygrid_solver_relax(solver, grid, query, real, 5) == WAYGRID_SHORT_BUFFER);
  EXPECT(real[0] == 7);
}

static void bad_input_changes_nothing(void) {
  const uint8_t terrain[] = {0, 0, 0, 0, 0, 5, 0};
  const uint16_t costs[] = {9, 9, 9, 9, 9, 0};
  waygrid_grid* other = NULL;
  waygrid_cell cell = {0, 0};
  double real[6];
  size_t count;
  REFUSED(waygrid_grid_create(0, 3, &other), WAYGRID_BAD_INPUT, "no cells");
  REFUSED(waygrid_grid_create(INT32_MAX, INT32_MAX, &other), WAYGRID_PAST_LIMIT, "limit");
  EXPECT(other == NULL);
  REFUSED(waygrid_grid_set_terrain(grid, 2, 0, WAYGRID_WALL), WAYGRID_BAD_INPUT, "outside");
  REFUSED(waygrid_grid_set_terrain(grid, 0, 1, 256), WAYGRID_BAD_INPUT, "from 0 to 4");
  REFUSED(waygrid_grid_set_cost(grid, 1, 1, 65536), WAYGRID_BAD_INPUT, "65535");
  REFUSED(waygrid_grid_set_puzzle(grid, 0, 1, 256, 0), WAYGRID_BAD_INPUT, "from 0 to 7");
  REFUSED(waygrid_grid_set_puzzle(grid, 0, 1, WAYGRID_KEY, 256 + 'a'), WAYGRID_BAD_INPUT, "letter");
  REFUSED(waygrid_grid_load_terrain(grid, terrain, 6), WAYGRID_BAD_INPUT, "(1, 2) is 5");
  REFUSED(waygrid_grid_load_terrain(grid, terrain, 5), WAYGRID_SHORT_BUFFER, "2 x 3");
  REFUSED(waygrid_grid_load_terrain(grid, terrain, 7), WAYGRID_BAD_INPUT, "2 x 3");
  REFUSED(waygrid_grid_load_costs(grid, costs, 6), WAYGRID_BAD_INPUT, "(1, 2) is 0");
  REFUSED(waygrid_query_set(query, "diagonal", "clear"), WAYGRID_BAD_INPUT, "or holding");
  REFUSED(waygrid_query_set(query, "step-cost", "1.5"), WAYGRID_BAD_INPUT, "whole number");
  REFUSED(waygrid_query_set(query, "to", "there"), WAYGRID_BAD_INPUT, "ROW,COL");
  REFUSED(waygrid_query_set_cells(query, "limit", &cell, 1), WAYGRID_BAD_INPUT, "no cells");
  REFUSED(waygrid_query_set_cells(query, "to", &cell, (size_t)-1), WAYGRID_PAST_LIMIT, "cells");
  REFUSED(waygrid_solver_field(solver, grid, query, "far", real, 6), WAYGRID_BAD_INPUT, "goal");
  EXPECT(gives(4, "DRRU"));
  REFUSED(waygrid_route_turns(grid, query, &route, "D?", &cell, 1, &count), WAYGRID_BAD_INPUT,
          "move 2");
  OK(waygrid_query_set(query, "from", "0,1"));
  REFUSED(solve(), WAYGRID_BAD_INPUT, "is on a wall");
}

static void null_pointers_are_named(void) {
  const uint8_t terrain[6] = {0};
  const uint16_t costs[6] = {1, 1, 1, 1, 1, 1};
  waygrid_cell cell;
  double real[6];
  int32_t whole[6];
  size_t count;
  NULL_IS_NAMED(waygrid_grid_create(1, 1, NULL), "grid");
  NULL_IS_NAMED(waygrid_grid_size(NULL, whole, whole), "grid");
  NULL_IS_NAMED(waygrid_grid_size(grid, NULL, whole), "rows");
  NULL_IS_NAMED(waygrid_grid_size(grid, whole, NULL), "cols");
  NULL_IS_NAMED(waygrid_grid_set_terrain(NULL, 0, 0, 0), "grid");
  NULL_IS_NAMED(waygrid_grid_terrain(NULL, 0, 0, whole), "grid");
  NULL_IS_NAMED(waygrid_grid_terrain(grid, 0, 0, NULL), "terrain");
  NULL_IS_NAMED(waygrid_grid_set_cost(NULL, 0, 0, 1), "grid");
  NULL_IS_NAMED(waygrid_grid_cost(NULL, 0, 0, whole), "grid");
  NULL_IS_NAMED(waygrid_grid_cost(grid, 0, 0, NULL), "cost");
  NULL_IS_NAMED(waygrid_grid_set_puzzle(NULL, 0, 0, 0, 0), "grid");
  NULL_IS_NAMED(waygrid_grid_puzzle(NULL, 0, 0, whole, whole), "grid");
  NULL_IS_NAMED(waygrid_grid_puzzle(grid, 0, 0, NULL, whole), "kind");
  NULL_IS_NAMED(waygrid_grid_puzzle(grid, 0, 0, whole, NULL), "letter");
  NULL_IS_NAMED(waygrid_grid_load_terrain(NULL, terrain, 6), "grid");
  NULL_IS_NAMED(waygrid_grid_load_terrain(grid, NULL, 6), "terrain");
  NULL_IS_NAMED(waygrid_grid_load_costs(NULL, costs, 6), "grid");
  NULL_IS_NAMED(waygrid_grid_load_costs(grid, NULL, 6), "costs");
  NULL_IS_NAMED(waygrid_query_create(NULL), "query");
  NULL_IS_NAMED(waygrid_query_set(NULL, "limit", "1"), "query");
  NULL_IS_NAMED(waygrid_query_set(query, NULL, "1"), "name");
  NULL_IS_NAMED(waygrid_query_set_cells(NULL, "to", NULL, 0), "query");
  NULL_IS_NAMED(waygrid_query_set_cells(query, NULL, NULL, 0), "name");
  NULL_IS_NAMED(waygrid_query_set_cells(query, "to", NULL, 1), "cells");
  NULL_IS_NAMED(waygrid_solver_create(NULL), "solver");
  NULL_IS_NAMED(waygrid_solver_cost(NULL, grid, query, real), "solver");
  NULL_IS_NAMED(waygrid_solver_cost(solver, NULL, query, real), "grid");
  NULL_IS_NAMED(waygrid_solver_cost(solver, grid, NULL, real), "query");
  NULL_IS_NAMED(waygrid_solver_cost(solver, grid, query, NULL), "cost");
  NULL_IS_NAMED(waygrid_solver_route(NULL, grid, query, &route, letters, 9), "solver");
  NULL_IS_NAMED(waygrid_solver_route(solver, NULL, query, &route, letters, 9), "grid");
  NULL_IS_NAMED(waygrid_solver_route(solver, grid, NULL, &route, letters, 9), "query");
  NULL_IS_NAMED(waygrid_solver_route(solver, grid, query, NULL, letters, 9), "route");
  NULL_IS_NAMED(waygrid_solver_route(solver, grid, query, &route, NULL, 9), "letters");
  NULL_IS_NAMED(waygrid_solver_field(NULL, grid, query, "goal", real, 6), "solver");
  NULL_IS_NAMED(waygrid_solver_field(solver, NULL, query, "goal", real, 6), "grid");
  NULL_IS_NAMED(waygrid_solver_field(solver, grid, NULL, "goal", real, 6), "query");
  NULL_IS_NAMED(waygrid_solver_field(solver, grid, query, NULL, real, 6), "kind");
  NULL_IS_NAMED(waygrid_solver_field_int32(solver, grid, query, "goal", NULL, 6), "values");
  NULL_IS_NAMED(waygrid_solver_relax(NULL, grid, query, real, 6), "solver");
  NULL_IS_NAMED(waygrid_solver_relax(solver, NULL, query, real, 6), "grid");
  NULL_IS_NAMED(waygrid_solver_relax(solver, grid, NULL, real, 6), "query");
  NULL_IS_NAMED(waygrid_solver_relax(solver, grid, query, NULL, 6), "values");
  NULL_IS_NAMED(waygrid_route_waypoints(NULL, query, &route, "", &cell, 1, &count), "grid");
  NULL_IS_NAMED(waygrid_route_waypoints(grid, NULL, &route, "", &cell, 1, &count), "query");
  NULL_IS_NAMED(waygrid_route_waypoints(grid, query, NULL, "", &cell, 1, &count), "route");
  NULL_IS_NAMED(waygrid_route_turns(grid, query, &route, NULL, &cell, 1, &count), "letters");
  NULL_IS_NAMED(waygrid_route_turns(grid, query, &route, "", NULL, 1, &count), "cells");
  NULL_IS_NAMED(waygrid_route_turns(grid, query, &route, "", &cell, 1, NULL), "count");
  waygrid_grid_destroy(NULL);
  waygrid_query_destroy(NULL);
  waygrid_solver_destroy(NULL);
}

static void a_list_of_texts_is_given_whole(void) {
  OK(waygrid_query_set(query, "treat", "wall=floor cost 9; wall=floor cost 2"));
  EXPECT(gives(3, "RR"));
  REFUSED(waygrid_query_set(query, "treat", "pit=floor;lava=wall"), WAYGRID_BAD_INPUT, "lava");
  REFUSED(waygrid_query_set(query, "size", "17"), WAYGRID_BAD_INPUT, "16");
  REFUSED(waygrid_query_set(query, "within", "-1"), WAYGRID_BAD_INPUT, "within");
  REFUSED(waygrid_query_set(query, "heading", "north"), WAYGRID_BAD_INPUT, "heading");
  OK(waygrid_query_set(query, "within", "1"));
  EXPECT(gives(2, "R"));
  OK(waygrid_query_set(query, "treat", NULL));
  EXPECT(gives(3, "DRR"));
}

static void games_are_checked_and_hinted_at(void) {
  waygrid_replay replay;
  size_t count = 0;
  OK(waygrid_solver_check(solver, grid, query, "DRU", &replay));
  EXPECT(!replay.wins && replay.moves == 3 && replay.cost == 2 && replay.failed_at == 3);
  EXPECT(is_at(replay.start, 0, 0) && strstr(replay.why, "a wall at (0, 1)"));
  EXPECT(waygrid_solver_hint(solver, grid, query, 0, 0, "D", letters, 3, &count) ==
         WAYGRID_SHORT_BUFFER);
  OK(waygrid_solver_hint(solver, grid, query, 0, 0, "D", letters, count + 1, &count));
  EXPECT(count == 3 && strcmp(letters, "RRU") == 0);
  REFUSED(waygrid_solver_hint(solver, grid, query, 0, 0, "R", letters, 9, &count), WAYGRID_NO_ROUTE,
          "no way");
  NULL_IS_NAMED(waygrid_solver_check(solver, grid, query, NULL, &replay), "letters");
  NULL_IS_NAMED(waygrid_solver_check(solver, grid, query, "", NULL), "replay");
  NULL_IS_NAMED(waygrid_solver_hint(solver, grid, query, 0, 0, NULL, letters, 9, &count),
                "letters");
  NULL_IS_NAMED(waygrid_solver_hint(solver, grid, query, 0, 0, "", NULL, 9, &count), "hint");
  NULL_IS_NAMED(waygrid_solver_hint(solver, grid, query, 0, 0, "", letters, 9, NULL), "count");
}

static void lists_of_cells_fill_the_callers_arrays(void) {
  const waygrid_cell starts[] = {{0, 0}, {1, 1}};
  waygrid_reached reached[5];
  waygrid_chokepoint chokepoints[5];
  waygrid_cell cells[4];
  size_t count = 0;
  int32_t visible = 1;
  OK(waygrid_solver_visible(solver, grid, query, 0, 0, 1, 1, &visible));
  EXPECT(!visible && gives(4, "DRRU"));
  OK(waygrid_solver_smooth(solver, grid, query, &route, letters, cells, 4, &count));
  EXPECT(count == 4 && is_at(cells[1], 1, 0) && is_at(cells[2], 1, 2));
  EXPECT(waygrid_solver_reachable(solver, grid, query, NULL, 0, &count) == WAYGRID_SHORT_BUFFER);
  OK(waygrid_solver_reachable(solver, grid, query, reached, count, &count));
  EXPECT(count == 5 && reached[0].last_move == 0 && reached[4].last_move == 'U');
  EXPECT(reached[4].cost == 4 && is_at(reached[4].cell, 0, 2));
  OK(waygrid_query_set_cells(query, "from", starts, 2));
  OK(waygrid_solver_chokepoints(solver, grid, query, chokepoints, 5, &count));
  EXPECT(count == 4 && chokepoints[0].start == -1 && is_at(chokepoints[0].cell, 1, 2));
  EXPECT(chokepoints[1].start == 0 && is_at(chokepoints[1].cell, 1, 0) &&
         chokepoints[3].start == 1);
  NULL_IS_NAMED(waygrid_solver_visible(solver, grid, query, 0, 0, 1, 1, NULL), "visible");
  NULL_IS_NAMED(waygrid_solver_smooth(NULL, grid, query, &route, "", cells, 4, &count), "solver");
  NULL_IS_NAMED(waygrid_solver_reachable(NULL, grid, query, reached, 5, &count), "solver");
  NULL_IS_NAMED(waygrid_solver_chokepoints(solver, grid, query, NULL, 5, &count), "cells");
}

static void legs_give_the_cells_with_no_grid(void) {
  waygrid_cell legs[6] = {{9, 9}};
  waygrid_cell cells[4];
  size_t leg_count = 0;
  size_t count = 0;
  OK(waygrid_query_set(query, "move", "slide"));
  REFUSED(
      waygrid_solver_route_with_legs(solver, grid, query, &route, letters, 3, legs, 6, &leg_count),
      WAYGRID_SHORT_BUFFER, "letters");
  EXPECT(route.moves == 3 && leg_count == 6 && is_at(legs[0], 9, 9));
  OK(waygrid_solver_route_with_legs(solver, grid, query, &route, letters, 4, legs, 6, &leg_count));
  OK(waygrid_route_cells(&route, letters, legs, leg_count, 0, cells, COUNT(cells), &count));
  EXPECT(count == 4 && is_at(cells[1], 1, 0) && is_at(cells[2], 1, 2));
  REFUSED(waygrid_route_cells(&route, letters, legs, 4, 0, cells, 4, &count), WAYGRID_BAD_INPUT,
          "not those");
  NULL_IS_NAMED(waygrid_route_cells(&route, letters, NULL, 6, 0, cells, 4, &count), "legs");
}

static void a_report_has_its_lists_apart(void) {
  waygrid_report report;
  waygrid_budget budgets[2];
  waygrid_cell stuck[4];
  OK(waygrid_query_set(query, "breaks", "1"));
  EXPECT(waygrid_solver_report(solver, grid, query, &report, NULL, 0, NULL, 0) ==
         WAYGRID_SHORT_BUFFER);
  EXPECT(report.cost == 2 && report.unique && report.budget_count == 2 && report.touched == -1);
  OK(waygrid_solver_report(solver, grid, query, &report, budgets, 2, NULL, 0));
  EXPECT(report.fewest_breaks == 0 && budgets[0].cost == 4 && budgets[1].breaks == 1);
  OK(waygrid_query_set(query, "breaks", NULL));
  OK(waygrid_query_set(query, "move", "slide"));
  OK(waygrid_query_set(query, "to", "1,1"));
  OK(waygrid_solver_report(solver, grid, query, &report, NULL, 0, stuck, 4));
  EXPECT(report.cost == -1 && strstr(report.why, "no slide") && is_at(report.nearest, 1, 0));
  EXPECT(report.stuck_count == 4 && is_at(stuck[3], 1, 2) && report.touched == 5);
  NULL_IS_NAMED(waygrid_solver_report(solver, grid, query, NULL, NULL, 0, NULL, 0), "report");
}

static int32_t count_down(void* left) { return --*(int*)left == 0; }

static void an_interrupt_stops_a_search(void) {
  static waygrid_reached reached[200 * 200];
  int left = 3;
  size_t count = 0;
  waygrid_grid_destroy(grid);
  OK(waygrid_grid_create(200, 200, &grid));
  OK(waygrid_solver_set_interrupt(solver, count_down, &left));
  REFUSED(waygrid_solver_reachable(solver, grid, query, reached, COUNT(reached), &count),
          WAYGRID_INTERRUPTED, "interrupted");
  OK(waygrid_solver_set_interrupt(solver, NULL, NULL));
  OK(waygrid_solver_reachable(solver, grid, query, reached, COUNT(reached), &count));
  EXPECT(left == 0 && count == COUNT(reached));
  NULL_IS_NAMED(waygrid_solver_set_interrupt(NULL, NULL, NULL), "solver");
}

int main(void) {
  void (*const tests[])(void) = {edits_show_in_the_next_search,
                                 cells_read_back,
                                 a_setting_is_replaced_or_put_back,
                                 settings_come_in_any_order,
                                 fields_fill_the_start_of_the_buffer,
                                 short_buffers_say_what_is_needed_and_stay_untouched,
                                 bad_input_changes_nothing,
                                 null_pointers_are_named,
                                 a_list_of_texts_is_given_whole,
                                 games_are_checked_and_hinted_at,
                                 lists_of_cells_fill_the_callers_arrays,
                                 legs_give_the_cells_with_no_grid,
                                 a_report_has_its_lists_apart,
                                 an_interrupt_stops_a_search};
  EXPECT(strcmp(waygrid_message(), "") == 0);
  EXPECT(strcmp(waygrid_version(), EXPECTED_VERSION) == 0);
  for (size_t test = 0; test < COUNT(tests); ++test) {
    set_up();
    tests[test]();
    tear_down();
  }
  return failures != 0;
}
