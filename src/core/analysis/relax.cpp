// A search from every cell at once, backwards, in which each begins at its own value.
#include <cmath>

#include "core/analysis/inquiry.hpp"

namespace waygrid {

using namespace detail;

namespace {

/// The runner's space, with costs in doubles.
struct ValuedSpace : RunnerSpace {
  using Cost = double;
  // The moves call the queue through a pointer, or it would be compiled into each of them.
  using Offer = std::function<void(const Runner&, double)>;

  const Task& task;
  const FieldOutput& values;

  void for_each_start(const Offer& offer) const {
    for_each_cell(task.grid.rows(), task.grid.cols(), [&](Cell cell) {
      const double value = values.doubles()[values.index(cell)];
      const bool can_be_entered = task.planes.is_open(cell) || task.rules.walk.breaks != 0;
      if (!can_be_entered || !(value < FieldOutput::kInfinite)) return;
      for_each_state_on(cell, [&](const Runner& runner) { offer(runner, value); });
    });
  }

  WAYGRID_NOINLINE void for_each_move(const Runner& to, double value, const Offer& offer) {
    for_each_move_going<true>(to, {}, [&](const Runner& from, detail::Cost price) {
      offer(from, value + to_double(price));
    });
  }
};

}  // namespace

void Solver::relax(const Grid& grid, const Query& query, std::span<double> values) {
  Workspace& workspace = *workspace_;
  const InterruptScope scope(workspace.says_stop);
  const Task task = task_to_analyse(workspace, grid, query, false);
  if (!query.fires.empty() || query.limit) {
    throw Error("relax takes no fire and no limit", {}, Error::Kind::Unsupported);
  }
  const FieldOutput out(grid, values);
  workspace.ask(task, kRelaxedValues, [&](Engine engine) {
    if (engine == Engine::Sweeps) return sweeps::relax_values(workspace.sweeps, task, out);
    RunnerSearch& from_goals = workspace.states().search;
    from_goals.begin(task, nullptr, {.sources = Variation::Sources::Goals});
    ValuedSpace space{from_goals.space(), task, out};
    BestFirst<ValuedSpace> search;
    search.begin(space);
    while (const Runner* const runner = search.next()) {
      double& value = values[out.index(runner->cell)];
      if (task.planes.is_open(runner->cell) && space.is_outset(*runner)) {
        value = std::fmin(value, search.cost());
      }
      search.expand(*runner);
    }
    return true;
  });
}

}  // namespace waygrid
