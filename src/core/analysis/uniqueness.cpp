// Whether a best route has a rival. Each state carries how many more walls the next best way to it
// breaks (`Notes::Rivals`), and the rival counts if that is within the budget.
#include "core/analysis/inquiry.hpp"
#include "core/analysis/lagrangian_bounds.hpp"
#include "core/search/tiles/arrivals.hpp"

namespace waygrid::detail {
namespace {

bool has_rival(const Runner& runner, std::int64_t breaks, std::int64_t budget) {
  return runner.note != RunnerSpace::kNoRival && breaks + runner.note <= budget;
}

/// Drops the routes that cannot be as short as the table's last, and ends at the first sure tie.
bool is_unique_among_many_budgets(Solver& solver, const Task& task,
                                  std::span<const MovesWithBreaks> table) {
  const MovesWithBreaks bound{task.rules.walk.breaks, table.back().moves};
  const LagrangianBounds rest(task, table.size() > 1
                                        ? Weights::between(table.end()[-2], table.back())
                                        : Weights::walls_first(task.grid));
  RunnerSearch& search = begin_search(solver, task, {.notes = Variation::Notes::Rivals});
  int winners = 0;
  for (const Runner* runner = search.next();
       runner != nullptr && search.cost().whole <= bound.moves; runner = search.next()) {
    const auto whole = rest.complete(runner->cell, {runner->breaks, search.cost().whole});
    if (!whole || rest.weights().of(*whole) > rest.weights().of(bound)) continue;
    const bool wins = search.space().wins(*runner);
    const bool is_best = wins || (task.query.fires.empty() && whole->moves == bound.moves);
    if (is_best && has_rival(*runner, whole->breaks, bound.breaks)) return false;
    winners += wins ? 1 : 0;
    search.expand(*runner);
  }
  return winners == 1;
}

/// The moves to each stop on the ice that is no further than the nearest goal.
struct MovesToStops final : Arrivals {
  explicit MovesToStops(const Task& task)
      : tiling(task.planes.tiling()), goals(task.grid, task.query.goals), index(task.grid) {}

  bool record(TileId tile, Tile cells, std::int64_t moves) override {
    for_each_cell_of(tiling, tile, cells, [&](Cell cell) {
      moves_plus_one[index(cell)] = static_cast<std::uint32_t>(moves + 1);
      if (goals.contains(cell)) fewest_to_win = std::min(fewest_to_win, moves);
    });
    return moves <= fewest_to_win;
  }
  void forget() override {}  // Only a walk begins again.

  const Tiling tiling;
  const CellSet goals;
  const CellIndex index;
  ZeroedArray<std::uint32_t> moves_plus_one = ZeroedArray<std::uint32_t>(index.count());
  std::int64_t fewest_to_win = kUnlimited;
};

/// Goes back from the goals along the best routes alone.
bool is_unique_on_plain_ice(Solver& solver, const Task& task, const Variation& backwards) {
  MovesToStops stops(task);
  workspace_of(solver).ask(task, field_of(FieldKind::Start), [&](Engine /*engine*/) {
    arrive_from_starts(workspace_of(solver).tiles, task, stops);
    return true;
  });
  RunnerSearch& search = begin_search(solver, task, backwards);
  int winners = 0;
  while (const Runner* const runner = search.next()) {
    const std::uint32_t moves = stops.moves_plus_one[stops.index(runner->cell)];
    if (moves == 0 || moves - 1 + search.cost().whole != stops.fewest_to_win) continue;
    if (has_rival(*runner, 0, 0)) return false;
    winners += search.space().wins(*runner) ? 1 : 0;
    search.expand(*runner);
  }
  return winners == 1;
}

}  // namespace

bool has_unique_route(Solver& solver, const Task& task,
                      std::span<const MovesWithBreaks> moves_by_breaks) {
  Variation variation{.notes = Variation::Notes::Rivals};
  if (!task.rules.walks()) {
    variation.sources =
        Variation::Sources::Goals;  // Forwards, slides that join are not told apart.
    if (suits_tiles(task)) return is_unique_on_plain_ice(solver, task, variation);
  }
  const std::int64_t budget = task.rules.walk.breaks;
  if (budget > 1) variation.breaks = kEndlessBreaks;
  std::optional<Runner> best = begin_search(solver, task, variation).best_win();
  if (best && best->breaks > budget) {
    if (budget > kFewBreaks && !moves_by_breaks.empty() && suits_tiles(task)) {
      return is_unique_among_many_budgets(solver, task, moves_by_breaks);
    }
    variation.breaks = budget;
    best = begin_search(solver, task, variation).best_win();
  }
  return best && !has_rival(*best, best->breaks, budget);
}

}  // namespace waygrid::detail
