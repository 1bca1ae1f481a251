// The rules as a space of states: a cell, the keys held and, where turns cost, a heading.
//
// A skater who slides away and back stops beside the block that the first kick grew. So skating is
// sliding on the original map, plus a step to a neighbour for two moves, and the shortest routes of
// the two match one for one.
#pragma once

#include "core/search/states/backward_moves.hpp"
#include "core/search/states/best_first.hpp"
#include "core/search/states/fire_times.hpp"
#include "core/world/each_cell.hpp"

namespace waygrid::detail {

/// How a search differs from the plain one, from the starts under the task's own rules.
struct Variation {
  enum class Sources : std::uint8_t {
    Starts,
    EveryCell,
    Goals,  ///< The search runs backwards, to each state's cost of winning.
  };
  enum class Measure : std::uint8_t {
    Cost,
    Walls,  ///< A move costs the walls that it breaks. The fire and the limit are left out.
    /// From the goals: less the time by which one must be gone from a state in order to win.
    Deadline,
  };
  enum class Notes : std::uint8_t {
    Copied,
    InOrder,  ///< The states of each cost come in the order of their notes.
    /// A note is how many more walls are broken by the next best way there at the same cost, or
    /// `kNoRival`. On ice, that needs a search from the goals.
    Rivals,
  };

  Sources sources = Sources::Starts;
  Measure measure = Measure::Cost;
  Notes notes = Notes::Copied;
  std::optional<std::int64_t> breaks{};     ///< In place of the task's budget.
  std::optional<std::size_t> only_start{};  ///< Its place in the query.
  CellSet* touched = nullptr;               ///< Is given each cell that a slide comes to.
};

class RunnerSpace {
 public:
  using State = Runner;
  using Cost = detail::Cost;

  static constexpr std::uint32_t kNoRival = kEndlessBreaks + 1;
  /// A deadline past half of this is none.
  static constexpr std::int64_t kNoDeadline = std::int64_t{1} << 61;

  /// What the space notes about the map. It serves one space at a time.
  struct Buffers {
    Movement::Buffers movement;
    CellSet starts;
    CellSet sources;
    std::vector<Runner> forks;
    StateTable<Tile> swept;  ///< By keys, tile and direction.
    /// The sets of keys that a search from `EveryCell` or the `Starts` has met, if it is asked to
    /// keep them. A search from the `Goals` tries no others.
    std::set<std::uint32_t> key_sets;
    bool keeps_key_sets = false;
  };

  /// Without `fire`, nothing burns.
  RunnerSpace(const Task& task, const FireTimes* fire, const Variation& variation,
              Buffers& buffers);

  const Movement& movement() const { return movement_; }

  /// Whether a runner who starts on the cell is in this state.
  bool is_outset(const Runner& runner) const {
    return (!has_headings_ || runner.way == first_heading(task_.rules.walk)) &&
           runner.keys == movement_.key_at(runner.cell);
  }

  /// Whether a route is complete. Backwards, that is on a start.
  bool wins(const Runner& runner) const {
    if (is_backwards_) return buffers_.starts.contains(runner.cell) && is_outset(runner);
    return (task_.query.to_edge ? !task_.grid.contains(runner.cell)
                                : movement_.is_goal(runner.cell)) &&
           movement_.has_keys_to_win(runner.keys);
  }

  /// Every state on a cell that a search from the goals must allow for.
  template <class Visit>
  void for_each_state_on(Cell cell, const Visit& visit) const {
    const auto with_keys = [&](std::uint32_t keys) {
      if ((movement_.key_at(cell) & ~keys) != 0) return;
      backward().for_each_heading({.cell = cell, .note = first_note(0), .keys = keys}, visit);
    };
    if (movement_.key_count() == 0) return with_keys(0);
    for (const std::uint32_t keys : buffers_.key_sets) with_keys(keys);
  }

  // The rest is for `BestFirst`.

  std::uint64_t index_count() const { return index_.count() * headings_ << movement_.key_count(); }
  bool is_sparse() const { return is_sparse_; }
  std::uint64_t index_of(const Runner& runner) const {
    if (is_cell_alone_) return index_(runner.cell);
    const std::uint64_t layer =
        has_headings_
            ? runner.keys * headings_ + std::min(detail::index_of(runner.way), headings_ - 1)
            : runner.keys;
    return layer * index_.count() + index_(runner.cell);
  }
  std::uint32_t spent(const Runner& runner) const {
    return budget_ == kEndlessBreaks ? 0 : runner.breaks;
  }

