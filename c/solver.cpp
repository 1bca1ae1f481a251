#include <cstring>
#include <span>

#include "core/analysis/fields.hpp"
#include "handles.hpp"
#include "waygrid/check.hpp"

namespace waygrid::detail::c {
namespace {

waygrid_status no_route() { return tell(WAYGRID_NO_ROUTE, "there is no route"); }

template <class Value>
std::span<Value> value_for_each_cell(const Grid& grid, Value* values, std::size_t capacity) {
  require_room(given(values, "values"), "values", capacity, cell_count(grid));
  return {values, cell_count(grid)};
}

template <class Value>
waygrid_status write_field(waygrid_solver* solver, const waygrid_grid* grid,
                           const waygrid_query* query, const char* kind, Value* values,
                           std::size_t capacity) {
  return guarded([&] {
    solver_of(solver).field(grid_of(grid), query_of(query), find_field_kind(given(kind, "kind")),
                            value_for_each_cell(grid_of(grid), values, capacity));
  });
}

template <class CellsOf>
waygrid_status write_cells(const CellsOf& cells_of, const waygrid_grid* grid,
                           const waygrid_query* query, const waygrid_route* route,
                           const char* letters, waygrid_cell* cells, std::size_t capacity,
                           std::size_t* count) {
  return guarded([&] {
    given(route, "route");
    const Route found(from_c(route->start), from_c(route->end), given(letters, "letters"), {},
                      route->cost, route->solved != 0);
    write_list(cells_of(grid_of(grid), query_of(query), found), cells, capacity, count, to_c);
  });
}

}  // namespace
}  // namespace waygrid::detail::c

using namespace waygrid;
using namespace waygrid::detail::c;

waygrid_status waygrid_solver_create(waygrid_solver** solver) {
  return guarded([&] {
    given(solver, "solver");
    *solver = new waygrid_solver{};
  });
}

void waygrid_solver_destroy(waygrid_solver* solver) { delete solver; }

waygrid_status waygrid_solver_set_interrupt(waygrid_solver* solver, waygrid_interrupt says_stop,
                                            void* context) {
  return guarded([&] {
    if (says_stop == nullptr) return solver_of(solver).set_interrupt({});
    solver_of(solver).set_interrupt([=] { return says_stop(context) != 0; });
  });
}

waygrid_status waygrid_solver_cost(waygrid_solver* solver, const waygrid_grid* grid,
                                   const waygrid_query* query, double* cost) {
  return guarded([&]() -> waygrid_status {
    given(cost, "cost");
    const std::optional<double> found = solver_of(solver).cost(grid_of(grid), query_of(query));
    if (!found) return no_route();
    *cost = *found;
    return WAYGRID_OK;
  });
}

waygrid_status waygrid_solver_route(waygrid_solver* solver, const waygrid_grid* grid,
                                    const waygrid_query* query, waygrid_route* route, char* letters,
                                    size_t capacity) {
  return guarded([&]() -> waygrid_status {
    given(route, "route");
    require_room(letters, "letters", capacity, 0);
    const std::optional<Route> found = solver_of(solver).route(grid_of(grid), query_of(query));
    if (!found) return no_route();
    *route = {found->cost(), found->moves(), to_c(found->start()), to_c(found->end()),
              found->solved() ? 1 : 0};
    const std::size_t bytes = found->letters().size() + 1;
    require_room(letters, "letters", capacity, bytes);
    std::memcpy(letters, found->letters().c_str(), bytes);
    return WAYGRID_OK;
  });
}

waygrid_status waygrid_solver_field(waygrid_solver* solver, const waygrid_grid* grid,
                                    const waygrid_query* query, const char* kind, double* values,
                                    size_t capacity) {
  return write_field(solver, grid, query, kind, values, capacity);
}

waygrid_status waygrid_solver_field_int32(waygrid_solver* solver, const waygrid_grid* grid,
                                          const waygrid_query* query, const char* kind,
                                          int32_t* values, size_t capacity) {
  return write_field(solver, grid, query, kind, values, capacity);
}

waygrid_status waygrid_solver_relax(waygrid_solver* solver, const waygrid_grid* grid,
                                    const waygrid_query* query, double* values, size_t capacity) {
  return guarded([&] {
    solver_of(solver).relax(grid_of(grid), query_of(query),
                            value_for_each_cell(grid_of(grid), values, capacity));
  });
}

waygrid_status waygrid_route_waypoints(const waygrid_grid* grid, const waygrid_query* query,
                                       const waygrid_route* route, const char* letters,
                                       waygrid_cell* cells, size_t capacity, size_t* count) {
  return write_cells(waypoints, grid, query, route, letters, cells, capacity, count);
}

waygrid_status waygrid_route_turns(const waygrid_grid* grid, const waygrid_query* query,
                                   const waygrid_route* route, const char* letters,
                                   waygrid_cell* cells, size_t capacity, size_t* count) {
  return write_cells(turns, grid, query, route, letters, cells, capacity, count);
}

waygrid_status waygrid_solver_smooth(waygrid_solver* solver, const waygrid_grid* grid,
                                     const waygrid_query* query, const waygrid_route* route,
                                     const char* letters, waygrid_cell* cells, size_t capacity,
                                     size_t* count) {
  const auto cells_of = [solver](const auto&... all) { return solver_of(solver).smooth(all...); };
  return write_cells(cells_of, grid, query, route, letters, cells, capacity, count);
}
