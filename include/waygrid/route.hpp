#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "waygrid/grid.hpp"

namespace waygrid {

struct Level;

/// A way from a start to a goal.
class Route {
 public:
  Route(Cell start, Cell end, std::string letters, std::vector<Cell> broken, double cost,
        bool solved = true)
      : start_(start),
        end_(end),
        letters_(std::move(letters)),
        broken_(std::move(broken)),
        cost_(cost),
        solved_(solved) {}

  /// False for the route of a `partial` query that only comes as near to a goal as it can.
  bool solved() const { return solved_; }
  /// The double that is nearest to the exact cost.
  double cost() const { return cost_; }
  std::int64_t moves() const { return static_cast<std::int64_t>(letters_.size()); }
  /// One of `U`, `D`, `L` and `R` for each move, or for a diagonal one its digit on a keypad:
  /// `7` up-left, `9` up-right, `1` down-left, `3` down-right.
  const std::string& letters() const { return letters_; }
  Cell start() const { return start_; }
  /// The goal reached or, for a route to the edge, its last cell on the map.
  Cell end() const { return end_; }
  /// The walls that it breaks, in order.
  const std::vector<Cell>& broken() const { return broken_; }

  /// What a solver's route keeps, so that no later edit of the grid changes its `waypoints`.
  struct Kept {
    std::vector<Cell> legs{};  ///< The two ends of each straight leg; none if the letters say all.
    std::shared_ptr<const Level> level{};  ///< In place of those, where a copy is quicker to make.
  };
  /// A route that was made by hand has none.
  const std::optional<Kept>& kept() const { return kept_; }
  void keep(Kept kept) { kept_ = std::move(kept); }

  /// What they keep does not count.
  friend bool operator==(const Route& left, const Route& right) {
    return left.start_ == right.start_ && left.end_ == right.end_ &&
           left.letters_ == right.letters_ && left.broken_ == right.broken_ &&
           left.cost_ == right.cost_ && left.solved_ == right.solved_;
  }

 private:
  Cell start_;
  Cell end_;
  std::string letters_;
  std::vector<Cell> broken_;
  double cost_;
  bool solved_;
  std::optional<Kept> kept_;
};

}  // namespace waygrid
