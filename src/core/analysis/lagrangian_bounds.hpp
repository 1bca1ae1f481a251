// Bounds on what is left of a walk, by which a search drops the routes that cannot matter.
//
// Weigh a route's moves and its broken walls into one sum. A route of at most M moves and B breaks
// weighs no more than M moves and B walls do, whatever the weights are (Lagrangian relaxation). So
// a search may drop every route that is bound to weigh more. If a wall weighs as much as the moves
// that one more break would save, little but the best routes is left.
#pragma once

#include "core/rules/rule_set.hpp"
#include "core/search/shared/cell_set.hpp"
#include "core/search/shared/state_table.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail {

struct Weights {
  std::uint64_t per_move;
  std::uint64_t per_wall;

  /// Those under which two routes weigh the same.
  static Weights between(const MovesWithBreaks& fewer, const MovesWithBreaks& more);
  /// Those under which one wall outweighs any number of moves.
  static Weights walls_first(const Grid& grid);

  std::uint64_t of(const MovesWithBreaks& route) const {
    return static_cast<std::uint64_t>(route.moves) * per_move +
           static_cast<std::uint64_t>(route.breaks) * per_wall;
  }

  friend bool operator==(const Weights&, const Weights&) = default;
};

/// The lightest way to win from each cell if there were no fire, and of those the one that breaks
/// least. It knows only the plain walk, so it is for a task that `suits_tiles`.
class LagrangianBounds {
 public:
  /// No way goes through a cell that is not `within`, if that is given.
  LagrangianBounds(const Task& task, Weights weights, const CellSet* within = nullptr);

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
