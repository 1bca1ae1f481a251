#include "generate/assessor.hpp"

#include <cmath>

#include "core/analysis/bisection.hpp"
#include "core/analysis/questions.hpp"
#include "core/rules/rule_set.hpp"
#include "core/rules/settings_table.hpp"
#include "core/search/shared/interrupt.hpp"
#include "core/search/shared/views.hpp"
#include "core/text/messages.hpp"
#include "waygrid/check.hpp"

namespace waygrid::detail {
namespace {

// A stuck cell and an idle wall have a penalty of 1.
constexpr double kPenaltyOfAMove = 4;
constexpr std::int64_t kPenaltyOfARival = 4;
constexpr std::int64_t kPenaltyOfAnIdlePiece = 5;
constexpr double kMostPenaltyOfAMiss = 1e18;

}  // namespace

Assessment Assessor::assess(Sketch& sketch, std::optional<std::int64_t> last_idle_walls,
                            std::int64_t bearable) {
  double par = par_of(sketch.level.grid, sketch.level.query);
  if (brief.confines.goal_is_free && par != brief.aim) {
    ++searches;
    sketch.aim_goal();
    par = par_of(sketch.level.grid, sketch.level.query);
  }
  if (!brief.lean) return weigh(sketch, par, bearable);

  // Idle walls take a search each, so they are counted only when all else is right. Until then the
  // last count stands, or the search would shed that penalty by failing another demand.
  const std::int64_t assumed = last_idle_walls.value_or(std::int64_t{brief.rows} * brief.cols);
  Assessment found = weigh(sketch, par, std::max(bearable - assumed, std::int64_t{0}));
  found.idle_walls = found.penalty == 0 ? clear_idle_walls(sketch, par) : last_idle_walls;
  found.penalty += found.idle_walls.value_or(assumed);
  return found;
}

std::vector<Cell> Assessor::waypoints_of(const Level& level) {
  ++searches;
  const std::optional<Route> route = solver.route(level.grid, level.query);
  return route ? waypoints(level.grid, level.query, *route) : std::vector<Cell>{};
}

double Assessor::par_of(const Grid& grid, const Query& query) {
  ++searches;
  heed_interrupt(grid.rows());  // The smallest searches would never ask.
  return solver.cost(grid, query).value_or(0);
}

Assessment Assessor::weigh(Sketch& sketch, double par, std::int64_t bearable) {
  if (par == 0) return {};
  const Grid& grid = sketch.level.grid;
  const Query& query = sketch.level.query;
  const Walk walk = RuleSet(query.rules).walk;
  const auto par_under = [&](const Rules& rules) {
    Query other = query;
    other.rules = rules;
    return par_of(grid, other);
  };
  Assessment found{.penalty = 0, .par = par};
  if (brief.par) {
    const double nearest = std::clamp(par, static_cast<double>(*brief.par),
                                      static_cast<double>(brief.max_par.value_or(*brief.par)));
    const double miss =
        kPenaltyOfAMove * std::abs(par - nearest) / static_cast<double>(walk.step_cost);
    found.penalty = static_cast<std::int64_t>(std::ceil(std::min(miss, kMostPenaltyOfAMiss)));
  }
  if (brief.breaks_matter && found.penalty <= bearable) {
    found.idle_breaks = first_to_pass(0, walk.breaks, [&](std::int64_t idle) {
      Walk fewer = walk;
      fewer.breaks -= idle + 1;
      return par_under(fewer) != par;
    });
    found.penalty += found.idle_breaks * kPenaltyOfAnIdlePiece;
  }
  if (brief.fire_matters && !query.fires.empty() && found.penalty <= bearable) {
    found.has_idle_fire = par_under(after_the_fire(resolve(grid, query))) != 0;
    if (found.has_idle_fire) found.penalty += kPenaltyOfAnIdlePiece;
  }
  if (brief.unique && found.penalty <= bearable) {
    ++searches;
    found.has_rival = !has_unique_route(solver, resolve(grid, query, Views().seen_in(grid, query)));
    if (found.has_rival) found.penalty += kPenaltyOfARival;
  }
  if (brief.never_stuck && found.penalty <= bearable) {
    ++searches;
    found.stuck_cells = std::ssize(stuck_cells(solver, resolve(grid, query)));
    found.penalty += found.stuck_cells;
  }
  for (std::size_t piece = 0; piece < sketch.pieces.size() && found.penalty <= bearable; ++piece) {
    const bool is_portal = brief.pieces[piece].kind == PuzzleCell::Kind::Portal;
    if ((is_portal && piece % 2 == 1) || !is_idle(sketch, piece, par)) continue;
    found.idle_pieces.push_back(piece);
    found.penalty += kPenaltyOfAnIdlePiece;
  }
  return found;
}

// The ends of a portal go together.
bool Assessor::is_idle(Sketch& sketch, std::size_t piece, double par) {
  Grid& grid = sketch.level.grid;
  const PuzzleCell kept = grid.puzzle(sketch.pieces[piece]);
  const std::size_t other = kept.kind == PuzzleCell::Kind::Portal ? piece ^ 1U : piece;
  for (const std::size_t each : {piece, other}) grid.set(sketch.pieces[each], Terrain::Floor);
  const bool is_same = par_of(grid, sketch.level.query) == par;
  for (const std::size_t each : {piece, other}) grid.set_puzzle(sketch.pieces[each], kept);
  return is_same;
}

// Gives the number of idle walls that another demand needs. Clearing one wall can make another
// idle, so only a pass that clears none is the last.
std::int64_t Assessor::clear_idle_walls(Sketch& sketch, double par) {
  const auto set = [&](Cell cell, Terrain terrain) {
    sketch.level.grid.set(cell, terrain);
    brief.confines.imply_ends(sketch.level);
  };
  while (true) {
    std::int64_t idle = 0;
    bool cleared_any = false;
    for (const Cell wall : sketch.added_walls()) {
      set(wall, Terrain::Floor);
      const bool is_same = par_of(sketch.level.grid, sketch.level.query) == par;
      if (is_same && weigh(sketch, par, 0).penalty == 0) {
        cleared_any = true;
      } else {
        if (is_same) ++idle;
        set(wall, Terrain::Wall);
      }
    }
    if (!cleared_any) return idle;
  }
}

std::string shortfall_in_words(const Level& level, const Assessment& found) {
  if (found.par == 0) return "the search found no level that has a route";
  std::string text = "the search found no such level; the nearest had a route ";
  text += each_move_costs_one(resolve(level.grid, level.query))
              ? "of " + counted(static_cast<std::int64_t>(found.par), "move")
              : "that cost " + cost_in_words(found.par);
  if (found.has_rival) text += ", which was not unique";
  if (found.stuck_cells != 0) text += ", and " + counted(found.stuck_cells, "stuck cell");
  const auto add_idle = [&text](std::int64_t count, std::string_view noun) {
    if (count != 0) text += ", and " + counted(count, noun) + " that did not matter";
  };
  add_idle(std::ssize(found.idle_pieces), "puzzle cell");
  add_idle(found.idle_walls.value_or(0), "wall");
  add_idle(found.idle_breaks, "break");
  if (found.has_idle_fire) text += ", and a fire that did not matter";
  return text;
}

}  // namespace waygrid::detail
