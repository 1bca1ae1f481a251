// Searches as learners write them, each with one thing wrong. `mistakes.hpp` says what.
#pragma once

#include "core/world/direction.hpp"
#include "judge/inputs/test_case.hpp"
#include "judge/mistakes/mistakes.hpp"

namespace waygrid::detail {

/// One of the ways in which a flaw can be written.
struct Variant : Flaw {
  int form = 0;      ///< Which direction, borders or number it concerns.
  bool alt = false;  ///< The second of two common ways to write it.
  std::array<Direction, 4> order = kDirections;
  /// Many programs take the cells that burn at the outset for walls. That does no harm by itself,
  /// but it shows once some of those fires are overlooked.
  bool fire_blocks_runner = false;
  bool fire_blocks_fire = false;

  using Flaw::is;
  /// For a flaw that has a form for each direction.
  bool is(Flaw flaw, Direction way) const {
    return is(flaw) && static_cast<std::size_t>(form) == index_of(way);
  }
  bool never_goes(Direction way) const {
    return is("missing-direction", way) ||
           (is("right-and-down-only") && (way == Direction::Up || way == Direction::Left));
  }
};

/// What a breadth-first search finds for each case of a problem whose answer is a walk.
std::vector<Measure> flawed_walks(const Problem& problem, const std::vector<Board>& input,
                                  const Variant& variant);

/// How many states a search with a flaw that wastes work would take up. The count stops growing at
/// about 2^40, and for `tries-every-path` it is an estimate.
std::int64_t wasteful_work(const Problem& problem, const std::vector<Board>& input, Flaw flaw);

/// What a search for least costs finds: on ice, or for the fewest walls.
Measure flawed_cost(const Problem& problem, const Board& board, const Variant& variant);

}  // namespace waygrid::detail
