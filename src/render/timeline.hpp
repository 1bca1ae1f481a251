// The frame model that every renderer draws. The moves are stepped through `Play` once, and what
// happens is stamped with the move at which it happened. Frame `n` is then the world after `n`
// moves, and frames can be drawn in any order.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "rules/rule_set.hpp"
#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail {

class Play;

/// Moves to be played, which need not win. The letters are `U`, `D`, `L` and `R`.
struct Attempt {
  Cell start{};
  std::string letters{};
};

std::optional<Attempt> attempt_of(const std::optional<Route>& route);

/// The smallest scale at which a map has at most so many rows and columns of blocks.
std::int32_t scale_to_fit(const Grid& grid, std::int32_t most_rows, std::int32_t most_cols);

/// A square of cells that is drawn as one; at scale 1, a single cell.
struct TimelineBlock {
  static constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();
  static constexpr std::int64_t kWhileWaiting = std::numeric_limits<std::int32_t>::min();
  static constexpr int kSolid = 4;

  Terrain terrain = Terrain::Floor;  ///< Before play. Above scale 1, floor or wall by majority.
  std::uint8_t solidity = 0;         ///< How much cannot be stood on, from 0 to `kSolid`.
  std::int64_t lit_at = kNever;      ///< The frame in which fire first reaches it.
};

class Timeline {
 public:
  /// A wall that breaks or a block of ice that grows.
  struct Change {
    Cell cell;
    std::int64_t frame;
  };

  enum class Ending { NoRoute, Wins, StopsShort, IsRefused, Loses };

  /// `level` must be consistent and outlive the timeline. With no attempt there is one frame, of
  /// the map alone. A move that fails is the last frame, whatever follows it.
  Timeline(const Level& level, const std::optional<Attempt>& attempt, std::int32_t scale = 1);

  const Level& level() const { return *level_; }

  /// The cells on a block's side, and the size of the map in blocks.
  std::int32_t scale() const { return scale_; }
  std::int32_t rows() const { return rows_; }
  std::int32_t cols() const { return cols_; }
  const TimelineBlock& block(std::int32_t row, std::int32_t col) const {
    return blocks_[index(row, col)];
  }

  std::int64_t last_frame() const { return static_cast<std::int64_t>(letters_.size()); }
  /// The moves that are shown, one for each frame after frame 0.
  const std::string& letters() const { return letters_; }
  /// The runner in each frame, just outside the map once out. Empty with no attempt.
  const std::vector<Cell>& stops() const { return stops_; }
  Cell runner(std::int64_t frame) const { return stops_[static_cast<std::size_t>(frame)]; }
  /// The ticks that have passed by a frame. A refused move and the step off the map take none.
  std::int64_t ticks_by(std::int64_t frame) const { return std::min(frame, ticks_); }
  const std::vector<Change>& changes() const { return changes_; }
  const RuleSet& rules() const { return rules_; }

  Ending ending() const { return ending_; }
  /// Where the runner is lost, or what is in the way of a refused move; maybe outside the map.
  std::optional<Cell> fault() const { return fault_; }
  /// One line about a frame: `move 3 of 18`, and in the last frame how it ends.
  std::string caption(std::int64_t frame) const;

  /// At most `most` frames, evenly spread from the first to the last; for 1, the last alone.
  std::vector<std::int64_t> sample_frames(std::int64_t most) const;

 private:
  std::size_t index(std::int32_t row, std::int32_t col) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(cols_) +
           static_cast<std::size_t>(col);
  }

  void record_terrain();
  void record_first_fire(const Play& play);
  void record_spread(const Play& play);
  void light(Cell cell, std::int64_t frame);
  void record_moves(Play& play, const std::string& letters);

  const Level* level_;
  RuleSet rules_{level_->query.rules};
  std::int32_t scale_;
  std::int32_t rows_;
  std::int32_t cols_;
  std::vector<TimelineBlock> blocks_;
  std::string letters_;
  std::vector<Cell> stops_;
  std::vector<Change> changes_;
  std::int64_t ticks_ = 0;
  Ending ending_ = Ending::NoRoute;
  std::optional<Cell> fault_;
  std::string why_;
};

}  // namespace waygrid::detail
