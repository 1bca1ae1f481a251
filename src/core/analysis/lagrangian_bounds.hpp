// Bounds on what is left of a walk, by which a search drops the routes that cannot matter.
//
// Weigh a route's moves and its broken walls into one sum. A route of at most M moves and B breaks
// weighs no more than M moves and B walls do, whatever the weights are (Lagrangian relaxation). So
// a search may drop every route that is bound to weigh more. If a wall weighs as much as the moves
// that one more break would save, little but the best routes is left.
#pragma once

#include <numeric>

#include "core/search/states/runner_space.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail {

struct Weights {
  std::uint64_t per_move;
  std::uint64_t per_wall;

  /// Those under which two routes weigh the same.
  static Weights between(const MovesWithBreaks& fewer, const MovesWithBreaks& more) {
    const auto walls = static_cast<std::uint64_t>(more.breaks - fewer.breaks);
    const auto moves = static_cast<std::uint64_t>(fewer.moves - more.moves);
    return {walls / std::gcd(walls, moves), moves / std::gcd(walls, moves)};
  }

  /// Those under which one wall outweighs any number of moves.
  static Weights walls_first(const Grid& grid) {
    return {1, static_cast<std::uint64_t>(std::int64_t{grid.rows()} * grid.cols() + 1)};
  }

  std::uint64_t of(const MovesWithBreaks& route) const {
    return static_cast<std::uint64_t>(route.moves) * per_move +
           static_cast<std::uint64_t>(route.breaks) * per_wall;
  }

  friend bool operator==(const Weights&, const Weights&) = default;
};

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

/// The lightest way to win from each cell if there were no fire, and of those the one that breaks
/// least. It knows only the plain walk, so it is for a task that `suits_tiles`.
class LagrangianBounds {
 public:
  /// No way goes through a cell that is not `within`, if that is given.
  LagrangianBounds(const Task& task, Weights weights, const CellSet* within = nullptr)
      : weights_(weights), index_(task.grid), rests_(index_.count()) {
    WeightedSpace space{task, weights, within};
    BestFirst<WeightedSpace> search;
    search.begin(space);
    while (const WeightedSpace::State* const state = search.next()) {
      rests_[index_(state->cell)] = {state->breaks, state->moves + 1};
      search.expand(*state);
    }
  }

  const Weights& weights() const { return weights_; }

  /// A route that has come to `cell`, and goes on in that way. Empty if there is none.
  std::optional<MovesWithBreaks> complete(Cell cell, MovesWithBreaks so_far) const {
    const Rest rest = rests_[index_(cell)];
    if (rest.moves_plus_one == 0) return std::nullopt;
    return MovesWithBreaks{so_far.breaks + rest.breaks, so_far.moves + rest.moves_plus_one - 1};
  }

 private:
  struct Rest {
    std::uint32_t breaks;
    std::uint32_t moves_plus_one;
  };

  Weights weights_;
  CellIndex index_;
  ZeroedArray<Rest> rests_;
};

}  // namespace waygrid::detail
