/* Waygrid's interface for C99, and for any language that can call C. Link with -lwaygrid_c.
 *
 * A function that can fail returns a status, and leaves its outputs and its handles as they were
 * unless it says otherwise. Texts are UTF-8 and end in a zero byte. The library keeps no pointer
 * that it is given, but an interrupt's. Threads may share a grid or a query that none of them
 * changes, but each needs a solver of its own.
 */
#ifndef WAYGRID_WAYGRID_H
#define WAYGRID_WAYGRID_H

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming, readability-redundant-*) */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(waygrid_c_EXPORTS)
#define WAYGRID_API __declspec(dllexport)
#else
#define WAYGRID_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A later release may add statuses, all of them failures. */
typedef int32_t waygrid_status;
enum {
  WAYGRID_OK = 0,
  WAYGRID_NO_ROUTE = 1,      /* The question was good, and that is its answer. */
  WAYGRID_BAD_INPUT = 2,     /* It makes no sense. */
  WAYGRID_UNSUPPORTED = 3,   /* It makes sense, but the rules or the solvers do not take it. */
  WAYGRID_PAST_LIMIT = 4,    /* It is too large. */
  WAYGRID_NULL_ARGUMENT = 5, /* A handle or another pointer is null. */
  WAYGRID_SHORT_BUFFER = 6,
  WAYGRID_NO_MEMORY = 7,
  WAYGRID_INTERNAL_ERROR = 8, /* A fault in Waygrid. */
  WAYGRID_INTERRUPTED = 9     /* The solver's interrupt said stop. */
};

/* Why this thread's last call that did not give WAYGRID_OK did not. The text is good until the
 * thread's next such call, and is never null. */
WAYGRID_API const char* waygrid_message(void);

/* MAJOR.MINOR.PATCH */
WAYGRID_API const char* waygrid_version(void);

/* Counted from 0 at the top left. */
typedef struct waygrid_cell {
  int32_t row;
  int32_t col;
} waygrid_cell;

/* Grids. Changing a cell takes constant time, and the next search is right. */

typedef struct waygrid_grid waygrid_grid;

/* Terrain. */
enum {
  WAYGRID_FLOOR = 0,   /* Free to walk on; ice to a slider. */
  WAYGRID_WALL = 1,    /* Blocks, until a walker breaks it. */
  WAYGRID_BEDROCK = 2, /* Always blocks. */
  WAYGRID_ROUGH = 3,   /* Free to walk on; ends a slide. */
  WAYGRID_PIT = 4      /* Blocks a walker; a slider who reaches it has lost. */
};

/* Puzzle cells. The last three have a letter from 'a' to 'z', and the others have 0. */
enum {
  WAYGRID_NO_PUZZLE = 0,
  WAYGRID_ARROW_UP = 1,
  WAYGRID_ARROW_DOWN = 2,
  WAYGRID_ARROW_LEFT = 3,
  WAYGRID_ARROW_RIGHT = 4,
  WAYGRID_KEY = 5,
  WAYGRID_DOOR = 6,
  WAYGRID_PORTAL = 7
};

/* All is floor, at a cost of 1. Each `destroy` takes null too. */
WAYGRID_API waygrid_status waygrid_grid_create(int32_t rows, int32_t cols, waygrid_grid** grid);
WAYGRID_API void waygrid_grid_destroy(waygrid_grid* grid);
WAYGRID_API waygrid_status waygrid_grid_size(const waygrid_grid* grid, int32_t* rows,
                                             int32_t* cols);

/* Setting the terrain takes any puzzle cell away, and keeps the cost. */
WAYGRID_API waygrid_status waygrid_grid_set_terrain(waygrid_grid* grid, int32_t row, int32_t col,
                                                    int32_t terrain);
WAYGRID_API waygrid_status waygrid_grid_terrain(const waygrid_grid* grid, int32_t row, int32_t col,
                                                int32_t* terrain);

/* From 1 to 65535. */
WAYGRID_API waygrid_status waygrid_grid_set_cost(waygrid_grid* grid, int32_t row, int32_t col,
                                                 int32_t cost);
WAYGRID_API waygrid_status waygrid_grid_cost(const waygrid_grid* grid, int32_t row, int32_t col,
                                             int32_t* cost);

/* Setting a puzzle cell makes the terrain floor. */
WAYGRID_API waygrid_status waygrid_grid_set_puzzle(waygrid_grid* grid, int32_t row, int32_t col,
                                                   int32_t kind, int32_t letter);
WAYGRID_API waygrid_status waygrid_grid_puzzle(const waygrid_grid* grid, int32_t row, int32_t col,
                                               int32_t* kind, int32_t* letter);

/* Every cell at once, row by row. `count` must be the number of cells. */
WAYGRID_API waygrid_status waygrid_grid_load_terrain(waygrid_grid* grid, const uint8_t* terrain,
                                                     size_t count);
WAYGRID_API waygrid_status waygrid_grid_load_costs(waygrid_grid* grid, const uint16_t* costs,
                                                   size_t count);

