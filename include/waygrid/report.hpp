#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid {

/// A best route when so many walls may be broken.
struct MovesWithBreaks {
  std::int64_t breaks = 0;
  std::int64_t moves = 0;
  double cost = static_cast<double>(moves);

  friend bool operator==(const MovesWithBreaks&, const MovesWithBreaks&) = default;
};

/// A level designer's questions, answered. A member whose question does not apply is empty.
struct Report {
  std::optional<Route> route{};
  /// With a route: whether there is just one best pair of start and route.
  std::optional<bool> unique{};

  /// With no route: the reason, in words.
  std::string why{};
  /// With no route to goal cells: the reachable cell that is the fewest rows plus columns from one.
  /// Ties go by cost, then row, then column.
  std::optional<Cell> nearest{};

  /// Where walls may be broken: the smallest budget that wins, whatever `breaks` is.
  std::optional<std::int64_t> fewest_breaks{};
  /// There too: that budget, and each larger one up to `breaks` that lowers the cost.
  std::vector<MovesWithBreaks> moves_by_breaks{};

  /// With fire: the largest `wait` that wins. Empty if none does, or if every one does.
  std::optional<std::int64_t> latest_start{};
  /// With fire: whether every `wait` wins.
  bool any_wait_wins = false;

  /// Under `Slide`: the cells where one can stand, before any goal, and no longer win; row by row.
  std::vector<Cell> stuck{};
  /// Under `Slide`: how many cells can be passed over or stopped on. Play does not end at goals.
  std::optional<std::int64_t> touched{};
};

/// Throws `Error` for a query that makes no sense.
Report report(const Grid& grid, const Query& query);

/// The floor cells, starts and goals aside, that would leave no route if one were made bedrock.
struct Chokepoints {
  struct OfStart {
    Cell start{};
    std::optional<double> cost{};  ///< Of a best route from that start.
    std::vector<Cell> cells{};     ///< Those that would cut that start off.
  };

  std::vector<Cell> cells{};        ///< Row by row; empty with no route.
  std::vector<OfStart> by_start{};  ///< In the query's order, if there are several.
};

/// Throws `Error` for a query that makes no sense, and under `Skate`.
Chokepoints chokepoints(const Grid& grid, const Query& query);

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
