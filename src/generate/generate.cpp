// A level that meets its demands is found by annealing: make a small change, keep it if the level
// is no further from the demands, and now and then keep it although it is. Blind retries almost
// never reach a high par, but nearly every level is a few changes from a slightly longer one.
//
// Effort is counted in searches, never in seconds, so that a seed means the same everywhere.
#include "generate/generate.hpp"

#include "core/world/each_cell.hpp"
#include "generate/assessor.hpp"
#include "generate/recipe.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail {
namespace {

// The chance of tolerating each further unit of penalty.
constexpr std::int32_t kTolerancePercent = 45;

// It gives up at the first of these. A tiny map has few levels to try, and a large one is slow.
constexpr std::int64_t kMostSearches = 1'200'000;
constexpr std::int64_t kMostSearchesForEachCell = 20'000;
constexpr std::int64_t kMostCellsSearched = 600'000'000;
// It starts afresh after this many steps for each cell without a new best.
constexpr std::int64_t kPatienceForEachCell = 10;
// Of so many lean levels it gives the least bare, if that takes only 1/20 of the searches.
constexpr int kLeanLevelsCompared = 32;
constexpr std::int64_t kShareForLooks = 20;

// The sum of the squares of each cell's distance from the nearest thing that is not plain floor.
std::int64_t bareness_of(const Sketch& sketch) {
  const Grid& grid = sketch.level.grid;
  Query things{.starts = sketch.level.query.starts};
  for (const std::vector<Cell>* cells : {&sketch.level.query.goals, &sketch.pieces}) {
    things.starts.insert(things.starts.end(), cells->begin(), cells->end());
  }
  for_each_cell(grid.rows(), grid.cols(), [&](Cell cell) {
    if (grid.at(cell) != Terrain::Floor) things.starts.push_back(cell);
  });
  const Field away = field(Grid(grid.rows(), grid.cols()), things, FieldKind::Start);
  std::int64_t sum = 0;
  for (const double distance : away.values) sum += static_cast<std::int64_t>(distance * distance);
  return sum;
}

struct Candidate {
  Sketch sketch;
  Assessment found{};
};

struct Annealer {
  const Brief& brief;
  Random& random;
  Assessor assessor{brief};
  bool any_will_do = !brief.confines.promises_route && !demands_anything(brief);

  // The best of a few placings on new terrain, since one may be walled in or beside the exit.
  Candidate first_candidate() {
    const auto rank = [](const Assessment& each) { return std::pair(each.penalty, -each.par); };
    Candidate best{Sketch(brief, random)};
    if (!brief.confines.asks_for_route) return best;
    best.found = assessor.assess(best.sketch);
    for (std::int32_t more = any_will_do ? random.below(4) : 4; more > 0; --more) {
      Candidate other = best;
      other.sketch.scatter_everyone();
      other.found = assessor.assess(other.sketch);
      if (rank(other.found) < rank(best.found)) best = std::move(other);
    }
    return best;
  }

  bool try_change(Candidate& current, const std::vector<Cell>& stops) {
    std::int64_t bearable = current.found.penalty;
    while (random.percent(kTolerancePercent)) ++bearable;
    Candidate changed{current.sketch};
    changed.sketch.mutate(stops, current.found.idle_pieces);
    changed.found = assessor.assess(changed.sketch, current.found.idle_walls, bearable);
    if (changed.found.penalty > bearable) return false;
    current = std::move(changed);
    return true;
  }

  // Gives the first candidate that meets the demands, or else the nearest.
  Candidate anneal(Candidate current, std::int64_t last_search) {
    if (any_will_do || current.found.penalty == 0) return current;
    Candidate best = current;
    std::int64_t penalty_to_beat = current.found.penalty;
    std::int64_t idle_steps = 0;
    std::vector<Cell> stops = assessor.waypoints_of(current.sketch.level);
    while (assessor.searches < last_search && best.found.penalty != 0) {
      if (++idle_steps > kPatienceForEachCell * brief.rows * brief.cols) {
        current = first_candidate();
        penalty_to_beat = current.found.penalty + 1;
      } else if (!try_change(current, stops)) {
        continue;
      }
      stops = assessor.waypoints_of(current.sketch.level);
      if (current.found.penalty < penalty_to_beat) idle_steps = 0;
      penalty_to_beat = std::min(penalty_to_beat, current.found.penalty);
      if (current.found.penalty < best.found.penalty) best = current;
    }
    return best;
  }
};

}  // namespace

Generated generate_for(const Confines* confines, const Recipe& recipe) {
  Random random(recipe.seed);
  const Brief brief(recipe, confines, random);
  Annealer annealer{brief, random};
  Candidate best = annealer.first_candidate();
  if (auto why = brief.why_impossible()) return {.why = *why};

  const std::int64_t cells = std::int64_t{brief.rows} * brief.cols;
  const std::int64_t effort =
      std::min({kMostSearches, kMostSearchesForEachCell * cells, kMostCellsSearched / cells}) /
      (brief.keys + 1);
  best = annealer.anneal(std::move(best), annealer.assessor.searches + effort);
  if (best.found.penalty != 0 && !annealer.any_will_do)
    return {.why = shortfall_in_words(best.sketch.level, best.found)};

  // The few walls of a lean level often huddle in one corner.
  const std::int64_t last_search = effort / kShareForLooks;
  for (int more = kLeanLevelsCompared - 1;
       brief.lean && more > 0 && annealer.assessor.searches < last_search; --more) {
    Candidate other = annealer.anneal(annealer.first_candidate(), last_search);
    if (other.found.penalty == 0 && bareness_of(other.sketch) < bareness_of(best.sketch))
      best = std::move(other);
  }
  std::vector<Cell>& fires = best.sketch.level.query.fires;
  std::sort(fires.begin(), fires.end());  // As a reader would list them.
  return {.level = std::move(best.sketch.level)};
}

}  // namespace waygrid::detail

waygrid::Generated waygrid::generate(const Recipe& recipe) {
  return detail::generate_for(nullptr, recipe);
}