  void merge(Runner& kept, const Runner& other) const {
    if (variation_.notes == Variation::Notes::Rivals) {
      const std::uint32_t rival = std::min({kept.breaks + kept.note, other.breaks + other.note,
                                            std::max(kept.breaks, other.breaks)});
      kept.breaks = std::min(kept.breaks, other.breaks);
      kept.note = rival - kept.breaks;
    } else if (std::pair(other.breaks, other.note) < std::pair(kept.breaks, kept.note)) {
      kept = other;
    }
  }

  void arrange(std::span<Runner> ties) const;

  template <class Offer>
  void for_each_start(const Offer& offer) {
    const auto go = [&](const Runner& runner) {
      const bool has_deadlines = variation_.measure == Variation::Measure::Deadline;
      offer_if_in_time(runner, {has_deadlines ? -kNoDeadline : 0}, offer);
    };
    const auto from_goal = [&](const Runner& runner) {
      if (movement_.has_keys_to_win(runner.keys)) go(runner);
    };
    for_each_source([&](Cell cell, std::size_t place) {
      if (is_backwards_) return for_each_state_on(cell, from_goal);
      const Runner runner{.cell = cell,
                          .note = first_note(place),
                          .keys = movement_.key_at(cell),
                          .way = first_heading(task_.rules.walk)};
      note_key_set(runner.keys);
      go(runner);
    });
  }

  template <class Offer>
  void for_each_move(const Runner& from, Cost cost, const Offer& offer) {
    is_backwards_ ? for_each_move_going<true>(from, cost, offer)
                  : for_each_move_going<false>(from, cost, offer);
  }

  /// For callers that know which way they go, and so are spared the code for the other.
  template <bool Backwards, class Offer>
  void for_each_move_going(const Runner& from, Cost cost, const Offer& offer) {
    is_plain_ ? move<true, Backwards>(from, cost, offer)
              : move<false, Backwards>(from, cost, offer);
  }

  /// Under `Slide`, forwards, with no regard to the limit.
  template <class Go>
  void for_each_slide(const Runner& from, const Go& go) {
    WAYGRID_UNROLL(4)
    for (const Direction way : kDirections) slide<false>(from, way, go);
  }

 private:
  // Each form is a function of its own, so that the usual ones stay small.
  template <bool Plain, bool Backwards, class Offer>
  WAYGRID_NOINLINE WAYGRID_FLATTEN void move(const Runner from, Cost cost, const Offer offer) {
    if (!Backwards && !task_.grid.contains(from.cell)) return;
    // One must be clear of the fire on both ends of a portal.
    if (!Plain && variation_.measure == Variation::Measure::Deadline) {
      cost = with_deadline(cost, movement_.through(from.cell));
    }
    const bool counts_walls = variation_.measure == Variation::Measure::Walls;
    const auto go = [&](const Runner& next, Cost price) {
      if (counts_walls) price = {next.breaks - from.breaks};
      if constexpr (Plain) {
        const Cost total{cost.whole + price.whole};
        if (Backwards || fire_ == nullptr || !fire_->is_alight(next.cell, total))
          offer(next, total);
      } else {
        offer_if_in_time(next, cost + price, offer);
      }
    };
    if (task_.rules.walks()) {
      return for_each_direction<Plain>([&](Direction way) {
        if constexpr (Backwards) backward().template step<Plain>(from, way, go);
        if constexpr (!Backwards) step<Plain>(from, way, go);
      });
    }
    if (Plain || !limit_ || cost < *limit_) move_on_ice<Plain, Backwards>(from, go);
  }

  template <bool Plain, bool Backwards, class Go>
  void move_on_ice(const Runner& from, const Go& go) {
    for_each_direction<Plain>([&](Direction way) {
      if constexpr (Backwards) backward().template slide<Plain>(from, way, go);
      if constexpr (!Backwards) slide<Plain>(from, way, go);
      if (Runner next = from; task_.rules.skates() && movement_.step<Plain>(next, way)) {
        next.way = opposite(way);  // The second of its two moves.
        go(next, Cost{2});
      }
    });
  }

  BackwardMoves backward() const {
    return {task_, movement_, budget_, headings_, buffers_.key_sets, buffers_.forks};
  }

  std::uint32_t first_note(std::size_t place) const {
    return variation_.notes == Variation::Notes::Rivals ? kNoRival
                                                        : static_cast<std::uint32_t>(place);
  }

  void note_key_set(std::uint32_t keys) {
    if (buffers_.keeps_key_sets) buffers_.key_sets.insert(keys);
  }