/* Queries. A setting has the name and the values of the command's flag. Settings may be given in
 * any order, so it is a search that refuses those that do not go together. */

typedef struct waygrid_query waygrid_query;

WAYGRID_API waygrid_status waygrid_query_create(waygrid_query** query);
WAYGRID_API void waygrid_query_destroy(waygrid_query* query);

/* Replaces a setting's value: ("diagonals", "clear"), ("limit", "20"), ("partial", "yes"),
 * ("from", "0,3"), ("to", "edge"), ("treat", "pit=floor; 5..9=wall"). A null value puts back the
 * default. */
WAYGRID_API waygrid_status waygrid_query_set(waygrid_query* query, const char* name,
                                             const char* value);

/* Replaces the cells of "from", "to", "fire" or "avoid". With a count of 0, they may be null. */
WAYGRID_API waygrid_status waygrid_query_set_cells(waygrid_query* query, const char* name,
                                                   const waygrid_cell* cells, size_t count);

/* Solvers. One keeps its buffers between searches, on any grids. */

typedef struct waygrid_solver waygrid_solver;

typedef struct waygrid_route {
  double cost; /* The double that is nearest to the exact cost. */
  int64_t moves;
  waygrid_cell start;
  waygrid_cell end;
  int32_t solved; /* 0 if a "partial" route only comes as near to a goal as it can; else 1. */
} waygrid_route;

WAYGRID_API waygrid_status waygrid_solver_create(waygrid_solver** solver);
WAYGRID_API void waygrid_solver_destroy(waygrid_solver* solver);

/* Each later call on the solver asks `says_stop` after every small amount of work, and gives
 * WAYGRID_INTERRUPTED if that is not 0. It must not use the solver, or change the grid or the
 * query. Null takes it away. */
typedef int32_t (*waygrid_interrupt)(void* context);
WAYGRID_API waygrid_status waygrid_solver_set_interrupt(waygrid_solver* solver,
                                                        waygrid_interrupt says_stop, void* context);

/* The cost of a best route, which is cheaper to find than the route. */
WAYGRID_API waygrid_status waygrid_solver_cost(waygrid_solver* solver, const waygrid_grid* grid,
                                               const waygrid_query* query, double* cost);

/* A best route. `letters` gets one of U, D, L and R for each move, or for a diagonal one its digit
 * on a keypad, and then a zero byte. WAYGRID_SHORT_BUFFER still fills in `route`, and `moves` + 1
 * is the capacity that it takes. With a capacity of 0, `letters` may be null. */
WAYGRID_API waygrid_status waygrid_solver_route(waygrid_solver* solver, const waygrid_grid* grid,
                                                const waygrid_query* query, waygrid_route* route,
                                                char* letters, size_t capacity);

/* A value for each cell, row by row. `kind` is "start", "goal", "next", "owner", "region", "fire",
 * "margin" or "latest". In doubles, NaN is none. In integers, -1 is none and INT32_MAX is infinite,
 * and a value that is not whole or does not fit is a failure. A failure may leave any values. */
WAYGRID_API waygrid_status waygrid_solver_field(waygrid_solver* solver, const waygrid_grid* grid,
                                                const waygrid_query* query, const char* kind,
                                                double* values, size_t capacity);
WAYGRID_API waygrid_status waygrid_solver_field_int32(waygrid_solver* solver,
                                                      const waygrid_grid* grid,
                                                      const waygrid_query* query, const char* kind,
                                                      int32_t* values, size_t capacity);

/* Lowers each cell's value to the least of any cell's value plus the cost of going there. NaN is no
 * value. A failure may leave any values. */
WAYGRID_API waygrid_status waygrid_solver_relax(waygrid_solver* solver, const waygrid_grid* grid,
                                                const waygrid_query* query, double* values,
                                                size_t capacity);

/* The cells of a route that was found on this grid, for this query. Waypoints are the start and
 * then the cell on the map where each move ends. Turns are the start, each cell where the route
 * turns, both ends of each portal, and the end. WAYGRID_SHORT_BUFFER still sets `count`. With a
 * capacity of 0, `cells` may be null. */
WAYGRID_API waygrid_status waygrid_route_waypoints(const waygrid_grid* grid,
                                                   const waygrid_query* query,
                                                   const waygrid_route* route, const char* letters,
                                                   waygrid_cell* cells, size_t capacity,
                                                   size_t* count);
WAYGRID_API waygrid_status waygrid_route_turns(const waygrid_grid* grid, const waygrid_query* query,
                                               const waygrid_route* route, const char* letters,
                                               waygrid_cell* cells, size_t capacity, size_t* count);

/* In the same way, some of the route's cells, between which a sprite can go in straight lines. */
WAYGRID_API waygrid_status waygrid_solver_smooth(waygrid_solver* solver, const waygrid_grid* grid,
                                                 const waygrid_query* query,
                                                 const waygrid_route* route, const char* letters,
                                                 waygrid_cell* cells, size_t capacity,
                                                 size_t* count);

