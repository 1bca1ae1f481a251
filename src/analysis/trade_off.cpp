#include "analysis/trade_off.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "analysis/toll.hpp"
#include "analysis/walk_sweep.hpp"

namespace waygrid::detail {
namespace {

// For fewer budgets than this, one sweep is quicker.
constexpr Count kManyBudgets = 4;

constexpr Toll kFirstToll{1, 1};

// A stretch reaches at least this many walls' toll past the least that is left to find.
constexpr std::uint64_t kSlackInWalls = 2;

class Staircase {
 public:
  Staircase(const FlatMap& map, const FireTimes& fire, const std::vector<Spot>& starts,
            Count fewest, Count most)
      : map_(map), fire_(fire), starts_(starts), fewest_(fewest), budget_(most) {}

  bool is_complete() const { return !steps_.empty() && steps_.back().breaks == fewest_; }
  Count budgets_left() const { return is_complete() ? 0 : budget_ - fewest_ + 1; }

  void descend_stretch(Toll toll) {
    // Cells that burn before anyone can come would make the tolls too low to be of use.
    if (reach_.empty()) reach_ = walking_moves(map_, fire_, starts_, FlatMap::kMostCells);
    Counts tolls = least_tolls(map_, toll, reach_);
    Count least = kNoCount;
    for (const Spot start : starts_) least = std::min(least, tolls[start]);
    const std::uint64_t ceiling =
        std::max<std::uint64_t>(least, toll.of(least_moves_, budget_)) + toll.of(0, kSlackInWalls);

    WalkSweep sweep(map_, fire_, starts_, budget_);
    sweep.drop_routes_over(ceiling, toll, std::move(tolls));
    while (goes_on(sweep) && toll.of(sweep.moves(), budget_) <= ceiling) take_move(sweep);
  }

  void descend_rest() {
    WalkSweep sweep(map_, fire_, starts_, budget_);
    if (budget_ > 0) sweep.drop_hopeless_routes();
    while (goes_on(sweep)) take_move(sweep);
  }

  std::vector<MovesWithBreaks> table() const { return {steps_.rbegin(), steps_.rend()}; }

 private:
  bool goes_on(const WalkSweep& sweep) const { return !is_complete() && !sweep.front().empty(); }

  void take_move(WalkSweep& sweep) {
    least_moves_ = std::max(least_moves_, sweep.moves() + 1);
    if (const std::optional<WalkSweep::Visit> wins = sweep.wins()) {
      steps_.push_back({wins->breaks, sweep.moves() + map_.moves_to_finish()});
      if (is_complete()) return;
      budget_ = wins->breaks - 1;  // A longer route is of interest only if it breaks fewer.
      sweep.lower_budget(budget_);
    }
    sweep.advance();
  }

  const FlatMap& map_;
  const FireTimes& fire_;
  const std::vector<Spot>& starts_;
  Counts reach_;
  Count fewest_;
  Count budget_;           // For the steps still to be found,
  Count least_moves_ = 0;  // none of which comes to a winning spot sooner than this.
  std::vector<MovesWithBreaks> steps_;
};

}  // namespace

std::vector<MovesWithBreaks> trade_off(const FlatMap& map, const FireTimes& fire,
                                       const std::vector<Spot>& starts, Count fewest, Count most) {
  Staircase stairs(map, fire, starts, fewest, most);
  for (Toll toll = kFirstToll; stairs.budgets_left() >= kManyBudgets && toll.per_wall < map.size();
       toll.per_wall *= 2) {
    stairs.descend_stretch(toll);
  }
  if (!stairs.is_complete()) stairs.descend_rest();
  return stairs.table();
}

}  // namespace waygrid::detail
