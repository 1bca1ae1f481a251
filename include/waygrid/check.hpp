#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid {

/// What came of playing some moves by the rules.
struct Replay {
  bool wins = false;
  std::int64_t moves = 0;  ///< How many moves were given.
  Cell start{};            ///< A start that they win from, or else the one they get furthest from.
  std::optional<std::int64_t> failed_at{};  ///< The first move that fails, counted from 1.
  std::string why{};                        ///< Why they do not win; empty if they do.
};

/// Plays `letters`, as a `Route` has them, from each start in turn. Any other letter throws
/// `Error`.
Replay check(const Grid& grid, const Query& query, std::string_view letters);

/// The letters of a best way on after those moves from `start`, in the game as it then stands. None
/// if a move fails or there is no way to win, and empty if the game is won.
std::optional<std::string> hint(const Grid& grid, const Query& query, Cell start,
                                std::string_view letters);

/// The route's start, then the cell on the map where each move ends. Only a route that was made by
/// hand is played on the grid; a solver's gives the same cells whatever has become of that.
std::vector<Cell> waypoints(const Grid& grid, const Query& query, const Route& route);

/// The route's start, each cell where it turns, both ends of each portal, and its end.
std::vector<Cell> turns(const Grid& grid, const Query& query, const Route& route);

/// Whether the runner could go straight from the centre of one cell to the other's: every cell that
/// the line touches, if only at a corner, can be entered without breaking.
bool visible(const Grid& grid, const Query& query, Cell from, Cell to);

/// The route's ends and some cells between, none of them needless, for a sprite to go straight from
/// each to the next. No short cut meets a dearer cell than the stretch that it replaces. Throws
/// `Error` for fire, `breaks`, puzzle cells, `to_edge` and ice.
std::vector<Cell> smooth(const Grid& grid, const Query& query, const Route& route);

/// What the moves cost from `start`, as far as they can be made.
double cost_of(const Grid& grid, const Query& query, Cell start, std::string_view letters);

}  // namespace waygrid
