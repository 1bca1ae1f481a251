#include "core/analysis/fields.hpp"
#include "core/analysis/inquiry.hpp"
#include "core/search/direct/short_range.hpp"
#include "core/search/tiles/arrivals.hpp"
#include "core/text/words.hpp"

namespace waygrid::detail {
namespace {

/// Refuses the fields whose value for a cell would depend on more than the cell.
void require_field(const Task& task, FieldKind kind) {
  const auto refuse_if = [kind](bool holds, std::string_view what, std::string_view why) {
    if (!holds) return;
    throw Error(fill_in("there is no {} field {}: {}", traits_of(kind).name, what, why), {},
                Error::Kind::Unsupported);
  };
  const PuzzleLayer& puzzle = task.planes.puzzle();
  const bool leads_to_goals = kind == FieldKind::Goal || kind == FieldKind::Next;
  refuse_if(leads_to_goals && !task.query.fires.empty(), "with fire",
            "the way from a cell depends on the time");
  if (kind == FieldKind::Next) {
    constexpr std::string_view kWhy = "the best move from a cell depends on the way to it";
    refuse_if(task.rules.walk.breaks != 0, "with breaks", kWhy);
    refuse_if(task.rules.walk.turn_cost != 0, "with turn-cost", kWhy);
    refuse_if(puzzle.keys() != 0, "with keys", kWhy);
    refuse_if(task.rules.skates(), "under skate", kWhy);
  }
  refuse_if(kind == FieldKind::Region && puzzle.doors() != 0, "with doors",
            "what can be reached depends on the keys");
  if (leads_to_goals && task.query.partial && task.has_goal()) {
    GoalRings goals;
    goals.assign(task);
    refuse_if(!can_enter_any(task, goals.cells()), "with no goal that can be entered",
              "to come near to one, use within");
  }
  refuse_if(kind == FieldKind::Latest && task.query.limit, "with a limit",
            "the cheapest way is not always the safest");
}

/// Gives each cell the value of the first arrival there.
struct FirstArrivals final : Arrivals {
  FirstArrivals(const Planes& map, FieldKind of, const FireTimes& times, const FieldOutput& to)
      : planes(map), kind(of), fire(times), out(to) {}

  bool record(TileId tile, Tile cells, std::int64_t moves) override {
    if (kind == FieldKind::Goal) cells &= planes.open()[tile];  // Nobody starts in a wall.
    for_each_cell_of(planes.tiling(), tile, cells, [&](Cell cell) {
      if (out.has(cell)) return;
      out.set(cell,
              kind == FieldKind::Margin ? fire.margin(cell, {moves}) : static_cast<double>(moves));
    });
    return true;
  }
  void forget() override { out.clear(); }

