// The jump points that searches have met, and where a route can go next from each.
//
// Where no corner may be cut, some best route takes each diagonal move as early as it can (Harabor
// and Grastien, 2012). It goes diagonally and then straight from one jump point to the next, and
// turns only round the end of a wall that it has just passed. So the successors of a jump point
// depend on the way in and on the cells scanned, and never on the query. They are kept until an
// edit touches the box around those cells.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/search/jumps/scan_boards.hpp"
#include "core/search/shared/state_table.hpp"
#include "core/world/cell_box.hpp"

namespace waygrid::detail::jumps {

using PointId = std::uint32_t;

/// Some diagonal moves and then some straight ones, which come to a jump point.
struct Jump {
  PointId point;
  std::uint16_t diagonals;
  std::uint16_t straights : 14;
  std::uint16_t way_in : 2;  ///< A `Direction`.
};

/// The successors of one cell.
struct Fan {
  CellBox scanned{};
  std::uint32_t edits_seen = 0;  ///< One more than their count, or 0 if it has not been scanned.
  std::uint32_t first = 0;
  std::uint16_t count = 0;
  std::uint16_t longest = 0;  ///< The most steps from the cell to the end of a scan.
};

class JumpGraph {
 public:
  /// The most that `reach` may be.
  static constexpr std::int32_t kFarthest = 4096;

  /// Must come before each search, which will have no use for a scan longer than `reach`.
  void follow(const Planes& planes, std::int32_t reach);

  std::size_t size() const { return cells_.size(); }
  Cell cell_of(PointId point) const { return cells_[point]; }
  PointId point_at(Cell cell);

  /// If a fan's `longest` is beyond the reach, it may be incomplete. It and its jumps last until
  /// the next is asked for.
  const Fan& fan_of(PointId point, Direction way_in) {
    const Fan& fan = fans_[point * kDirections.size() + index_of(way_in)];
    return fan.edits_seen == edits_seen_ ? fan : refresh(point, way_in);
  }
  Fan fan_of_start(Cell start);
  std::span<const Jump> jumps_of(const Fan& fan) const {
    return {jumps_.data() + fan.first, fan.count};
  }

  /// Whether a runner can go diagonally and then straight from one cell to the other.
  bool is_direct(Cell from, Cell to);

 private:
  const Fan& refresh(PointId point, Direction way_in);
  bool is_untouched(const Fan& fan) const;
  Fan begin_fan(Cell from) const;
  void end_fan(Fan& fan);
  void scan_towards(Fan& fan, Cell from, Direction way);
  template <Direction kWay>
  void scan(Fan& fan, Cell from);
  void add_jump(Cell from, std::int32_t diagonals, Direction way, std::int32_t straights);

  const Planes* planes_ = nullptr;
  std::uint64_t identity_ = 0;
  std::uint64_t log_count_ = 0;
  std::vector<Cell> edits_;       // Since the graph was last empty.
  std::uint32_t edits_seen_ = 0;  // As in `Fan`.
  std::int32_t reach_ = 0;
  ScanBoards boards_;
  std::vector<Cell> cells_;
  HashedTable<PointId> points_;  // Of those cells, counted from 1.
  std::vector<Fan> fans_;        // For each point, one for each way in.
  std::vector<Jump> jumps_;
  std::size_t jumps_in_use_ = 0;  // The rest belonged to starts, or to fans since scanned again.
};

}  // namespace waygrid::detail::jumps