/* For cells that no later edit of the grid changes. The first is `waygrid_solver_route`, and gives
 * the route's legs too, as `cells` are given above; most routes need none. From those alone, the
 * second gives the waypoints or, unless `only_turns` is 0, the turns. */
WAYGRID_API waygrid_status waygrid_solver_route_with_legs(waygrid_solver* solver,
                                                          const waygrid_grid* grid,
                                                          const waygrid_query* query,
                                                          waygrid_route* route, char* letters,
                                                          size_t capacity, waygrid_cell* legs,
                                                          size_t leg_capacity, size_t* leg_count);
WAYGRID_API waygrid_status waygrid_route_cells(const waygrid_route* route, const char* letters,
                                               const waygrid_cell* legs, size_t leg_count,
                                               int32_t only_turns, waygrid_cell* cells,
                                               size_t capacity, size_t* count);

/* Other questions. Each buffer is treated as `cells` is above. */

/* 1 if the runner could go straight from the centre of one cell to the other's; else 0. */
WAYGRID_API waygrid_status waygrid_solver_visible(waygrid_solver* solver, const waygrid_grid* grid,
                                                  const waygrid_query* query, int32_t row,
                                                  int32_t col, int32_t to_row, int32_t to_col,
                                                  int32_t* visible);

typedef struct waygrid_reached {
  double cost;
  waygrid_cell cell;
  int32_t last_move; /* The letter that ends some best route there, or 0 on a start. */
} waygrid_reached;

/* The cells that the runner can come to, by cost, row and column. */
WAYGRID_API waygrid_status waygrid_solver_reachable(waygrid_solver* solver,
                                                    const waygrid_grid* grid,
                                                    const waygrid_query* query,
                                                    waygrid_reached* cells, size_t capacity,
                                                    size_t* count);

typedef struct waygrid_chokepoint {
  waygrid_cell cell;
  int32_t start; /* The place in "from" of the start that it cuts off, or -1 for all at once. */
} waygrid_chokepoint;

/* The cells that would leave no route if one were bedrock, and then, if there are several starts,
 * the same for each start alone. */
WAYGRID_API waygrid_status waygrid_solver_chokepoints(waygrid_solver* solver,
                                                      const waygrid_grid* grid,
                                                      const waygrid_query* query,
                                                      waygrid_chokepoint* cells, size_t capacity,
                                                      size_t* count);

enum { WAYGRID_WHY_SIZE = 256 };

typedef struct waygrid_replay {
  double cost; /* Of the moves, as far as they can be made. */
  int64_t moves;
  int64_t failed_at;  /* The first move that fails, counted from 1, or 0. */
  waygrid_cell start; /* One that they win from, or else the one they get furthest from. */
  int32_t wins;
  char why[WAYGRID_WHY_SIZE]; /* Why they do not win; empty if they do. */
} waygrid_replay;

/* Plays the moves from each start in turn. */
WAYGRID_API waygrid_status waygrid_solver_check(waygrid_solver* solver, const waygrid_grid* grid,
                                                const waygrid_query* query, const char* letters,
                                                waygrid_replay* replay);

/* The letters of a best way on after those moves from that start, and a zero byte, which `count`
 * leaves out. WAYGRID_NO_ROUTE if a move fails or the game can no longer be won. */
WAYGRID_API waygrid_status waygrid_solver_hint(waygrid_solver* solver, const waygrid_grid* grid,
                                               const waygrid_query* query, int32_t row, int32_t col,
                                               const char* letters, char* hint, size_t capacity,
                                               size_t* count);

/* A number that does not apply is -1. */
typedef struct waygrid_report {
  double cost;           /* Of a best route that wins. */
  int64_t fewest_breaks; /* The smallest budget that wins. */
  int64_t latest_start;  /* With fire: the largest "wait" that wins, or INT64_MAX if any does. */
  int64_t touched;       /* Under slide: how many cells can be passed over or stopped on. */
  int64_t budget_count;
  int64_t stuck_count;
  waygrid_cell nearest;       /* With no route: the reachable cell that is nearest to a goal. */
  int32_t unique;             /* 1 if there is just one best route; else 0. */
  char why[WAYGRID_WHY_SIZE]; /* Why there is no route. */
} waygrid_report;

typedef struct waygrid_budget {
  int64_t breaks;
  double cost;
} waygrid_budget;

/* A level designer's questions. `budgets` gets the smallest that wins, and each up to "breaks" that
 * lowers the cost. `stuck` gets the cells where a slider can stop and no longer win.
 * WAYGRID_SHORT_BUFFER still fills in `report`. */
WAYGRID_API waygrid_status waygrid_solver_report(waygrid_solver* solver, const waygrid_grid* grid,
                                                 const waygrid_query* query, waygrid_report* report,
                                                 waygrid_budget* budgets, size_t budget_capacity,
                                                 waygrid_cell* stuck, size_t stuck_capacity);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using, readability-identifier-naming, readability-redundant-*) */

#endif
