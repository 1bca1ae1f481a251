// A map at a byte for each cell, for the searches that give each cell a number of its own.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "waygrid/level.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {

/// A cell's place in a `FlatMap`. Spots are in the order of rows, then columns.
using Spot = std::uint32_t;

/// A count of moves, walls or spreads of the fire.
using Count = std::uint32_t;
constexpr Count kNoCount = std::numeric_limits<Count>::max();

/// A count for each spot.
using Counts = std::vector<Count>;

/// The terrain and the goals, inside a ring of bedrock so that no search checks bounds.
class FlatMap {
 public:
  /// Past this, a spot or a skater's moves would not fit their types.
  static constexpr std::int64_t kMostCells = std::int64_t{1} << 31;

  /// The query must be consistent with the grid. Throws `Error` past `kMostCells`.
  FlatMap(const Grid& grid, const Query& query);

  std::size_t size() const { return cells_.size(); }
  Spot spot_of(Cell cell) const {
    return static_cast<Spot>(cell.row + 1) * stride_ + static_cast<Spot>(cell.col);
  }
  Cell cell_of(Spot spot) const {
    return {static_cast<std::int32_t>(spot / stride_) - 1,
            static_cast<std::int32_t>(spot % stride_)};
  }
  /// In order, and each once.
  std::vector<Spot> spots_of(const std::vector<Cell>& cells) const;

  /// What to add to a spot to go up, down, left and right. Unsigned sums wrap.
  std::array<Spot, 4> steps() const { return {Spot{0} - stride_, stride_, Spot{0} - 1, 1}; }

  Terrain terrain(Spot spot) const { return static_cast<Terrain>(cells_[spot] & kTerrainBits); }
  bool is_floor(Spot spot) const { return is_standable(terrain(spot)); }
  bool is_wall(Spot spot) const { return terrain(spot) == Terrain::Wall; }
  bool is_goal(Spot spot) const { return (cells_[spot] & kGoalBit) != 0; }
  bool is_outside(Spot spot) const { return (cells_[spot] & kOutsideBit) != 0; }

  /// In how many ways a runner who stands there wins: by being on a goal or, where the goal is the
  /// edge, by one more move off the map.
  int finishes(Spot spot) const;
  /// The spots for which that is not 0.
  std::vector<Spot> winning_spots() const;
  /// The moves that finishing takes.
  Count moves_to_finish() const { return to_edge_ ? 1 : 0; }

 private:
  static constexpr std::uint8_t kTerrainBits = 7;
  static constexpr std::uint8_t kGoalBit = 8;
  static constexpr std::uint8_t kOutsideBit = 16;

  Spot stride_;
  bool to_edge_;
  std::vector<std::uint8_t> cells_;
};

}  // namespace waygrid::detail
