// The weight of every move within one block. They are read afresh from the map at each visit, which
// costs less than the sweeps that use them, takes no memory, and leaves nothing for an edit to
// spoil.
//
// A search towards the goals runs each move backwards. Either way a move is barred if the cell that
// the search comes to is closed, but backwards it pays for the cell that the search comes from.
#pragma once

#include <algorithm>
#include <array>

#include "core/search/sweeps/block_cells.hpp"
#include "core/search/sweeps/squares.hpp"
#include "core/world/compiler.hpp"

namespace waygrid::detail::sweeps {

/// For each cell, the weight of coming to it from the line before, and from the line after.
template <class Label>
struct StraightWeights {
  const Square<Label>* onwards;
  const Square<Label>* back;
};

template <class Labels>
class Weights {
 public:
  using L = typename Labels::Whole;
  using Label = typename L::Label;

  WAYGRID_INLINE Weights(const Terms& terms, const LabelScale& scale)
      : terms_(terms),
        straight_price_(static_cast<Label>(scale.straight())),
        diagonal_price_(static_cast<Label>(scale.diagonal())),
        pays_for_origin_(terms.flow == Flow::ToGoals && terms.has_costs) {
    if (terms.diagonals != Diagonals::No) diagonal_costs_.fill(diagonal_price_);
  }

  /// Of the moves into the cells of `entered`, which are some of the block's columns.
  WAYGRID_INLINE void read(const BlockCells& cells, const BlockCells::Column* entered,
                           Cell corner) {
    if (terms_.has_costs) {
      read_costs(entered, corner);
    } else {
      read_no_costs(entered);
    }
    transpose<L>(entering_[0], entering_[1]);
    is_directed_ = pays_for_origin_ || cells.has_arrows();
    if (is_directed_) {
      WAYGRID_UNROLL(1)
      for (std::size_t axis = 0; axis < 2; ++axis) tell_ways_apart(axis);
    }
    if (terms_.diagonals != Diagonals::No) weigh_diagonals(cells, entered);
    if (cells.has_arrows()) bar_moves_against_arrows(cells, corner);
  }

  /// Makes each weight the bits of a double, which for a barred move is infinite. With `has_root`,
  /// that of a diagonal move is multiplied by the root of 2.
  WAYGRID_INLINE void turn_into_reals(bool has_root) {
    using Vector = typename L::Vector;
    using Reals = typename Labels::Numbers;
    // From 2^52 to 2^53 a double has no fraction, and its low bits count up from there.
    const L whole_only = L::all(0x4330'0000'0000'0000);
    const L infinite = L::all(0x7FF0'0000'0000'0000);
    const auto convert = [&](Square<Label>& weights, bool times_root) WAYGRID_INLINE {
      for (Line<Label>& line : weights) {
        for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
          const L weight = L::load(&line[lane]);
          Reals real =
              WAYGRID_VECTOR_CAST(Reals, ((weight & L::all(~kBarred)) | whole_only).each) - 0x1p52;
          if (times_root) real = real * kRootTwoHead + real * kRootTwoTailBelow;
          const L barred = L::all(0) - (weight >> kTopBit);
          ((L(WAYGRID_VECTOR_CAST(Vector, real)) & ~barred) | (infinite & barred))
              .store(&line[lane]);
        }
      }
    };
    WAYGRID_UNROLL(1)
    for (std::size_t each = 0; each < 4; ++each) {
      if (is_directed_ || each < 2)
        convert(is_directed_ ? leaving_[each / 2][each % 2] : entering_[each], false);
      if (terms_.diagonals != Diagonals::No) convert(diagonal_[each / 2][each % 2], has_root);
    }
  }

  /// Axis 0 is from row to row, and axis 1 from column to column.
  WAYGRID_INLINE StraightWeights<Label> straight(std::size_t axis) const {
    if (is_directed_) return {&leaving_[axis][0], &leaving_[axis][1]};
    return {&entering_[axis], &entering_[axis]};
  }

  /// By rows, the weight of coming to each cell by a move in that direction. It may be in `spare`.
  WAYGRID_INLINE const Square<Label>& by_rows(Direction way, Square<Label>& spare) {
    if (!is_diagonal(way) && !is_directed_) return entering_[0];
    if (is_diagonal(way) || is_vertical(way)) return of_direction(way);
    transpose<L>(of_direction(way), spare);
    return spare;
  }

  /// By rows: the weight of coming from the row above or below, and the column to the left or
  /// right.
  WAYGRID_INLINE const Square<Label>& diagonal(bool from_below, bool from_right) const {
    return diagonal_[from_below ? 1 : 0][from_right ? 1 : 0];
  }

 private:
  static constexpr Label kBarred = Range<Label>::kBarred;
  static constexpr int kTopBit = Range<Label>::kTopBit;

  // Room before and after, so that a load may be shifted by a row and a column.
  static constexpr std::size_t kMargin = 2 * kBlockSide;

  WAYGRID_INLINE static L barred_where(const L& closed, std::size_t row) {
    return closed << (kTopBit - static_cast<int>(row)) & L::all(kBarred);
  }

  WAYGRID_INLINE void read_no_costs(const BlockCells::Column* entered) {
    WAYGRID_UNROLL(1)
    for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
      const L closed = ~L::load(entered + lane);
      const L price = L::all(straight_price_);
      WAYGRID_UNROLL(16)
      for (std::size_t row = 0; row < kBlockSide; ++row) {
        (price | barred_where(closed, row)).store(&entering_[0][row][lane]);
      }
    }
  }