  const Planes& planes;
  const FieldKind kind;
  const FireTimes& fire;
  const FieldOutput out;
};

void write_by_arrivals(Workspace& workspace, const Task& task, FieldKind kind,
                       const FieldOutput& out) {
  FireTimes& fire = workspace.states().fire;
  if (kind == FieldKind::Margin) fire.spread(task, std::nullopt);
  FirstArrivals arrivals(task.planes, kind, fire, out);
  (kind == FieldKind::Goal ? arrive_from_goals : arrive_from_starts)(workspace.tiles, task,
                                                                     arrivals);
}

double value_of(const Runner& runner, Cost cost, FieldKind kind, const FireTimes& fire) {
  if (kind == FieldKind::Margin) return fire.margin(runner.cell, cost);
  if (kind == FieldKind::Owner) return runner.note;
  if (kind == FieldKind::Next)
    return cost == Cost{} ? FieldOutput::kNone : keypad_digit_of(runner.way);
  if (kind != FieldKind::Latest) return to_double(cost);
  if (cost.whole < -RunnerSpace::kNoDeadline / 2) return FieldOutput::kInfinite;
  const Cost latest{-floor_of(cost) - 1};  // The last whole tick before the deadline.
  require_exact_as_double(latest);
  return static_cast<double>(latest.whole);
}

// In one search, a route that breaks less would hide a lower start's route of the same cost.
void write_owners_one_by_one(StatesWorkspace& states, const Task& task, const FieldOutput& out) {
  std::vector<Cost> least(out.index({task.grid.rows(), 0}));
  std::vector<std::pair<Cell, Cost>> nearer;
  const auto visit = [&](const Runner& runner, Cost cost) {
    const Cell cell = runner.cell;
    if (!out.has(cell) || cost < least[out.index(cell)]) nearer.emplace_back(cell, cost);
  };
  for (std::size_t start = 0; start < task.query.starts.size(); ++start) {
    visit_reachable(states.search, task, &states.fire, {.only_start = start}, visit,
                    [&] { nearer.clear(); });
    for (; !nearer.empty(); nearer.pop_back()) {  // A cell's cheapest visit is written last.
      least[out.index(nearer.back().first)] = nearer.back().second;
      out.set(nearer.back().first, static_cast<double>(start));
    }
  }
}

/// Each cell gets the value of its first state or, from the goals, of the one that a runner who
/// started there would be in.
void write_by_states(StatesWorkspace& states, const Task& task, FieldKind kind,
                     const FieldOutput& out) {
  if (kind == FieldKind::Region) return write_regions(task, out);
  states.fire.spread(task, traits_of(kind).is_about_fire ? std::nullopt : task.query.limit);
  if (kind == FieldKind::Fire) {
    return for_each_cell(task.grid.rows(), task.grid.cols(), [&](Cell cell) {
      heed_interrupt_at(out.index(cell));
      out.set(cell, states.fire.tick(cell));
    });
  }
  if (kind == FieldKind::Owner && task.rules.walk.breaks != 0) {
    return write_owners_one_by_one(states, task, out);
  }
  const bool is_backwards = traits_of(kind).needs == FieldTraits::Needs::Goal;
  Variation variation;
  if (is_backwards) variation.sources = Variation::Sources::Goals;
  if (kind == FieldKind::Latest) variation.measure = Variation::Measure::Deadline;
  if (kind == FieldKind::Owner) variation.notes = Variation::Notes::InOrder;
  RunnerSearch& search = states.search;
  const auto visit = [&](const Runner& runner, Cost cost) {
    out.prefetch(search.upcoming().cell);
    if (out.has(runner.cell)) return;
    if (!is_backwards || (task.planes.is_open(runner.cell) && search.space().is_outset(runner))) {
      out.set(runner.cell, value_of(runner, cost, kind, states.fire));
    }
  };
  visit_reachable(search, task, &states.fire, variation, visit, [&out] { out.clear(); });
}

Task resolve_for_field(Workspace& workspace, const Grid& grid, const Query& query, FieldKind kind) {
  const bool needs_start = traits_of(kind).needs == FieldTraits::Needs::Start;
  const Task task = task_to_analyse(workspace, grid, query, needs_start);
  require_field(task, kind);
  return task;
}

void write_field(Workspace& workspace, const Grid& grid, const Query& query, FieldKind kind,
                 const FieldOutput& out) {
  const InterruptScope scope(workspace.says_stop);
  const Task task = resolve_for_field(workspace, grid, query, kind);
  workspace.ask(task, field_of(kind), [&](Engine engine) {
    if (engine == Engine::BreadthFirst) {
      const auto& sources = kind == FieldKind::Start ? task.query.starts : task.query.goals;
      return workspace.breadth_first.field(task.planes, sources, out.integers());
    }
    if (engine == Engine::Sweeps) return sweeps::write_field(workspace.sweeps, task, kind, out);
    if (engine == Engine::Runs) {
      workspace.runs.write_regions(task, out);
      return true;
    }
    out.clear();
    engine == Engine::Arrivals ? write_by_arrivals(workspace, task, kind, out)
                               : write_by_states(workspace.states(), task, kind, out);
    return true;
  });
}

void list_by_states(Workspace& workspace, const Task& task, std::vector<Reached>& out) {
  StatesWorkspace& states = workspace.states();
  CellSet& listed = workspace.request.targets;
  const auto forget = [&] {
    out.clear();
    listed.assign(task.grid, {});
  };
  forget();
  states.fire.spread(task, task.query.limit);
  const auto visit = [&](const Runner& runner, Cost cost) {
    if (!listed.insert(runner.cell)) return;
    out.push_back({runner.cell, to_double(cost), cost == Cost{} ? '\0' : letter_of(runner.way)});
  };
  visit_reachable(states.search, task, &states.fire, {}, visit, forget);
  for (auto first = out.begin(); first != out.end();) {
    const auto last = std::find_if(first, out.end(),
                                   [&](const Reached& each) { return each.cost != first->cost; });
    heed_interrupt(last - first);
    std::sort(first, last,
              [](const Reached& left, const Reached& right) { return left.cell < right.cell; });
    first = last;
  }
}

}  // namespace

FieldKind find_field_kind(std::string_view name) {
  const std::string word = lower_case(name);
  std::vector<std::string_view> names;
  for (const FieldTraits& kind : kFieldTraits) {
    if (kind.name == word) return static_cast<FieldKind>(names.size());
    names.push_back(kind.name);
  }
  throw Error(fill_in("found {}; expected {}", in_quotes(name), listed(names, "or")));
}

}  // namespace waygrid::detail

namespace waygrid {

using namespace detail;

void Solver::field(const Grid& grid, const Query& query, FieldKind kind,
                   std::span<std::int32_t> out) {
  write_field(*workspace_, grid, query, kind, {grid, out});
}

void Solver::field(const Grid& grid, const Query& query, FieldKind kind, std::span<double> out) {
  write_field(*workspace_, grid, query, kind, {grid, out});
}

void Solver::reachable(const Grid& grid, const Query& query, std::vector<Reached>& out) {
  const InterruptScope scope(workspace_->says_stop);
  const Task task = task_to_analyse(*workspace_, grid, query);
  workspace_->ask(task, kReachableCells, [&](Engine engine) {
    if (engine == Engine::Direct) return list_short_range(task, out);
    if (engine == Engine::Sweeps) return sweeps::list_reachable(workspace_->sweeps, task, out);
    list_by_states(*workspace_, task, out);
    return true;
  });
}

Field field(const Grid& grid, const Query& query, FieldKind kind) {
  Solver solver;
  resolve_for_field(workspace_of(solver), grid, query, kind);  // Before so much is allocated.
  Field table{grid.rows(), grid.cols()};
  table.values.resize(static_cast<std::size_t>(std::int64_t{grid.rows()} * grid.cols()));
  solver.field(grid, query, kind, table.values);
  return table;
}

}  // namespace waygrid
