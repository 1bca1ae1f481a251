// The rules as a space of states. What a move does is written once, forwards, in `step` and
// `glide`. A search from the goals guesses where a move came from, and tries it with those.
//
// A skater who slides away and back stops beside the block that the first kick grew. So skating is
// sliding on the original map, plus a step to a neighbour for two moves, and the shortest routes of
// the two match one for one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "rules/rule_set.hpp"
#include "search/states/best_first.hpp"
#include "search/states/cell_set.hpp"
#include "search/states/fire_times.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {

struct Runner {
  Cell cell;  ///< Just outside the map, after a step off it.
  std::uint32_t breaks = 0;
  /// The caller's own, copied from each state to the next. A start has its place in the query. Of
  /// two ways that are as good, the one with the lower note is kept.
  std::uint32_t note = 0;
  Direction way{};  ///< Of the move that led here.
};

/// How a search differs from the plain one, from the starts under the task's own rules.
struct Variation {
  /// From the goals, to each state's cost of winning. There must be no fire.
  bool backwards = false;
  /// In place of the task's budget.
  std::optional<std::int64_t> breaks{};
  /// A move costs the walls that it breaks. The budget should be `kEndless`, with no fire.
  bool counts_walls = false;
  /// A state's `note` is then how many more walls are broken by the next best way there at the same
  /// cost, or `kNoRival`.
  bool counts_rivals = false;
};

/// The goals or, where the goal is the edge, the cells just outside the map.
std::vector<Cell> winning_cells(const Task& task);

class RunnerSpace {
 public:
  using State = Runner;
  using Cost = std::int64_t;

  /// With this budget no dearer way to a state is better, so each is settled once.
  static constexpr std::uint32_t kEndless = (std::uint32_t{1} << 31U) - 2;
  static constexpr std::uint32_t kNoRival = kEndless + 1;

  /// What the space notes about the map. It serves one space at a time.
  struct Buffers {
    CellSet goals;
    CellSet starts;
    DenseTable<std::uint8_t> swept;
  };

  /// Without `fire`, nothing burns.
  RunnerSpace(const Task& task, const FireTimes* fire, const Variation& variation,
              Buffers& buffers);

  /// Whether a route is complete. Backwards, that is on a start.
  bool wins(const Runner& runner) const {
    if (variation_.backwards) return buffers_.starts.contains(runner.cell);
    return to_edge_ ? !task_.grid.contains(runner.cell) : buffers_.goals.contains(runner.cell);
  }

  /// How many cells the slides have so far passed over or stopped on.
  std::int64_t touched() const { return touched_; }

  std::uint64_t index_count() const { return index_.count(); }
  std::uint64_t index_of(const Runner& runner) const { return index_(runner.cell); }
  std::uint32_t spent(const Runner& runner) const {
    return budget_ == kEndless ? 0 : runner.breaks;
  }

  void merge(Runner& kept, const Runner& other) const {
    if (variation_.counts_rivals) {
      const std::uint32_t rival = std::min({kept.breaks + kept.note, other.breaks + other.note,
                                            std::max(kept.breaks, other.breaks)});
      kept.breaks = std::min(kept.breaks, other.breaks);
      kept.note = rival - kept.breaks;
    } else if (std::pair(other.breaks, other.note) < std::pair(kept.breaks, kept.note)) {
      kept = other;
    }
  }

  template <class Offer>
  void for_each_start(const Offer& offer) const {
    for (const Runner& runner : sources()) offer(runner, 0);
  }

  template <class Offer>
  void for_each_move(const Runner& from, Cost cost, const Offer& offer) {
    if (!variation_.backwards && !task_.grid.contains(from.cell)) return;
    const auto go = [&](const Runner& next, Cost price) {
      const Cost total = cost + (variation_.counts_walls ? next.breaks - from.breaks : price);
      if (is_safe(next.cell, total)) offer(next, total);
    };
#pragma GCC unroll 4
    for (const Direction way : kDirections) {
      if (task_.rules.walks()) {
        variation_.backwards ? walk_back(from, way, go) : walk(from, way, go);
        continue;
      }
      variation_.backwards ? slide_back(from, way, go) : slide(from, way, go);
      if (Runner next = from; task_.rules.skates() && step(next, way)) go(next, 2);
    }
  }

