#include "core/analysis/fields.hpp"
#include "core/analysis/waypoints.hpp"
#include "handles.hpp"

using namespace waygrid;
using namespace waygrid::detail;
using namespace waygrid::detail::c;

namespace {

waygrid_solver& solver_of(waygrid_solver* handle) { return *given(handle, "solver"); }

const Query& query_of(const waygrid_query* handle) {
  if (given(handle, "query")->clash) throw Error(*handle->clash);
  return handle->query;
}

waygrid_status no_route() { return tell(WAYGRID_NO_ROUTE, "there is no route"); }

/// A buffer that is not touched unless all fits.
template <class Item>
class Buffer {
 public:
  /// `items` may be null only if there are no places.
  Buffer(Item* items, std::size_t capacity, std::string_view name)
      : items_(capacity == 0 ? items : given(items, name)), capacity_(capacity), name_(name) {}

  std::span<Item> first(std::size_t count) const {
    if (count <= capacity_) return {items_, count};
    throw Refusal{WAYGRID_SHORT_BUFFER, fill_in("the buffer '{}' holds {}; expected room for {}",
                                                name_, capacity_, count)};
  }

  /// Sets `count` even if the buffer is then found short.
  template <class List, class Convert>
  void write(const List& list, std::size_t* count, const Convert& convert) const {
    *given(count, "count") = list.size();
    std::transform(list.begin(), list.end(), first(list.size()).begin(), convert);
  }

  waygrid_status write(const std::string& text) const {
    std::copy_n(text.c_str(), text.size() + 1, first(text.size() + 1).begin());
    return WAYGRID_OK;
  }

 private:
  Item* items_;
  std::size_t capacity_;
  std::string_view name_;
};

template <class Value>
std::span<Value> value_for_each_cell(const Grid& grid, Value* values, std::size_t capacity) {
  return Buffer(given(values, "values"), capacity, "values").first(cell_count(grid));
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

waygrid_route summary_of(const Route& route) {
  return {route.cost(), route.moves(), to_c(route.start()), to_c(route.end()),
          route.solved() ? 1 : 0};
}

Route route_of(const waygrid_route* route, const char* letters) {
  given(route, "route");
  return {from_c(route->start), from_c(route->end), given(letters, "letters"), {},
          route->cost,          route->solved != 0};
}

template <class CellsOf>
waygrid_status write_cells(waygrid_cell* cells, std::size_t capacity, std::size_t* count,
                           const CellsOf& cells_of) {
  return guarded([&] { Buffer(cells, capacity, "cells").write(cells_of(), count, to_c); });
}

}  // namespace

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
    const Buffer out(letters, capacity, "letters");
    const auto found = route_without_legs(solver_of(solver), grid_of(grid), query_of(query));
    if (!found) return no_route();
    *route = summary_of(*found);
    return out.write(found->letters());
  });
}

