// The frame model that every renderer draws: a playback on a map of blocks. Frame `n` is the world
// after `n` moves, and frames can be drawn in any order.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/playback.hpp"
#include "core/rules/rule_set.hpp"
#include "core/world/each_cell.hpp"
#include "waygrid/route.hpp"

namespace waygrid::detail {

std::optional<Attempt> attempt_of(const std::optional<Route>& route);

/// A cost or a field's value for people: whole, or to one decimal place.
std::string short_number(double value);

/// How long each shot of an animation stays: the more there are, the faster they go.
inline std::chrono::milliseconds shot_time(std::size_t shot_count) {
  return std::chrono::milliseconds(std::clamp<std::size_t>(4000 / shot_count, 50, 450));
}

/// How many pieces of at most this size a length is cut into.
inline std::int32_t pieces_of(std::int32_t length, std::int32_t piece) {
  return (length - 1) / std::max(piece, 1) + 1;
}

/// Calls `visit` for each cell of a block at that scale, on a map of so many rows and columns.
template <class Visit>
void for_each_cell_in(Cell block, std::int32_t scale, std::int32_t rows, std::int32_t cols,
                      Visit visit) {
  const Cell corner{block.row * scale, block.col * scale};
  for (Cell cell = corner; cell.row < std::min(corner.row + scale, rows); ++cell.row) {
    for (cell.col = corner.col; cell.col < std::min(corner.col + scale, cols); ++cell.col)
      visit(cell);
  }
}

/// A square of cells that is drawn as one; at scale 1, a single cell.
struct TimelineBlock {
  static constexpr std::int64_t kWhileWaiting = std::numeric_limits<std::int32_t>::min();
  static constexpr int kSolid = 4;

  Terrain terrain = Terrain::Floor;  ///< Before play. Above scale 1, floor or wall by majority.
  std::uint8_t solidity = 0;         ///< How much cannot be stood on, from 0 to `kSolid`.
  PuzzleCell puzzle{};               ///< Of several, the one whose kind comes last.
  std::uint16_t cost = 1;            ///< Above scale 1, the mean over what can be stood on.
  std::int64_t lit_at = Playback::kNever;  ///< The frame in which fire first reaches it.

  bool is_solid() const { return solidity == kSolid; }
};

struct Timeline : Playback {
  /// The level must be consistent and outlive the timeline. With no attempt there is one frame, of
  /// the map alone.
  Timeline(const Level& its_level, const std::optional<Attempt>& attempt,
           std::int32_t its_scale = 1);

  Cell nearest_on_map(Cell cell) const {
    return {std::clamp(cell.row, 0, level.grid.rows() - 1),
            std::clamp(cell.col, 0, level.grid.cols() - 1)};
  }
  Cell block_of(Cell cell) const { return {cell.row / scale, cell.col / scale}; }
  /// Blocks are numbered row by row.
  std::size_t number_of(Cell at) const {
    return static_cast<std::size_t>(std::int64_t{at.row} * cols + at.col);
  }
  std::size_t number_under(Cell cell) const { return number_of(block_of(cell)); }
  const TimelineBlock& block(Cell at) const { return blocks[number_of(at)]; }

  template <class Visit>
  void for_each_block(Visit visit) const {
    for_each_cell(rows, cols, [&](Cell at) { visit(at, block(at)); });
  }

  /// One line about a frame: `move 3 of 18, cost 7, holding a`, and in the last how it ends.
  std::string caption(std::int64_t frame) const;

  /// At most `most` frames, evenly spread from the first to the last; for 1, the last alone.
  std::vector<std::int64_t> sample_frames(std::int64_t most) const;

  const Level& level;
  RuleSet rules{level.query.rules};
  std::int32_t scale;  ///< The cells on a block's side.
  /// The size of the map in blocks.
  std::int32_t rows = pieces_of(level.grid.rows(), scale);
  std::int32_t cols = pieces_of(level.grid.cols(), scale);
  std::vector<TimelineBlock> blocks;
};

}  // namespace waygrid::detail
