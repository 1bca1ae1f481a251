#include "generate/assessor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/analysis/bisection.hpp"
#include "core/analysis/questions.hpp"
#include "core/rules/rule_set.hpp"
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

// Each seed aims at its own par in a range, or nearly all would stop at the easiest one to reach.
Assessor::Assessor(const Recipe& recipe, AskedRules asked, Sketcher& sketcher, Random& random)
    : recipe_(recipe),
      asked_(asked),
      sketcher_(sketcher),
      aim_(recipe.par ? static_cast<double>(*recipe.par)
                      : std::numeric_limits<double>::infinity()) {
  if (recipe.max_par <= recipe.par) return;
  const auto width = std::min<std::int64_t>(*recipe.max_par - *recipe.par, 1 << 30);
  aim_ += random.between(0, static_cast<std::int32_t>(width));
}

Assessment Assessor::assess(Sketch& sketch, std::optional<std::int64_t> last_idle_walls,
                            std::int64_t bearable) {
  double par = par_of(sketch.level);
  if (sketcher_.goal_is_free() && par != aim_) {
    ++searches_;
    sketcher_.aim_goal(sketch, aim_);
    par = par_of(sketch.level);
  }
  if (!recipe_.lean) return weigh(sketch, par, bearable);

  // Idle walls take a search each, so they are counted only when all else is right. Until then the
  // last count stands, or the search would shed that penalty by failing another demand.
  const std::int64_t assumed = last_idle_walls.value_or(std::int64_t{recipe_.rows} * recipe_.cols);
  Assessment found = weigh(sketch, par, std::max(bearable - assumed, std::int64_t{0}));
  found.idle_walls = found.penalty == 0 ? clear_idle_walls(sketch, par) : last_idle_walls;
  found.penalty += found.idle_walls.value_or(assumed);
  return found;
}

std::vector<Cell> Assessor::waypoints_of(const Level& level) {
  ++searches_;
  const std::optional<Route> route = solver_.route(level.grid, level.query);
  return route ? waypoints(level.grid, level.query, *route) : std::vector<Cell>{};
}

double Assessor::par_of(const Grid& grid, const Query& query) {
  ++searches_;
  heed_interrupt(grid.rows());  // The smallest searches would never ask.
  return solver_.cost(grid, query).value_or(0);
}

Assessment Assessor::weigh(Sketch& sketch, double par, std::int64_t bearable) {
  if (par == 0) return {};
  const Level& level = sketch.level;
  Assessment found{.penalty = 0, .par = par};
  if (recipe_.par) {
    const auto step = static_cast<double>(RuleSet(level.query.rules).walk.step_cost);
    const double nearest = std::clamp(par, static_cast<double>(*recipe_.par),
                                      static_cast<double>(recipe_.max_par.value_or(*recipe_.par)));
    const double miss = kPenaltyOfAMove * std::abs(par - nearest) / step;
    found.penalty = static_cast<std::int64_t>(std::ceil(std::min(miss, kMostPenaltyOfAMiss)));
  }
  if (asked_.breaks && found.penalty <= bearable) {
    found.idle_breaks = idle_breaks_of(level, par);
    found.penalty += found.idle_breaks * kPenaltyOfAnIdlePiece;
  }
  if (asked_.fire && !level.query.fires.empty() && found.penalty <= bearable) {
    found.has_idle_fire = outlasts_the_fire(level);
    if (found.has_idle_fire) found.penalty += kPenaltyOfAnIdlePiece;
  }
  if (recipe_.unique && found.penalty <= bearable) {
    ++searches_;
    found.has_rival = !has_unique_route(
        solver_, resolve(level.grid, level.query, Views().seen_in(level.grid, level.query)));
    if (found.has_rival) found.penalty += kPenaltyOfARival;
  }
  if (recipe_.never_stuck && found.penalty <= bearable) {
    ++searches_;
    found.stuck_cells = std::ssize(stuck_cells(solver_, resolve(level.grid, level.query)));
    found.penalty += found.stuck_cells;
  }
  for (std::size_t piece = 0; piece < sketch.pieces.size() && found.penalty <= bearable; ++piece) {
    const bool is_portal = level.grid.puzzle(sketch.pieces[piece]).kind == PuzzleCell::Kind::Portal;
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
  const bool is_same = par_of(sketch.level) == par;
  for (const std::size_t each : {piece, other}) grid.set_puzzle(sketch.pieces[each], kept);
  return is_same;
}

std::int64_t Assessor::idle_breaks_of(const Level& level, double par) {
  Walk walk = RuleSet(level.query.rules).walk;
  const std::int64_t budget = walk.breaks;
  if (budget == 0) return 0;
  Query fewer = level.query;
  return first_to_pass(0, budget, [&](std::int64_t idle) {
    walk.breaks = budget - idle - 1;
    fewer.rules = walk;
    return par_of(level.grid, fewer) != par;
  });
}

bool Assessor::outlasts_the_fire(const Level& level) {
  Query late = level.query;
  late.rules = after_the_fire(resolve(level.grid, level.query));
  return par_of(level.grid, late) != 0;
}

// Gives the number of idle walls that another demand needs. Clearing one wall can make another
// idle, so only a pass that clears none is the last.
std::int64_t Assessor::clear_idle_walls(Sketch& sketch, double par) {
  while (true) {
    std::int64_t idle = 0;
    bool cleared_any = false;
    for (const Cell wall : sketcher_.added_walls(sketch.level)) {
      sketcher_.set(sketch.level, wall, Terrain::Floor);
      if (par_of(sketch.level) == par) {
        if (weigh(sketch, par, 0).penalty == 0) {
          cleared_any = true;
          continue;
        }
        ++idle;
      }
      sketcher_.set(sketch.level, wall, Terrain::Wall);
    }
    if (!cleared_any) return idle;
  }
}

std::string shortfall_in_words(const Assessment& found, bool counts_moves) {
  std::string text = counts_moves
                         ? "a route of " + counted(static_cast<std::int64_t>(found.par), "move")
                         : "a route that cost " + cost_in_words(found.par);
  if (found.has_rival) text += ", which was not unique";
  if (found.stuck_cells != 0) text += ", and " + counted(found.stuck_cells, "stuck cell");
  const auto add_idle = [&text](std::int64_t count, std::string_view noun) {
    if (count != 0) text += fmt::format(", and {} that did not matter", counted(count, noun));
  };
  add_idle(std::ssize(found.idle_pieces), "puzzle cell");
  add_idle(found.idle_walls.value_or(0), "wall");
  add_idle(found.idle_breaks, "break");
  if (found.has_idle_fire) text += ", and a fire that did not matter";
  return text;
}

}  // namespace waygrid::detail