  WAYGRID_INLINE void read_costs(const BlockCells::Column* entered, Cell corner) {
    static_assert(kBlockSide <= Planes::kSurchargeRun);
    const std::uint16_t* const first = terms_.planes.surcharges(corner);
    const std::ptrdiff_t stride = terms_.planes.surcharge_stride();
    const std::ptrdiff_t last = (terms_.planes.tiling().rows() - corner.row) * stride;
    const bool diagonals = terms_.diagonals != Diagonals::No;
    const L straight_price = L::all(straight_price_);
    const L diagonal_price = L::all(diagonal_price_);
    WAYGRID_UNROLL(1)
    for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
      L closed = ~L::load(entered + lane) << (kTopBit - kBlockPitch);
      for (std::size_t row = kBlockSide; row-- != 0; closed = closed + closed) {
        L cost = L::load(first + std::min(static_cast<std::ptrdiff_t>(row) * stride, last) + lane) +
                 L::all(1);
        if (diagonals) {
          (cost * diagonal_price).store(&diagonal_costs_[kMargin + row * kBlockSide + lane]);
        }
        if (straight_price_ != 1) cost = cost * straight_price;
        (cost | (closed & L::all(kBarred))).store(&entering_[0][row][lane]);
      }
    }
  }

  WAYGRID_INLINE void tell_ways_apart(std::size_t axis) {
    const L kept = L::all(pays_for_origin_ ? kBarred : ~Label{0});
    const L paid = L::all(pays_for_origin_ ? ~kBarred : 0);
    for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
      L::all(kBarred).store(&leaving_[axis][0].front()[lane]);
      L::all(kBarred).store(&leaving_[axis][1].back()[lane]);
      for (std::size_t line = 1; line < kBlockSide; ++line) {
        const L before = L::load(&entering_[axis][line - 1][lane]);
        const L here = L::load(&entering_[axis][line][lane]);
        ((before & paid) | (here & kept)).store(&leaving_[axis][0][line][lane]);
        ((here & paid) | (before & kept)).store(&leaving_[axis][1][line - 1][lane]);
      }
    }
  }

  // By columns for a move along a row. The ways must have been told apart.
  Square<Label>& of_direction(Direction way) {
    const Cell step = kSteps[index_of(way)];
    if (is_diagonal(way)) return diagonal_[step.row < 0 ? 1 : 0][step.col < 0 ? 1 : 0];
    return leaving_[is_vertical(way) ? 0 : 1][step.row + step.col < 0 ? 1 : 0];
  }

  WAYGRID_NOINLINE void bar_moves_against_arrows(const BlockCells& cells, Cell corner) {
    const auto bar = [this](Cell cell, Direction way) {
      if (!is_in_block(cell)) return;
      if (!is_diagonal(way) && !is_vertical(way)) std::swap(cell.row, cell.col);
      at(of_direction(way), cell) |= kBarred;
    };
    for (const BlockCells::Place place : cells.puzzle_cells()) {
      const Cell cell = place.within();
      const PuzzleCell puzzle = terms_.planes.puzzle_at(on_map(corner, cell));
      for (const Direction way : terms_.directions()) {
        if (lets_through(puzzle, terms_.flow == Flow::FromStarts ? way : opposite(way))) continue;
        bar(cell, way);
        bar(neighbour(cell, way), way);
      }
    }
  }

  // The cells that no diagonal move comes to from one of the four ways.
  WAYGRID_INLINE L barred_diagonals(const BlockCells& cells, const BlockCells::Column* entered,
                                    std::size_t lane, bool from_below, bool from_right) const {
    static constexpr std::array<Line<Label>, 2> kRims{
        {{~Label{0}}, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ~Label{0}}}};
    const L barred = ~L::load(entered + lane) | L::load(&kRims[from_right ? 1 : 0][lane]);
    if (terms_.diagonals == Diagonals::Always) return barred;
    const L open = L::load(cells.open() + lane);
    const L one_side = from_below ? open >> 1 : open << 1;
    const L other_side = L::load(cells.open() + lane + (from_right ? 1 : -1));
    return barred |
           ~(terms_.diagonals == Diagonals::Clear ? one_side & other_side : one_side | other_side);
  }

  WAYGRID_INLINE void weigh_diagonals(const BlockCells& cells, const BlockCells::Column* entered) {
    WAYGRID_UNROLL(1)
    for (std::size_t way = 0; way < 4; ++way) {
      const std::size_t origin = kMargin - kBlockSide - 1 + way / 2 * 2 * kBlockSide + way % 2 * 2;
      const Label* const costs = &diagonal_costs_[pays_for_origin_ ? origin : kMargin];
      WAYGRID_UNROLL(1)
      for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
        const L barred = barred_diagonals(cells, entered, lane, way / 2 != 0, way % 2 != 0);
        WAYGRID_UNROLL(16)
        for (std::size_t row = 0; row < kBlockSide; ++row) {
          (L::load(costs + row * kBlockSide + lane) | barred_where(barred, row))
              .store(&diagonal_[way / 2][way % 2][row][lane]);
        }
      }
    }
  }

  const Terms& terms_;
  Label straight_price_;
  Label diagonal_price_;
  bool pays_for_origin_;
  bool is_directed_ = false;  // Whether the two ways along a line differ.
  alignas(64) std::array<Square<Label>, 2> entering_;
  alignas(64) std::array<std::array<Square<Label>, 2>, 2> leaving_;
  alignas(64) std::array<Label, kBlockSide * kBlockSide + 2 * kMargin> diagonal_costs_;
  alignas(64) std::array<std::array<Square<Label>, 2>, 2> diagonal_;
};

}  // namespace waygrid::detail::sweeps