  /// A cell that is listed twice comes once, so that it is no rival to itself.
  template <class Visit>
  void for_each_source(const Visit& visit) {
    buffers_.sources.assign(task_.grid, {});
    const auto visit_once = [&](Cell cell, std::size_t place = 0) {
      if (buffers_.sources.insert(cell)) visit(cell, place);
    };
    if (is_backwards_) return for_each_winning_cell(task_, movement_.goals().cells(), visit_once);
    if (variation_.sources == Variation::Sources::EveryCell) {
      return for_each_cell(task_.grid.rows(), task_.grid.cols(), [&](Cell cell) {
        if (task_.planes.is_open(cell)) visit(cell, 0);
      });
    }
    const std::vector<Cell>& starts = task_.query.starts;
    if (variation_.only_start) return visit(starts[*variation_.only_start], *variation_.only_start);
    for (std::size_t place = 0; place < starts.size(); ++place) visit_once(starts[place], place);
  }

  Cost with_deadline(Cost cost, Cell cell) const;
  bool never_ends(Runner slider, Direction way) const;

  template <class Offer>
  void offer_if_in_time(const Runner& runner, Cost total, const Offer& offer) const {
    if (limit_ && total > *limit_) return;
    if (fire_ != nullptr && is_backwards_) {
      total = with_deadline(total, runner.cell);
      if (total >= Cost{}) return;
    } else if (fire_ != nullptr) {
      const Cell entered = total == Cost{} ? runner.cell : movement_.through(runner.cell);
      if (fire_->is_alight(runner.cell, total)) return;
      if (entered != runner.cell && fire_->is_alight(entered, total)) return;
    }
    offer(runner, total);
  }

  template <bool Plain, class Visit>
  void for_each_direction(const Visit& visit) const {
    if constexpr (Plain) {
      visit(Direction::Up);
      visit(Direction::Down);
      visit(Direction::Left);
      visit(Direction::Right);
    } else {
      for (const Direction way : directions_of(task_.rules.walk)) visit(way);
    }
  }

  template <bool Plain, class Go>
  void step(const Runner& from, Direction way, const Go& go) {
    Runner runner = from;
    const std::optional<Cost> price = movement_.step<Plain>(runner, way);
    if (!price) return;
    if (!Plain && runner.keys != from.keys) note_key_set(runner.keys);
    go(runner, *price);
  }

  // A slide that joins an earlier one ends as that did, and no sooner; one that joins itself never
  // ends. So each state is crossed once in each direction, and equal ways are not merged.
  template <bool Plain, class Go>
  void slide(const Runner& from, Direction way, const Go& go) {
    Runner runner = from;
    runner.way = kNoDirection;
    if (!Plain && variation_.touched != nullptr && never_ends(from, way)) return;
    const Tiling& tiling = task_.planes.tiling();
    Glide glided = Glide::GoesOn;
    while (glided == Glide::GoesOn) {
      // As far as plain ice goes within the tile, the slide is taken at once.
      const TileId tile = tiling.tile_of(runner.cell);
      const Tile first = bit_of(runner.cell);
      const Tile ice = movement_.plain_ice_in(tile);
      const Tile passed = (first & ice) != 0 ? run_along(way, first, ice) : first;
      Tile& swept = buffers_.swept[(runner.keys * tiling.tile_count() + tile) * kDirections.size() +
                                   detail::index_of(way)];
      const bool joins = (swept & passed) != 0;
      swept |= passed;
      if (variation_.touched != nullptr) variation_.touched->insert(tile, passed);
      if (joins) return;
      if (passed != first) {
        runner.cell = last_along(way, runner.cell, passed);
        runner.way = way;
      }
      const std::uint32_t keys = runner.keys;
      glided = movement_.glide<Plain>(runner, way);
      if (!Plain && runner.keys != keys) note_key_set(runner.keys);
      if (variation_.touched == nullptr || glided == Glide::IsBlocked || glided == Glide::Loses)
        continue;
      variation_.touched->insert(runner.cell);
      if (!Plain) variation_.touched->insert(movement_.through(runner.cell));
    }
    if (glided != Glide::Loses && runner.way != kNoDirection) go(runner, {1});
  }

  const Task task_;
  const Variation variation_;
  const FireTimes* const fire_;
  Buffers& buffers_;
  const CellIndex index_;
  const std::uint32_t budget_;
  const Movement movement_;
  std::optional<Cost> limit_;
  const bool is_backwards_;
  const bool has_headings_;
  const std::size_t headings_;  // Where turns cost, each direction and none. Otherwise 1.
  const bool is_cell_alone_;
  const bool is_sparse_;
  const bool is_plain_;
};

}  // namespace waygrid::detail
