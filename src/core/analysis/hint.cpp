// The best way on from the middle of a game.
//
// What is left of a game is put to the solver as a level of its own. A level cannot hold a fraction
// of a tick or of the limit, so it rounds those in the runner's favour, and its best route is the
// game's if it wins the game too. If a fraction of a tick is what it loses by, a slower search
// follows the fire's true clock.

#include "core/analysis/inquiry.hpp"
#include "core/analysis/waypoints.hpp"
#include "core/ranges.hpp"

namespace waygrid::detail {
namespace {

/// All of a game's future but the map and the fire. The runner is its last start.
Query rest_of_query(const Query& query, const Play& play) {
  Query rest = query;
  rest.starts.push_back(play.runner());
  rest.holding = letters_in(play.keys());
  if (rest.limit) rest.limit = *rest.limit - floor_of(play.cost());
  if (Walk* const walk = std::get_if<Walk>(&rest.rules)) {
    const Play::State& state = play.state();
    walk->breaks -= state.walls_broken;
    if (state.heading != kNoDirection) walk->heading = heading_of(state.heading);
    // A wait shorter than the fire's period spreads nothing, and keeps the fire in step.
    const Cost time_left = state.time_to_spread;
    walk->wait = time_left == Cost{} ? 0 : floor_of(Cost{walk->fire_every} - time_left);
  }
  return rest;
}

/// Gives the map with the game's holes, ice and hot walls, if it has any, and suits `rest` to it.
std::optional<Grid> rest_of_map(Views& views, const Grid& grid, const Play& play, Query& rest) {
  std::optional<Grid> changed;
  const auto change = [&](Cell cell, Terrain terrain) {
    if (!changed) {  // A hole is floor, however the runner treats floor.
      const Planes* const seen = views.seen_in(grid, rest);
      changed = seen != nullptr ? Planes(*seen).into_grid() : grid;
      rest.treat.clear();
    }
    changed->set(cell, terrain);
  };
  for (const Cell cell : play.changed()) change(cell, play.terrain(cell));
  if (RuleSet(rest.rules).skates()) {
    std::erase_if(rest.goals, [&play](Cell goal) { return play.is_changed(goal); });
  }
  if (std::exchange(rest.fires, {}).empty()) return changed;
  InterruptCountdown countdown;
  for_each_cell(grid.rows(), grid.cols(), [&](Cell cell) {
    countdown.spend();
    if (!play.is_alight(cell)) return;
    if (play.terrain(cell) != Terrain::Wall) return rest.fires.push_back(cell);
    change(cell, Terrain::Bedrock);  // No winner enters a hot wall, and no fire does.
  });
  return changed;
}

/// For a walker who cannot break walls, so that the map and its fire are those of the outset.
std::optional<std::string> way_on_by_states(Workspace& workspace, const Task& task,
                                            const Play& play) {
  FireTimes& fire = workspace.states().fire;
  fire.spread(task, task.query.limit);
  Query rest = rest_of_query(task.query, play);
  rest.fires.clear();
  RunnerSearch& search = workspace.states().search;
  search.begin(resolve(task.grid, rest, workspace.views.seen_in(task.grid, rest)), nullptr,
               {.only_start = rest.starts.size() - 1});
  std::vector<StatesWorkspace::Parent> parents;  // A runner's note is its parent's place.
  while (Runner* const runner = search.next()) {
    const Cost time = play.cost() + search.cost();
    const Cell entered = search.space().movement().through(runner->cell);
    const bool is_burnt = fire.is_alight(runner->cell, time) || fire.is_alight(entered, time);
    if (is_burnt && !parents.empty()) continue;
    parents.push_back({runner->note, runner->way});
    runner->note = static_cast<std::uint32_t>(parents.size() - 1);
    if (search.space().wins(*runner)) {
      std::string letters;
      for (std::uint32_t at = runner->note; at != 0; at = parents[at].place) {
        letters += letter_of(parents[at].way);
      }
      return std::string(letters.rbegin(), letters.rend());
    }
    search.expand(*runner);
  }
  return std::nullopt;
}

/// A large runner may come back to such a start, which no level that starts elsewhere allows.
bool covers_a_unit_on_a_start(const Task& task, std::span<const Cell> units) {
  const std::int32_t overhang = GoalArea(task.rules.walk).overhang;
  const std::vector<Cell>& starts = task.query.starts;
  return overhang != 0 && any_of(starts, [&](Cell start) {
           return CellBox{start, {start.row + overhang, start.col + overhang}}.contains_any(units);
         });
}

bool allows(Play& play, std::string_view letters) {
  return play_moves(play, letters).second == Failure::None;
}

}  // namespace

std::optional<Route> find_hint(Solver& solver, const Grid& grid, const Query& query, Cell start,
                               std::string_view letters) {
  Workspace& workspace = workspace_of(solver);
  const InterruptScope scope(workspace.says_stop);
  Query game = query;
  game.starts.push_back(start);
  const Task task = resolve(grid, game);
  require_solvable(task);
  require_moves(letters);
  Play play(grid, game, start);
  if (!allows(play, letters)) return std::nullopt;
  const Cell runner = play.runner();
  if (play.won()) return Route(runner, runner, "", {}, 0);
  if (play.loss() != Failure::None || play.is_out()) return std::nullopt;

  Query rest = rest_of_query(game, play);
  if (!rest.avoid.empty()) {
    const CellSet starts(grid, rest.starts);
    std::erase_if(rest.avoid, [&starts](Cell cell) { return starts.contains(cell); });
  }
  if (!covers_a_unit_on_a_start(task, rest.avoid)) {
    rest.starts = {runner};
    const std::optional<Grid> changed = rest_of_map(workspace.views, grid, play, rest);
    std::optional<Route> route = solver.route(changed ? *changed : grid, rest);
    if (!route || !route->solved()) return std::nullopt;
    if (Play onwards = play; allows(onwards, route->letters())) return route;
    if (play.state().time_to_spread.roots == 0) return std::nullopt;
  }
  const Cost before = play.cost();
  const std::optional<std::string> way_on = way_on_by_states(workspace, task, play);
  if (!way_on || !allows(play, *way_on)) return std::nullopt;
  Route route(runner, play.runner(), *way_on, {}, to_double(play.cost() - before));
  route.keep(to_keep(solver, grid, game, route));
  return route;
}

}  // namespace waygrid::detail

std::optional<std::string> waygrid::Solver::hint(const Grid& grid, const Query& query, Cell start,
                                                 std::string_view letters) {
  const std::optional<Route> found = detail::find_hint(*this, grid, query, start, letters);
  return found ? std::optional(found->letters()) : std::nullopt;
}

std::optional<std::string> waygrid::hint(const Grid& grid, const Query& query, Cell start,
                                         std::string_view letters) {
  return Solver().hint(grid, query, start, letters);
}
