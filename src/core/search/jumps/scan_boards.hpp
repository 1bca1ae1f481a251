// The map as bitboards on which a straight scan, in any direction, is one word for each 56 cells.
//
// A scan stops at a closed cell, or just past the end of a wall alongside, where a best route may
// turn. Boards are made when a scan first comes to them, and made again after an edit nearby.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/search/shared/stretches.hpp"
#include "core/world/planes.hpp"

namespace waygrid::detail::jumps {

class ScanBoards {
 public:
  /// Starts on a map, which must stay where it is.
  void reset(const Planes& planes);
  void forget_around(Cell edited);

  /// A cell of the map or beside it, as a board and a place in its core.
  struct Cursor {
    std::uint32_t board;
    std::uint32_t row;
    std::uint32_t col;
  };

  Cursor cursor_at(Cell cell) const {
    const Place row(cell.row);
    const Place col(cell.col);
    return {row.board * across_ + col.board, row.bit, col.bit};
  }

  /// Makes a diagonal move, or returns false if it or a side cell is closed.
  WAYGRID_INLINE bool move(Cursor& cursor, Direction way) {
    const Cell step = kSteps[index_of(way)];
    const Lines& rows = board(cursor.board).open[0];
    const std::uint32_t first_col = step.col > 0 ? cursor.col : cursor.col - 1;
    const std::uint32_t next_row = cursor.row + static_cast<std::uint32_t>(step.row);
    if (((rows[cursor.row] & rows[next_row]) >> first_col & 3) != 3) return false;
    const auto advance = [&cursor](std::uint32_t& place, std::int32_t by, std::uint32_t stride) {
      place += static_cast<std::uint32_t>(by);
      if (place - kMargin < kCore) return;
      place -= static_cast<std::uint32_t>(by) * kCore;
      cursor.board += static_cast<std::uint32_t>(by) * stride;
    };
    advance(cursor.row, step.row, across_);
    advance(cursor.col, step.col, 1);
    return true;
  }

  struct Scan {
    std::int32_t steps;  ///< To the cell that stopped it.
    bool open;           ///< Whether that cell is open, and so a jump point.
  };

  /// Scans from an open cell. It may give up, as if at a wall, after more than `reach` steps.
  WAYGRID_INLINE Scan scan(Cursor from, Direction way, std::int32_t reach) {
    const bool vertical = is_vertical(way);
    const bool onwards = way == Direction::Down || way == Direction::Right;
    const std::uint32_t line = vertical ? from.col : from.row;
    const std::uint32_t stride = vertical ? across_ : 1;
    auto origin = static_cast<std::int32_t>(vertical ? from.row : from.col);
    std::uint64_t ahead = onwards ? ~std::uint64_t{1} << origin : ~(~std::uint64_t{0} << origin);
    for (std::uint32_t id = from.board;; ahead = ~std::uint64_t{0}) {
      const Board& here = board(id);
      if (const std::uint64_t stops = here.stops[index_of(way)][line] & ahead; stops != 0) {
        const int bit = onwards ? std::countr_zero(stops) : 63 - std::countl_zero(stops);
        return {onwards ? bit - origin : origin - bit,
                (here.open[vertical ? 1 : 0][line] >> bit & 1) != 0};
      }
      id = onwards ? id + stride : id - stride;
      origin += onwards ? -std::int32_t{kCore} : std::int32_t{kCore};
      const std::int32_t steps = onwards ? -origin : origin - 63;
      if (steps > reach) return {steps, false};
    }
  }

 private:
  // A board shows 8 x 8 tiles, and answers for the core within its margin.
  static constexpr std::uint32_t kCore = 56;
  static constexpr std::uint32_t kMargin = 4;

  using Lines = std::array<std::uint64_t, 64>;

  struct Board {
    std::array<Lines, 2> open;   // By rows, and by columns.
    std::array<Lines, 4> stops;  // By the direction of the scan.
  };

  // Where a row or a column of the map, or one beside it, lies in the cores.
  struct Place {
    explicit Place(std::int32_t line)
        : board((static_cast<std::uint32_t>(line) + kMargin) / kCore),
          bit(static_cast<std::uint32_t>(line + kTileSide) - board * kCore) {}
    std::uint32_t board;
    std::uint32_t bit;
  };

  struct Slot {
    const Board* current;  // Null if it must be made.
    Board* memory;
  };

  const Board& board(std::uint32_t id) {
    const Board* const current = slots_[id].current;
    return current != nullptr ? *current : make_board(id);
  }
  const Board& make_board(std::uint32_t id);

  const Planes* planes_ = nullptr;
  std::uint32_t across_ = 0;
  ZeroedArray<Slot, Pages::Small> slots_;
  std::vector<std::uint32_t> made_;             // The slots that have memory.
  std::vector<std::unique_ptr<Board>> boards_;  // Theirs, and then spare ones.
};

}  // namespace waygrid::detail::jumps
