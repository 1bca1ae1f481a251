// What one move does, on the unchanged map. Every search that goes a cell at a time asks here.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/rules/rule_set.hpp"
#include "core/search/shared/goal_rings.hpp"
#include "core/world/compiler.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {

struct Runner {
  Cell cell;  ///< Just outside the map, after a step off it.
  std::uint32_t breaks = 0;
  /// The caller's own, copied from each state to the next. A start has its place in the query. Of
  /// two ways that are as good, the one with the lower note is kept.
  std::uint32_t note = 0;
  /// A bit for each key that matters and has been picked up, in `Movement`'s own order.
  std::uint32_t keys = 0;
  Direction way = kNoDirection;  ///< Of the move that led here.
};

/// With this budget no dearer way to a state is better, so each is settled once.
constexpr std::uint32_t kEndlessBreaks = (std::uint32_t{1} << 31U) - 2;

/// All the keys that a runner could come to hold.
constexpr std::uint32_t kEveryKey = (std::uint32_t{1} << kLetterCount) - 1;

/// The places where a runner would meet another unit.
struct AvoidedPlaces {
  void assign(const Task& task);

  CellSet set;
  std::vector<Cell> around_units;  ///< For a large runner, the list that the set was made from.
};

enum class Glide { GoesOn, Brakes, IsBlocked, Loses };

class Movement {
 public:
  /// Where it keeps the query's cells. They serve one movement at a time.
  struct Buffers {
    GoalRings goals;
    AvoidedPlaces avoided;
  };

  Movement(const Task& task, std::uint32_t budget, Buffers& buffers);

  /// How many keys matter: they are not held at the outset, and open a door or are needed to win.
  int key_count() const { return key_count_; }
  std::uint32_t key_at(Cell cell) const {
    if (key_count_ == 0 || !planes_.is_puzzle_cell(cell)) return 0;
    const PuzzleCell here = puzzle_.at(cell);
    return here.kind == PuzzleKind::Key ? key_bits_[letter_index(here)] : 0;
  }
  std::uint32_t key_to_enter(Cell cell) const {
    const PuzzleCell here = puzzle_.at(cell);
    return here.kind == PuzzleKind::Door ? key_bits_[letter_index(here)] : 0;
  }
  bool is_locked(Cell cell, std::uint32_t keys) const {
    return is_puzzle_cell(cell) && (key_to_enter(cell) & ~keys) != 0;
  }

  bool has_keys_to_win(std::uint32_t keys) const { return (needed_keys_ & ~keys) == 0; }

  const GoalRings& goals() const { return buffers_.goals; }
  /// As a plane, or null if there are none.
  const Tile* avoided() const { return has_avoided_ ? buffers_.avoided.set.plane() : nullptr; }
  /// As a list, which may have a cell twice, or one that is exempt.
  std::span<const Cell> avoided_cells() const {
    return has_avoided_ && task_.rules.walk.size != 1 ? buffers_.avoided.around_units
                                                      : task_.query.avoid;
  }
  bool is_goal(Cell cell) const { return buffers_.goals.set().contains(cell); }
  bool is_avoided(Cell cell) const { return has_avoided_ && buffers_.avoided.set.contains(cell); }

  /// The other end of a portal, or else the cell itself.
  Cell through(Cell cell) const { return is_puzzle_cell(cell) ? puzzle_.landing_of(cell) : cell; }

  /// Makes a walker's move and gives its price, unless it is not allowed. `Plain` is for tasks that
  /// the tile kernels take, and leaves out the tests for all that they do not.
  template <bool Plain = false>
  std::optional<Cost> step(Runner& runner, Direction way) const {
    const Cell next = neighbour(runner.cell, way);
    bool breaks = false;
    if (!planes_.is_open(next)) {
      breaks = runner.breaks < budget_ && planes_.is_wall(next);
      if (!breaks && !steps_off(next, way)) return std::nullopt;
    }
    Cost price{1};
    if constexpr (!Plain) {
      const Walk& walk = task_.rules.walk;
      if (is_diagonal(way) && open_sides(runner, next) < open_sides_needed(walk.diagonals)) {
        return std::nullopt;
      }
      price = prices_[is_diagonal(way) ? 1 : 0];
      if (planes_.has_costs()) price = price * planes_.cost_at(next);
      if (runner.way != way && runner.way != kNoDirection) price.whole += walk.turn_cost;
    }
    if (!enter<Plain>(runner, next, way)) return std::nullopt;
    runner.breaks += breaks ? 1U : 0U;
    return price;
  }

