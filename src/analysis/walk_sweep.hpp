// A walker's search, one move at a time, for every budget at once.
//
// Arriving earlier with no more walls broken is never worse, so a spot is visited again only by a
// route that has broken fewer walls than all before it. That takes one number for each spot,
// however large the budget is.
//
// The fire's times are those of the unbroken map. Fire that came through a hole and caught the
// runner would have traced a shorter safe route through no other walls, so every route that is
// shortest for its budget here is safe in real play, and real play has no others.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/fire_times.hpp"
#include "analysis/flat_map.hpp"
#include "analysis/toll.hpp"

namespace waygrid::detail {

class WalkSweep {
 public:
  /// The routes that reach one spot in the current number of moves.
  struct Visit {
    Spot spot;
    Count breaks;        ///< The fewest walls that one of them has broken.
    Count rival_breaks;  ///< The fewest among the others, or `kNoCount` if none is within budget.

    /// Takes in more routes to the same place.
    void join(Count other_breaks, Count other_rival_breaks);
  };

  /// With `Visits::First`, routes that are not shortest under an endless budget are left out.
  enum class Visits { All, First };

  /// The map and the fire must outlive the sweep. No source may be listed twice.
  WalkSweep(const FlatMap& map, const FireTimes& fire, const std::vector<Spot>& sources,
            std::int64_t budget, Visits visits = Visits::All);

  Count moves() const { return moves_; }
  /// Empty once the sweep is over.
  const std::vector<Visit>& front() const { return front_; }
  void advance();

  /// The routes of the front that win, as one visit.
  std::optional<Visit> wins() const;
  /// Advances until there are some, or the sweep is over.
  std::optional<Visit> advance_to_win();

  /// From now on, drops routes that have too few breaks left to win.
  void drop_hopeless_routes() { walls_to_win_ = least_tolls(map_, kWallsAlone); }
  /// From now on, drops routes that cannot win for `ceiling` or less. `tolls` is `least_tolls`.
  void drop_routes_over(std::uint64_t ceiling, Toll toll, Counts tolls);
  /// Holds the moves to come to a smaller budget.
  void lower_budget(Count budget) { budget_ = budget; }

 private:
  struct Record {
    Count breaks_to_beat = kNoCount;
    std::uint32_t place_in_next = 0;  // Stale, unless the visit there is to this spot.
  };

  void offer(Spot spot, Count breaks, Count rival_breaks);
  void finish_move();

  const FlatMap& map_;
  const FireTimes& fire_;
  Count budget_;
  Visits visits_;
  Count moves_ = 0;
  Count spreads_;
  Counts walls_to_win_;
  std::uint64_t ceiling_ = 0;
  Toll toll_{};
  Counts tolls_to_win_;
  std::vector<Record> records_;
  std::vector<Visit> front_;
  std::vector<Visit> next_;
};

/// The fewest moves from the sources to each spot.
Counts walking_moves(const FlatMap& map, const FireTimes& fire, const std::vector<Spot>& sources,
                     std::int64_t budget);

}  // namespace waygrid::detail
