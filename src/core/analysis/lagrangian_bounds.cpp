#include "core/analysis/lagrangian_bounds.hpp"

#include <numeric>

#include "core/search/states/runner_space.hpp"

namespace waygrid::detail {
namespace {

/// The plain walk, backwards from the goals.
struct WeightedSpace {
  struct State {
    Cell cell;
    std::uint32_t breaks;
    std::uint32_t moves;
  };
  using Cost = std::int64_t;

  const Task& task;
  Weights weights;
  const CellSet* within;
  CellIndex index{task.grid};

  std::uint64_t index_count() const { return index.count(); }
  static bool is_sparse() { return false; }
  std::uint64_t index_of(const State& state) const { return index(state.cell); }
  static std::uint32_t spent(const State& /*state*/) { return 0; }
  static void merge(State& kept, const State& other) {
    if (other.breaks < kept.breaks) kept = other;
  }

  template <class Offer>
  void for_each_start(const Offer& offer) const {
    for_each_winning_cell(task, task.query.goals, [&](Cell cell) { offer({cell, 0, 0}, 0); });
  }

  template <class Offer>
  void for_each_move(const State& to, Cost /*cost*/, const Offer& offer) const {
    const std::uint32_t breaks = to.breaks + (task.planes.is_wall(to.cell) ? 1 : 0);
    const auto cost = static_cast<Cost>(weights.of({breaks, to.moves + 1}));
    for (const Direction way : kDirections) {
      const Cell from = neighbour(to.cell, way);
      if (!task.grid.contains(from) || (within != nullptr && !within->contains(from))) continue;
      if (task.planes.is_open(from) || task.planes.is_wall(from)) {
        offer({from, breaks, to.moves + 1}, cost);
      }
    }
  }
};

}  // namespace

Weights Weights::between(const MovesWithBreaks& fewer, const MovesWithBreaks& more) {
  const auto walls = static_cast<std::uint64_t>(more.breaks - fewer.breaks);
  const auto moves = static_cast<std::uint64_t>(fewer.moves - more.moves);
  return {walls / std::gcd(walls, moves), moves / std::gcd(walls, moves)};
}

Weights Weights::walls_first(const Grid& grid) {
  return {1, static_cast<std::uint64_t>(std::int64_t{grid.rows()} * grid.cols() + 1)};
}

LagrangianBounds::LagrangianBounds(const Task& task, Weights weights, const CellSet* within)
    : weights_(weights), index_(task.grid), rests_(index_.count()) {
  WeightedSpace space{task, weights, within};
  BestFirst<WeightedSpace> search;
  search.begin(space);
  while (const WeightedSpace::State* const state = search.next()) {
    rests_[index_(state->cell)] = {state->breaks, state->moves + 1};
    search.expand(*state);
  }
}

}  // namespace waygrid::detail