  /// Takes a slider one cell on, if it can go there.
  template <bool Plain = false>
  Glide glide(Runner& runner, Direction way) const {
    const Cell next = neighbour(runner.cell, way);
    if (!planes_.is_open(next)) {
      const bool falls = has_brakes_ && traits_of(planes_.at(next)).slider == ToSlider::Loses;
      Runner fallen = runner;
      return falls && enter<Plain>(fallen, next, way) ? Glide::Loses : Glide::IsBlocked;
    }
    if (!enter<Plain>(runner, next, way)) return Glide::IsBlocked;
    return brakes(runner.cell) ? Glide::Brakes : Glide::GoesOn;
  }

  /// The cells of a tile that do nothing to a slider.
  Tile plain_ice_in(TileId tile) const {
    Tile ice = planes_.open()[tile];
    if (has_avoided_) ice &= ~avoided()[tile];
    if (has_puzzle_) ice &= ~planes_.puzzle_cells()[tile];
    if (planes_.has_rough_or_pits()) ice &= ~planes_.special()[tile];
    return task_.rules.slide.catch_goals ? ice & ~goals().set().plane()[tile] : ice;
  }

  bool brakes(Cell cell) const {
    return has_brakes_ && (traits_of(planes_.at(cell)).slider == ToSlider::Brakes ||
                           (task_.rules.slide.catch_goals && is_goal(cell)));
  }

 private:
  /// Stands for a key that is neither held nor on the map.
  static constexpr std::uint32_t kLostKey = kEveryKey + 1;

  static std::size_t letter_index(PuzzleCell cell) {
    return static_cast<std::size_t>(cell.letter - 'a');
  }

  bool steps_off(Cell next, Direction way) const {
    return task_.query.to_edge && !is_diagonal(way) && !grid_.contains(next);
  }

  // A broken wall is never the side of a best route's move: going on from the hole was cheaper.
  int open_sides(const Runner& from, Cell to) const {
    const auto count = [&](Cell side) {
      return planes_.is_open(side) && !is_locked(side, from.keys) ? 1 : 0;
    };
    return count({from.cell.row, to.col}) + count({to.row, from.cell.col});
  }

  bool is_puzzle_cell(Cell cell) const { return has_puzzle_ && planes_.is_puzzle_cell(cell); }

  /// Takes the runner in, if units, arrows and doors allow it.
  template <bool Plain>
  bool enter(Runner& runner, Cell next, Direction way) const {
    if constexpr (!Plain) {
      if (is_avoided(next)) return false;
      if (is_puzzle_cell(next) || is_puzzle_cell(runner.cell)) {
        const std::optional<Runner> moved = past_puzzle_cells(runner, next, way);
        if (moved) runner = *moved;
        return moved.has_value();
      }
    }
    runner.cell = next;
    runner.way = way;
    return true;
  }

  WAYGRID_NOINLINE std::optional<Runner> past_puzzle_cells(Runner runner, Cell next,
                                                           Direction way) const;

  const Task task_;
  const Grid& grid_;
  const Planes& planes_;
  const PuzzleLayer& puzzle_;
  const Buffers& buffers_;
  const std::uint32_t budget_;
  const std::array<Cost, 2> prices_;  // Straight and diagonal.
  const bool has_brakes_;
  const bool has_avoided_;
  const bool has_puzzle_;
  int key_count_ = 0;
  std::uint32_t needed_keys_ = 0;
  std::array<std::uint32_t, kLetterCount> key_bits_{};  // 0 for a key that does not matter.
};

}  // namespace waygrid::detail
