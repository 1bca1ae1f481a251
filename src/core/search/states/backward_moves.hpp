// The moves that lead to a state, for a search from the goals. What a move does is written once,
// forwards, in movement.hpp. These guess where a move came from, and try it with that.
#pragma once

#include <set>
#include <utility>

#include "core/search/shared/movement.hpp"

namespace waygrid::detail {

struct BackwardMoves {
  const Task& task;
  const Movement& movement;
  std::uint32_t budget;
  std::size_t headings;  ///< Where turns cost, each direction and none. Otherwise 1.
  const std::set<std::uint32_t>& key_sets;  ///< No others are tried.
  std::vector<Runner>& forks;

  template <class Visit>
  void for_each_heading(Runner runner, const Visit& visit) const {
    for (std::size_t at = 0; at < headings; ++at) {
      runner.way = at + 1 < headings ? kAllDirections[at] : kNoDirection;
      visit(runner);
    }
  }

  /// The states one cell back from `to`: with its keys and, if it is on a key, without that one.
  template <bool Plain, class Visit>
  void for_each_guess(const Runner& to, Direction way, const Visit& visit) const {
    Runner from = to;
    from.cell = neighbour(Plain ? to.cell : movement.through(to.cell), opposite(way));
    if (task.query.to_edge && !task.grid.contains(from.cell)) return;
    if (!task.planes.is_open(from.cell) && !(budget > 0 && task.planes.is_wall(from.cell))) return;
    if (Plain) return visit(from);
    for (const std::uint32_t key = movement.key_at(to.cell);; from.keys &= ~key) {
      if ((movement.key_at(from.cell) & ~from.keys) == 0) visit(from);
      if ((from.keys & key) == 0 || key_sets.count(from.keys & ~key) == 0) return;
    }
  }

  /// Without headings, a state's `way` is that of the move which leaves it.
  template <bool Plain, class Go>
  void step(const Runner& to, Direction way, const Go& go) const {
    if (!Plain && headings != 1 && way != to.way) return;
    const auto try_from = [&](Runner from) {
      Runner moved = from;
      const std::optional<Cost> price = movement.step<Plain>(moved, way);
      from.breaks = moved.breaks;
      if (Plain || headings == 1) from.way = way;
      // One can be in a wall only with a break to spare for it.
      if (price && (from.breaks < budget || task.planes.is_open(from.cell))) go(from, *price);
    };
    for_each_guess<Plain>(to, way, [&](const Runner& from) {
      Plain ? try_from(from) : for_each_heading(from, try_from);
    });
  }

  template <bool Plain, class Go>
  void slide(const Runner& to, Direction way, const Go& go) const {
    if (!task.planes.is_open(to.cell)) return;
    Glide expected = movement.brakes(to.cell) ? Glide::Brakes : Glide::GoesOn;
    if (Runner on = to;
        expected == Glide::GoesOn && movement.glide<Plain>(on, way) != Glide::IsBlocked)
      return;
    // Going back over a key, the way forks.
    for (std::optional<Runner> passing = to; passing; expected = Glide::GoesOn) {
      for_each_guess<Plain>(*std::exchange(passing, std::nullopt), way, [&](Runner from) {
        if (Runner moved = from; movement.glide<Plain>(moved, way) != expected) return;
        from.way = way;
        go(from, {1});
        if (!Plain && passing) forks.push_back(*passing);
        passing = from;
      });
      if (Plain || passing || forks.empty()) continue;
      passing = forks.back();
      forks.pop_back();
    }
  }
};

}  // namespace waygrid::detail
