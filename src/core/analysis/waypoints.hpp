// What a front end needs in order to hand out routes that keep their cells.
#pragma once

#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// `Solver::route`, for a caller who will not edit the grid. A long route on ice is then quicker.
std::optional<Route> route_without_legs(const Grid& grid, const Query& query);

/// Gives its legs to a route that was found on this grid.
void find_legs(Solver& solver, const Grid& grid, const Query& query, Route& route);

/// As `turns` or `waypoints`, from the legs that were kept. Empty if they are not those of this
/// route's start, letters and end, as when a caller has changed one.
std::optional<std::vector<Cell>> kept_cells(const Query& query, const Route& route,
                                            std::span<const Cell> legs, bool only_turns);

/// `hint` as a route from where the runner stands, with its legs in the game as it then is.
std::optional<Route> find_hint(Solver& solver, const Grid& grid, const Query& query, Cell start,
                               std::string_view letters);

}  // namespace waygrid::detail
