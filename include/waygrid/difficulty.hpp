#pragma once

#include <cstdint>
#include <optional>

#include "waygrid/level.hpp"

namespace waygrid {

/// How hard a level is. A state is all that decides how a game can go on: where the runner is, the
/// keys held, and what has broken, burnt or grown. A game ends when it is won or the runner dies.
/// A measure that would take more than a little work is empty.
struct Difficulty {
  /// How many states can be reached alive, the starts and the wins among them.
  std::optional<std::int64_t> states{};
  /// How many of those can no longer be won.
  std::optional<std::int64_t> lost_states{};
  /// The chance of winning at no more than twice the cost of a best route, for a player who picks
  /// evenly among the starts and then among the moves that are allowed, fatal ones included.
  std::optional<double> random_win_chance{};

  friend bool operator==(const Difficulty&, const Difficulty&) = default;
};

/// Throws `Error` for a query that makes no sense.
Difficulty difficulty(const Grid& grid, const Query& query);

}  // namespace waygrid
