// What a front end needs in order to hand out routes that keep their cells.
#pragma once

#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// `Solver::route`, for a caller who has no use for the route's cells once the grid is edited.
std::optional<Route> route_without_legs(Solver& solver, const Grid& grid, const Query& query);

/// Those that the route keeps, or that follow from the level that it keeps.
std::vector<Cell> legs_of(const Route& route);

/// What a route that was found on this grid is to keep.
Route::Kept to_keep(Solver& solver, const Grid& grid, const Query& query, const Route& route);

/// As `turns` or `waypoints`, from the legs that were kept. Empty if they are not those of this
/// route's start, letters and end, as when a caller has changed one.
std::optional<std::vector<Cell>> kept_cells(const Query& query, const Route& route,
                                            std::span<const Cell> legs, bool only_turns);

/// `hint` as a route from where the runner stands, with its legs in the game as it then is.
std::optional<Route> find_hint(Solver& solver, const Grid& grid, const Query& query, Cell start,
                               std::string_view letters);

}  // namespace waygrid::detail
