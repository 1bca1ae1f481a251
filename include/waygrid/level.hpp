#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "waygrid/grid.hpp"

namespace waygrid {

/// In each tick the runner steps to a side-by-side cell, and then the fire spreads.
struct Walk {
  std::int64_t breaks = 0;      ///< The most walls that may be broken.
  std::int64_t fire_every = 1;  ///< The fire spreads only on ticks that are multiples of this.
  std::int64_t wait = 0;        ///< Ticks spent standing on the start. They are not moves.
  bool safe_goals = false;      ///< Fire never enters a goal.

  friend bool operator==(const Walk&, const Walk&) = default;
};

/// A move goes straight on until something stops it.
struct Slide {
  bool catch_goals = false;  ///< A goal ends a slide, as rough floor does.

  friend bool operator==(const Slide&, const Slide&) = default;
};

/// As `Slide`, and a block of ice grows on each cell that the runner kicks off from.
struct Skate {
  friend bool operator==(const Skate&, const Skate&) = default;
};

using Rules = std::variant<Walk, Slide, Skate>;

/// A question about a grid: the shortest way from any of the starts to any of the goals.
struct Query {
  std::vector<Cell> starts{};
  std::vector<Cell> goals{};  ///< With none, and no `to_edge`, there is no route.
  bool to_edge = false;       ///< In place of goals: step off the map. For `Walk` only.
  std::vector<Cell> fires{};  ///< For `Walk` only.
  Rules rules{};

  friend bool operator==(const Query&, const Query&) = default;
};

/// What a map file holds.
struct Level {
  Grid grid;
  Query query{};

  friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace waygrid
