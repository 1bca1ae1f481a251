// Where a route goes. A slide's end and a portal's depend on the map, so such a route keeps its
// legs, as `Play::legs` gives them, or the level on which to find them when they are asked for.
// Any other's cells follow from its letters.
#include "core/analysis/waypoints.hpp"

#include "core/rules/play.hpp"
#include "core/search/workspace.hpp"

namespace waygrid::detail {
namespace {

/// Some moves, as far as they can be made on the map.
struct Trail {
  Cell end;
  std::size_t moves = 0;
  std::vector<Cell> legs{};
};

/// It begins again, with legs, once the moves turn out to go through a portal.
Trail walked(const Grid& grid, const Route& route, bool has_legs = false) {
  const PuzzleLayer& puzzle = Planes::of(grid).puzzle();
  Trail trail{route.start()};
  if (has_legs) trail.legs.reserve(2 * route.letters().size() + 2);
  for (const char letter : route.letters()) {
    const Cell next = neighbour(trail.end, *direction_of(letter));
    if (!grid.contains(next)) break;
    const Cell landing = puzzle.landing_of(next);
    if (landing != next && !has_legs) return walked(grid, route, true);
    if (has_legs) trail.legs.insert(trail.legs.end(), {trail.end, next});
    if (landing != next) trail.legs.insert(trail.legs.end(), 2, landing);
    trail.end = landing;
    ++trail.moves;
  }
  return trail;
}

// Every route on ice comes through here, so it crosses a tile at a time, where `Play` takes a cell.
WAYGRID_FLATTEN Trail slid(Workspace& workspace, const Grid& grid, const Query& query,
                           const Route& route) {
  const Task task{grid, Planes::of(grid), query, RuleSet(query.rules), 0};
  const Movement movement(task, 0, workspace.spare);
  CellSet& grown = workspace.request.targets;
  grown.assign(task.grid, {});
  Trail trail{route.start()};
  std::vector<Cell>& legs = trail.legs;
  legs.reserve(2 * route.letters().size());
  Runner slider{.cell = trail.end, .keys = movement.key_at(trail.end)};
  for (InterruptCountdown countdown; const char letter : route.letters()) {
    const Direction way = *direction_of(letter);
    const std::size_t before = legs.size();
    legs.push_back(trail.end);
    Glide glided = is_diagonal(way) ? Glide::IsBlocked : Glide::GoesOn;
    while (glided == Glide::GoesOn && legs.size() - before <= 2 * kMostLegs) {
      countdown.spend();
      const TileId tile = task.planes.tiling().tile_of(slider.cell);
      const Tile ice = movement.plain_ice_in(tile) & ~grown.plane()[tile];
      if (const Tile first = bit_of(slider.cell) & ice; first != 0) {
        slider.cell = last_along(way, slider.cell, run_along(way, first, ice));
      }
      const Cell next = neighbour(slider.cell, way);
      glided = grown.contains(next) ? Glide::IsBlocked : movement.glide(slider, way);
      if (glided != Glide::IsBlocked && slider.cell != next)
        legs.insert(legs.end(), {next, slider.cell});
    }
    const bool has_moved = slider.cell != trail.end || legs.size() > before + 1;
    if (!has_moved || glided == Glide::GoesOn || glided == Glide::Loses) {
      legs.resize(before);
      break;
    }
    if (task.rules.skates()) grown.insert(trail.end);
    legs.push_back(trail.end = slider.cell);
    ++trail.moves;
  }
  return trail;
}

Trail trail_of(const Grid& grid, const Query& query, const Route& route) {
  if (move_of(query.rules) == Move::Walk) return walked(grid, route);
  Solver solver;
  return slid(workspace_of(solver), grid, query, route);
}

/// Takes the first move's legs, if there is one. It goes on for as long as a leg starts with a
/// jump.
std::span<const Cell> take_move(std::span<const Cell>& legs) {
  std::size_t count = legs.size() < 2 ? 0 : 2;
  while (count + 1 < legs.size() && legs[count] != legs[count - 1]) count += 2;
  return std::exchange(legs, legs.subspan(count)).first(count);
}

/// Gives whether the move ends with a straight part, and not by a jump.
bool add_corners(std::span<const Cell> move, std::vector<Cell>& cells) {
  for (const Cell cell : move.subspan(1)) {
    if (cell != cells.back()) cells.push_back(cell);
  }
  return move.back() != move.end()[-2];
}

std::vector<Cell> cells_along(const Grid& grid, const Query& query, const Route& route,
                              bool only_turns) {
  if (route.kept()) {
    auto cells = kept_cells(query, route, legs_of(route), only_turns);
    if (cells) return std::move(*cells);
  }
  require_consistent(grid, query);
  require_fit_start(grid, query, route.start());
  require_moves(route.letters());
  const Trail trail = trail_of(grid, query, route);
  const Route made(route.start(), trail.end, route.letters().substr(0, trail.moves), {}, 0);
  return kept_cells(query, made, trail.legs, only_turns).value();
}

}  // namespace

std::optional<Route> route_without_legs(Solver& solver, const Grid& grid, const Query& query) {
  const InterruptScope scope(workspace_of(solver).says_stop);
  return find_route(workspace_of(solver), grid, query);
}

std::vector<Cell> legs_of(const Route& route) {
  if (!route.kept()) return {};
  const auto& [legs, level] = *route.kept();
  return level ? trail_of(level->grid, level->query, route).legs : legs;
}

Route::Kept to_keep(Solver& solver, const Grid& grid, const Query& query, const Route& route) {
  // Following a move takes about as long as copying so many cells.
  constexpr std::int64_t kCellsPerMove = 64;
  constexpr std::int64_t kFewMoves = 256;
  const bool walks = move_of(query.rules) == Move::Walk;
  if (walks && Planes::of(grid).puzzle().portals().empty()) return {};
  if (walks) return {walked(grid, route).legs};
  if (route.moves() > kFewMoves + std::int64_t{grid.rows()} * grid.cols() / kCellsPerMove) {
    return {.level = std::make_shared<Level>(Level{grid, query})};
  }
  return {slid(workspace_of(solver), grid, query, route).legs};
}

std::optional<std::vector<Cell>> kept_cells(const Query& query, const Route& route,
                                            std::span<const Cell> legs, bool only_turns) {
  const bool has_legs = !legs.empty() || move_of(query.rules) != Move::Walk;
  std::vector<Cell> cells{route.start()};
  if (!only_turns) cells.reserve(route.letters().size() + 1);
  char loose_end = '\0';  // The last move's letter, if its end is no turn should the next go on so.
  for (const char& letter : route.letters()) {
    const Cell at = cells.back();
    const std::optional<Direction> way = direction_of(letter);
    if (!way) return std::nullopt;
    const bool is_last = &letter == &route.letters().back();
    if (is_last && query.to_edge && at == route.end() && legs.empty()) break;
    const std::array step{at, neighbour(at, *way)};
    const std::span<const Cell> move = has_legs ? take_move(legs) : step;
    if (move.empty() || move[0] != at || step_towards(at, move[1]) != step[1]) return std::nullopt;
    if (letter == loose_end) cells.pop_back();
    if (only_turns) {
      loose_end = add_corners(move, cells) ? letter : '\0';
    } else {
      cells.push_back(move.back());
    }
  }
  return cells.back() == route.end() && legs.empty() ? std::optional(std::move(cells))
                                                     : std::nullopt;
}

}  // namespace waygrid::detail

namespace waygrid {

std::optional<Route> Solver::route(const Grid& grid, const Query& query) {
  const detail::InterruptScope scope(workspace_->says_stop);
  std::optional<Route> found = detail::find_route(*workspace_, grid, query);
  if (found) found->keep(detail::to_keep(*this, grid, query, *found));
  return found;
}

std::vector<Cell> waypoints(const Grid& grid, const Query& query, const Route& route) {
  return detail::cells_along(grid, query, route, false);
}

std::vector<Cell> turns(const Grid& grid, const Query& query, const Route& route) {
  return detail::cells_along(grid, query, route, true);
}

}  // namespace waygrid