waygrid_status waygrid_solver_route_with_legs(waygrid_solver* solver, const waygrid_grid* grid,
                                              const waygrid_query* query, waygrid_route* route,
                                              char* letters, size_t capacity, waygrid_cell* legs,
                                              size_t leg_capacity, size_t* leg_count) {
  return guarded([&]() -> waygrid_status {
    given(route, "route");
    given(leg_count, "leg_count");
    const Buffer for_letters(letters, capacity, "letters");
    const Buffer for_legs(legs, leg_capacity, "legs");
    const std::optional<Route> found = solver_of(solver).route(grid_of(grid), query_of(query));
    if (!found) return no_route();
    const std::vector<Cell> ends = legs_of(*found);
    *route = summary_of(*found);
    *leg_count = ends.size();
    for_letters.first(found->letters().size() + 1);  // Neither is touched unless both fit.
    for_legs.write(ends, leg_count, to_c);
    return for_letters.write(found->letters());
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
  return write_cells(cells, capacity, count, [&] {
    return waypoints(grid_of(grid), query_of(query), route_of(route, letters));
  });
}

waygrid_status waygrid_route_turns(const waygrid_grid* grid, const waygrid_query* query,
                                   const waygrid_route* route, const char* letters,
                                   waygrid_cell* cells, size_t capacity, size_t* count) {
  return write_cells(cells, capacity, count, [&] {
    return turns(grid_of(grid), query_of(query), route_of(route, letters));
  });
}

waygrid_status waygrid_solver_smooth(waygrid_solver* solver, const waygrid_grid* grid,
                                     const waygrid_query* query, const waygrid_route* route,
                                     const char* letters, waygrid_cell* cells, size_t capacity,
                                     size_t* count) {
  return write_cells(cells, capacity, count, [&] {
    return solver_of(solver).smooth(grid_of(grid), query_of(query), route_of(route, letters));
  });
}

waygrid_status waygrid_route_cells(const waygrid_route* route, const char* letters,
                                   const waygrid_cell* legs, size_t leg_count, int32_t only_turns,
                                   waygrid_cell* cells, size_t capacity, size_t* count) {
  return write_cells(cells, capacity, count, [&] {
    std::vector<Cell> ends;
    copy_cells(legs, leg_count, "legs", ends);
    // A last move that begins on the route's end can only be off the map.
    auto found = kept_cells({.to_edge = true}, route_of(route, letters), ends, only_turns != 0);
    if (!found) throw Error("the letters and the legs are not those of this route");
    return std::move(*found);
  });
}

waygrid_status waygrid_solver_check(waygrid_solver* solver, const waygrid_grid* grid,
                                    const waygrid_query* query, const char* letters,
                                    waygrid_replay* replay) {
  return guarded([&] {
    given(replay, "replay");
    const Replay found =
        solver_of(solver).check(grid_of(grid), query_of(query), given(letters, "letters"));
    *replay = {cost_of(grid_of(grid), query_of(query), found.start, letters),
               found.moves,
               found.failed_at.value_or(0),
               to_c(found.start),
               found.wins ? 1 : 0,
               {}};
    found.why.copy(replay->why, WAYGRID_WHY_SIZE - 1);
  });
}

waygrid_status waygrid_solver_hint(waygrid_solver* solver, const waygrid_grid* grid,
                                   const waygrid_query* query, int32_t row, int32_t col,
                                   const char* letters, char* hint, size_t capacity,
                                   size_t* count) {
  return guarded([&]() -> waygrid_status {
    given(count, "count");
    const Buffer out(hint, capacity, "hint");
    const std::optional<std::string> found = solver_of(solver).hint(
        grid_of(grid), query_of(query), {row, col}, given(letters, "letters"));
    if (!found) return tell(WAYGRID_NO_ROUTE, "there is no way to win from there");
    *count = found->size();
    return out.write(*found);
  });
}

waygrid_status waygrid_solver_visible(waygrid_solver* solver, const waygrid_grid* grid,
                                      const waygrid_query* query, int32_t row, int32_t col,
                                      int32_t to_row, int32_t to_col, int32_t* visible) {
  return guarded([&] {
    given(visible, "visible");
    const bool found =
        solver_of(solver).visible(grid_of(grid), query_of(query), {row, col}, {to_row, to_col});
    *visible = found ? 1 : 0;
  });
}

waygrid_status waygrid_solver_reachable(waygrid_solver* solver, const waygrid_grid* grid,
                                        const waygrid_query* query, waygrid_reached* cells,
                                        size_t capacity, size_t* count) {
  return guarded([&] {
    std::vector<Reached>& found = solver_of(solver).reached;
    solver->reachable(grid_of(grid), query_of(query), found);
    Buffer(cells, capacity, "cells").write(found, count, [](const Reached& each) {
      return waygrid_reached{each.cost, to_c(each.cell), each.last_move};
    });
  });
}

waygrid_status waygrid_solver_chokepoints(waygrid_solver* solver, const waygrid_grid* grid,
                                          const waygrid_query* query, waygrid_chokepoint* cells,
                                          size_t capacity, size_t* count) {
  return guarded([&] {
    const Chokepoints found = solver_of(solver).chokepoints(grid_of(grid), query_of(query));
    std::vector<waygrid_chokepoint> all;
    for (int32_t start = -1; start < std::ssize(found.by_start); ++start) {
      for (const Cell cell : start < 0 ? found.cells : found.by_start.begin()[start].cells)
        all.push_back({to_c(cell), start});
    }
    Buffer(cells, capacity, "cells").write(all, count, [](waygrid_chokepoint each) {
      return each;
    });
  });
}

waygrid_status waygrid_solver_report(waygrid_solver* solver, const waygrid_grid* grid,
                                     const waygrid_query* query, waygrid_report* report,
                                     waygrid_budget* budgets, size_t budget_capacity,
                                     waygrid_cell* stuck, size_t stuck_capacity) {
  return guarded([&] {
    given(report, "report");
    const Buffer for_budgets(budgets, budget_capacity, "budgets");
    const Buffer for_stuck(stuck, stuck_capacity, "stuck");
    const Report found = solver_of(solver).report(grid_of(grid), query_of(query));
    const bool wins = found.route && found.route->solved();
    *report = {wins ? found.route->cost() : -1,
               found.fewest_breaks.value_or(-1),
               found.any_wait_wins ? INT64_MAX : found.latest_start.value_or(-1),
               found.touched.value_or(-1),
               std::ssize(found.moves_by_breaks),
               std::ssize(found.stuck),
               to_c(found.nearest.value_or(Cell{-1, -1})),
               found.unique == true ? 1 : 0,
               {}};
    found.why.copy(report->why, WAYGRID_WHY_SIZE - 1);
    auto budget = for_budgets.first(found.moves_by_breaks.size()).begin();
    std::transform(found.stuck.begin(), found.stuck.end(),
                   for_stuck.first(found.stuck.size()).begin(), to_c);
    for (const MovesWithBreaks& each : found.moves_by_breaks) *budget++ = {each.breaks, each.cost};
  });
}
