// A level that meets its demands is found by annealing: make a small change, keep it if the level
// is no further from the demands, and now and then keep it although it is. Blind retries almost
// never reach a high par, but nearly every level is a few changes from a slightly longer one.
//
// Everything is counted in integers and steps, never in floats or seconds, so that a seed means the
// same everywhere.
#include "generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "analysis/questions.hpp"
#include "generate/draft.hpp"
#include "rules/rule_set.hpp"
#include "text/messages.hpp"
#include "waygrid/check.hpp"
#include "waygrid/solver.hpp"
#include "world/planes.hpp"

namespace waygrid::detail {
namespace {

// What each shortcoming costs. A stuck cell costs 1.
constexpr std::int64_t kCostOfAMove = 4;
constexpr std::int64_t kCostOfARival = 4;
constexpr std::int64_t kCostOfNoRoute = std::int64_t{1} << 40;

// The chance of tolerating each further unit of cost.
constexpr std::int32_t kTolerancePercent = 45;

// The search gives up after this many steps or, on larger maps, this many cells in all its steps.
constexpr std::int64_t kMostSteps = 300'000;
constexpr std::int64_t kMostCellSteps = 150'000'000;
// It starts afresh after this many steps for each cell without a new best.
constexpr std::int64_t kPatienceForEachCell = 10;

bool demands_anything(const Recipe& recipe) {
  return recipe.par || recipe.unique || recipe.never_stuck;
}

void require_sensible_for(const Problem& problem, const Recipe& recipe) {
  if (std::min(recipe.rows, recipe.cols) < problem.limits.least_side) {
    throw Error(fmt::format("{} takes no side under {}", problem.id, problem.limits.least_side));
  }
  if (recipe.fires.value_or(0) > 0 && problem.symbols.fire == '\0') {
    throw Error(fmt::format("{} has no fire", problem.id));
  }
  if (!problem.asks_for_route() && demands_anything(recipe)) {
    throw Error(fmt::format("{} asks for no route, so nothing can be demanded of one", problem.id));
  }
}

void require_sensible(const Recipe& recipe) {
  require_size_within_limits(recipe.rows, recipe.cols);
  if (std::int64_t{recipe.rows} * recipe.cols > Recipe::kMostCells) {
    throw Error(fmt::format("the size is {} x {}; expected at most {} cells", recipe.rows,
                            recipe.cols, Recipe::kMostCells));
  }
  if (recipe.par.value_or(1) < 1) throw Error("par is under 1; expected 1 or more");
  if (recipe.fires.value_or(0) < 0) throw Error("the number of fires is negative");
  if (recipe.wall_percent && recipe.shape != Shape::Scatter) {
    throw Error(fmt::format("wall-percent belongs to scatter, not to {}", name_of(recipe.shape)));
  }
  if (recipe.problem != nullptr) require_sensible_for(*recipe.problem, recipe);
  const Rules& rules = recipe.problem != nullptr ? recipe.problem->rules : recipe.rules;
  if (recipe.never_stuck) require_taken("never-stuck", kSliding, move_of(rules));
}

// Why no level can have the recipe's par, where counting shows it.
std::optional<std::string> why_impossible(const Recipe& recipe, const Rules& rules) {
  if (!recipe.par) return std::nullopt;
  const std::int64_t moves_a_cell = RuleSet(rules).skates() ? 2 : 1;
  if (*recipe.par > moves_a_cell * recipe.rows * recipe.cols) {
    return fmt::format("no shortest route on a {} x {} map is as long as {} moves", recipe.rows,
                       recipe.cols, *recipe.par);
  }
  const std::int64_t direct = recipe.rows + recipe.cols - 2;
  if (recipe.problem != nullptr && recipe.problem->ends == Problem::Ends::Corners &&
      (*recipe.par < direct || (*recipe.par - direct) % 2 != 0)) {
    return fmt::format("a route between the corners of a {} x {} map has {}, {}, {}... moves",
                       recipe.rows, recipe.cols, direct, direct + 2, direct + 4);
  }
  return std::nullopt;
}

void require_own_rules(const Problem& problem, const Query& own, const Query& asked,
                       const Settings& settings) {
  const bool takes_breaks = problem.size_line == Problem::SizeLine::RowsColsBreaks;
  if (takes_breaks && settings.given("breaks") == 0) {
    throw Error(fmt::format("{} takes 1 break or more", problem.id));
  }
  const auto differs = [&](const Setting& setting) {
    return setting.type() != Setting::Type::Cells && !(takes_breaks && setting.name == "breaks") &&
           setting.member.get(asked) != setting.member.get(own);
  };
  if (asked.to_edge != own.to_edge || std::any_of(kSettings.begin(), kSettings.end(), differs)) {
    throw Error(fmt::format("{} has its own rules; leave out --as to set others", problem.id));
  }
}

class Annealer {
 public:
  explicit Annealer(const Recipe& recipe)
      : recipe_(recipe),
        cells_(std::int64_t{recipe.rows} * recipe.cols),
        random_(recipe.seed),
        drafter_(recipe, random_) {}