 private:
  enum class Glide { GoesOn, Brakes, IsBlocked, Loses };

  /// Makes a walker's move and gives its price, unless it is not allowed.
  std::optional<Cost> step(Runner& runner, Direction way) const {
    const Cell next = neighbour(runner.cell, way);
    if (!task_.planes.is_open(next)) {
      const bool breaks = runner.breaks < budget_ && task_.planes.is_wall(next);
      if (!breaks && !(to_edge_ && !task_.grid.contains(next))) return std::nullopt;
      runner.breaks += breaks ? 1 : 0;
    }
    runner.cell = next;
    runner.way = way;
    return 1;
  }

  /// Takes a slider one cell on, if it can go there.
  Glide glide(Runner& runner, Direction way) const {
    const Cell next = neighbour(runner.cell, way);
    if (!task_.planes.is_open(next)) {
      return traits_of(task_.planes.at(next)).slider == ToSlider::Loses ? Glide::Loses
                                                                        : Glide::IsBlocked;
    }
    runner.cell = next;
    runner.way = way;
    return brakes(next) ? Glide::Brakes : Glide::GoesOn;
  }

  bool brakes(Cell cell) const {
    return has_brakes_ && (traits_of(task_.planes.at(cell)).slider == ToSlider::Brakes ||
                           (task_.rules.slide.catch_goals && buffers_.goals.contains(cell)));
  }

  bool is_safe(Cell cell, Cost cost) const {
    return fire_ == nullptr || !fire_->is_alight(cell, cost);
  }

  template <class Go>
  void walk(Runner runner, Direction way, const Go& go) const {
    if (const std::optional<Cost> price = step(runner, way)) go(runner, *price);
  }

  template <class Go>
  void walk_back(const Runner& to, Direction way, const Go& go) const {
    Runner from = to;
    from.cell = neighbour(to.cell, opposite(way));
    if (!task_.grid.contains(from.cell)) return;
    if (!task_.planes.is_open(from.cell) && !(budget_ > 0 && task_.planes.is_wall(from.cell)))
      return;
    Runner moved = from;
    const std::optional<Cost> price = step(moved, way);
    from.breaks = moved.breaks;
    if (price) go(from, *price);
  }

  // A slide that joins an earlier one ends as that did, and no sooner. So each cell is crossed
  // once in each direction, and equal ways are not merged.
  template <class Go>
  void slide(const Runner& from, Direction way, const Go& go) {
    const auto bit = static_cast<std::uint8_t>(1U << detail::index_of(way));
    Runner runner = from;
    Glide glided = Glide::GoesOn;
    while (glided == Glide::GoesOn) {
      std::uint8_t& swept = buffers_.swept[index_of(runner)];
      if ((swept & bit) != 0) return;
      touched_ += swept == 0 ? 1 : 0;
      swept |= bit;
      glided = glide(runner, way);
    }
    if (glided != Glide::Loses && runner.cell != from.cell) go(runner, 1);
  }

  template <class Go>
  void slide_back(const Runner& to, Direction way, const Go& go) const {
    if (Runner on = to; !brakes(to.cell) && glide(on, way) != Glide::IsBlocked) return;
    for (Runner from = to;;) {
      from.cell = neighbour(from.cell, opposite(way));
      if (!task_.planes.is_open(from.cell)) return;
      Runner moved = from;
      const Glide glided = glide(moved, way);
      if (glided != Glide::GoesOn && !(glided == Glide::Brakes && moved.cell == to.cell)) return;
      go(from, 1);
    }
  }

  std::vector<Runner> sources() const;

  const Task task_;
  const FireTimes* fire_;
  const Variation variation_;
  Buffers& buffers_;
  const CellIndex index_;
  const std::uint32_t budget_;
  const bool to_edge_;
  const bool has_brakes_;
  std::int64_t touched_ = 0;
};

}  // namespace waygrid::detail