  Generated run() {
    Candidate current = first_candidate();
    if (auto why = why_impossible(recipe_, current.level.query.rules)) return {.why = *why};
    if (recipe_.problem != nullptr && !demands_anything(recipe_)) return finish(current);

    Candidate best = current;
    std::int64_t cost_to_beat = current.cost;
    std::int64_t idle_steps = 0;
    std::vector<Cell> stops = stops_of(current);
    for (std::int64_t steps = std::min(kMostSteps, kMostCellSteps / cells_);
         steps > 0 && best.cost != 0; --steps) {
      if (++idle_steps > kPatienceForEachCell * cells_) {
        current = first_candidate();
        cost_to_beat = current.cost + 1;
      } else if (!try_change(current, stops)) {
        continue;
      }
      stops = stops_of(current);
      if (current.cost < cost_to_beat) idle_steps = 0;
      cost_to_beat = std::min(cost_to_beat, current.cost);
      if (current.cost < best.cost) best = current;
    }
    return best.cost == 0 ? finish(best) : Generated{.why = shortfall_of(best)};
  }

 private:
  struct Candidate {
    Level level;
    std::int64_t moves = 0;  // 0 with no route.
    std::int64_t cost = 0;
  };

  // The best of a few placings on new terrain, since one may be walled in or beside the exit.
  Candidate first_candidate() {
    const bool any_will_do = recipe_.problem != nullptr && !demands_anything(recipe_);
    Candidate best{drafter_.fresh()};
    if (recipe_.problem != nullptr && !recipe_.problem->asks_for_route()) return best;
    assess(best, kCostOfNoRoute);
    for (std::int32_t more = any_will_do ? random_.below(4) : 4; more > 0; --more) {
      Candidate other = best;
      drafter_.scatter_everyone(other.level);
      assess(other, kCostOfNoRoute);
      if (std::pair(other.cost, -other.moves) < std::pair(best.cost, -best.moves)) {
        best = std::move(other);
      }
    }
    return best;
  }

  bool try_change(Candidate& current, const std::vector<Cell>& stops) {
    std::int64_t bearable = current.cost;
    while (random_.percent(kTolerancePercent)) ++bearable;
    Candidate changed = current;
    drafter_.mutate(changed.level, stops);
    assess(changed, bearable);
    if (changed.cost > bearable) return false;
    current = std::move(changed);
    return true;
  }

  // Stops counting once the cost is more than `bearable`.
  void assess(Candidate& candidate, std::int64_t bearable) {
    const Grid& grid = candidate.level.grid;
    const Query& query = candidate.level.query;
    candidate.moves = solver_.moves(grid, query).value_or(0);
    if (drafter_.goal_is_free() && candidate.moves != recipe_.par) {
      drafter_.aim_goal(candidate.level, recipe_.par.value_or(2 * cells_));
      candidate.moves = solver_.moves(grid, query).value_or(0);
    }
    std::int64_t& cost = candidate.cost = kCostOfNoRoute;
    if (candidate.moves == 0) return;
    cost = kCostOfAMove * std::abs(candidate.moves - recipe_.par.value_or(candidate.moves));
    if (recipe_.unique && cost <= bearable && !has_unique_route(resolve(grid, query)))
      cost += kCostOfARival;
    if (recipe_.never_stuck && cost <= bearable) {
      cost += static_cast<std::int64_t>(stuck_cells(resolve(grid, query)).size());
    }
  }

  std::vector<Cell> stops_of(const Candidate& candidate) {
    const Level& level = candidate.level;
    const std::optional<Route> route = solver_.route(level.grid, level.query);
    return route ? waypoints(level.grid, level.query, *route) : std::vector<Cell>{};
  }

  static Generated finish(Candidate& candidate) {
    std::vector<Cell>& fires = candidate.level.query.fires;
    std::sort(fires.begin(), fires.end());  // As a reader would list them.
    return {.level = std::move(candidate.level)};
  }

  std::string shortfall_of(const Candidate& best) const {
    if (best.moves == 0) return "the search found no level that has a route";
    std::string text =
        "the search found no such level; the nearest had a route of " + counted(best.moves, "move");
    if (recipe_.unique && !has_unique_route(resolve(best.level.grid, best.level.query))) {
      text += ", which was not unique";
    }
    if (!recipe_.never_stuck) return text;
    const std::size_t stuck = stuck_cells(resolve(best.level.grid, best.level.query)).size();
    if (stuck != 0) text += ", and " + counted(static_cast<std::int64_t>(stuck), "stuck cell");
    return text;
  }

  const Recipe& recipe_;
  std::int64_t cells_;
  Random random_;
  Drafter drafter_;
  Solver solver_;
};

}  // namespace

void take_rules(Recipe& recipe, const Settings& settings) {
  const Problem* problem = recipe.problem;
  Query query;
  if (problem != nullptr) {
    query.rules = problem->rules;
    query.to_edge = problem->ends == Problem::Ends::SymbolToEdge;
  }
  const Query own = query;
  settings.apply_to(query);
  if (problem != nullptr) require_own_rules(*problem, own, query, settings);
  recipe.rules = query.rules;
  recipe.to_edge = query.to_edge;
}

Generated generate(const Recipe& recipe) {
  require_sensible(recipe);
  return Annealer(recipe).run();
}

}  // namespace waygrid::detail
