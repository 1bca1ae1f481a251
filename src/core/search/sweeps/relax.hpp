// Lowers the labels of one block until no move within it can lower another.
//
// A sweep runs down the rows and up again, and lowers each row from the one before it, a vector at
// a time. Moves along a row are the same sweep over the transposed block. The two take turns until
// neither has anything to do, so the result is the one fixed point whatever the width of a vector.
#pragma once

#include <array>

#include "core/search/sweeps/squares.hpp"
#include "core/search/sweeps/weights.hpp"
#include "core/world/compiler.hpp"

namespace waygrid::detail::sweeps {

/// For each cell, the highest label with which it may be entered: by rows, and by columns.
template <class Label>
using Deadlines = std::array<Square<Label>, 2>;

/// Bars the offers that come too late. Without `kTimed` there is no `latest`.
template <bool kTimed, class L, class Label = typename L::Label>
WAYGRID_INLINE inline L if_in_time(const L& offers, const Square<Label>* latest, std::size_t line,
                                   std::size_t lane) {
  if constexpr (!kTimed) return offers;
  return offers | ((L::load(&(*latest)[line][lane]) - offers) & L::all(Range<Label>::kBarred));
}

/// Sweeps the straight moves from line to line. Says whether a label fell.
template <class L, bool kTimed, class Label = typename L::Label>
WAYGRID_INLINE inline bool sweep_straight(Square<Label>& lines, StraightWeights<Label> weights,
                                          const Square<Label>* latest) {
  L fallen = L::all(0);
  WAYGRID_UNROLL(1)
  for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
    // No best route goes both ways along one line, so the two ways can run side by side.
    std::array<L, kBlockSide> strip;
    const auto lower = [&](std::size_t line, const L& from,
                           const Square<Label>& weight) WAYGRID_INLINE {
      const L before = strip[line];
      strip[line] =
          before.min(if_in_time<kTimed>(from + L::load(&weight[line][lane]), latest, line, lane));
      fallen = fallen | (strip[line] ^ before);
    };
    strip.front() = L::load(&lines.front()[lane]);
    strip.back() = L::load(&lines.back()[lane]);
    WAYGRID_UNROLL(16)
    for (std::size_t line = 1; line < kBlockSide; ++line) {
      const std::size_t mirror = kBlockSide - 1 - line;
      if (line < mirror) {
        strip[line] = L::load(&lines[line][lane]);
        strip[mirror] = L::load(&lines[mirror][lane]);
      }
      lower(line, strip[line - 1], *weights.onwards);
      lower(mirror, strip[mirror + 1], *weights.back);
      if (line > mirror) {
        strip[line].store(&lines[line][lane]);
        strip[mirror].store(&lines[mirror][lane]);
      }
    }
  }
  return fallen.any();
}

/// For each cell, the weight of coming to it from the row before: straight, and from either side.
template <class Label>
struct RowWeights {
  const Square<Label>* straight;
  const Square<Label>* from_left;
  const Square<Label>* from_right;
};

/// One way of a sweep that takes diagonal moves too. It carries the last row that it lowered.
template <class L, bool kTimed>
class DiagonalSweep {
 public:
  using Label = typename L::Label;

  WAYGRID_INLINE DiagonalSweep(Square<Label>& rows, std::size_t first_row,
                               const RowWeights<Label>& weights, const Square<Label>* latest)
      : rows_(rows), weights_(weights), latest_(latest) {
    WAYGRID_UNROLL(8)
    for (std::size_t part = 0; part < kParts; ++part) {
      last_[part] = L::load(&rows[first_row][part * L::kCount]);
    }
  }

  /// Adds to `fallen` a bit in each lane that it lowers.
  WAYGRID_INLINE void lower(std::size_t row, L& fallen) {
    std::array<L, kParts> next;
    WAYGRID_UNROLL(8)
    for (std::size_t part = 0; part < kParts; ++part) {
      const std::size_t lane = part * L::kCount;
      // What wraps round from the far end of the row is barred by its weight.
      const L left =
          last_[(part + kParts - 1) % kParts].template from_lane<L::kCount - 1>(last_[part]);
      const L right = last_[part].template from_lane<1>(last_[(part + 1) % kParts]);
      const L before = L::load(&rows_[row][lane]);
      const L offer = (last_[part] + L::load(&(*weights_.straight)[row][lane]))
                          .min(left + L::load(&(*weights_.from_left)[row][lane]))
                          .min(right + L::load(&(*weights_.from_right)[row][lane]));
      next[part] = before.min(if_in_time<kTimed>(offer, latest_, row, lane));
      fallen = fallen | (next[part] ^ before);
      next[part].store(&rows_[row][lane]);
    }
    WAYGRID_UNROLL(8)
    for (std::size_t part = 0; part < kParts; ++part) last_[part] = next[part];
  }

 private:
  static constexpr std::size_t kParts = kBlockSide / L::kCount;

  Square<Label>& rows_;
  const RowWeights<Label> weights_;
  const Square<Label>* latest_;
  std::array<L, kParts> last_;
};

/// Sweeps every move from row to row. Says whether a label fell.
template <class L, bool kTimed, class Label = typename L::Label>
WAYGRID_INLINE inline bool sweep_diagonally(Square<Label>& rows,
                                            const std::array<RowWeights<Label>, 2>& weights,
                                            const Square<Label>* latest) {
  L fallen = L::all(0);
  DiagonalSweep<L, kTimed> down(rows, 0, weights[0], latest);
  DiagonalSweep<L, kTimed> up(rows, kBlockSide - 1, weights[1], latest);
  WAYGRID_UNROLL(1)
  for (std::size_t row = 1; row < kBlockSide; ++row) {
    down.lower(row, fallen);
    up.lower(kBlockSide - 1 - row, fallen);
  }
  return fallen.any();
}

/// The moves from line to line that a sweep takes: onwards, and back.
template <class Label>
struct Sweep {
  std::array<RowWeights<Label>, 2> weights;
  bool is_diagonal;
  const Square<Label>* latest;

  template <class L>
  WAYGRID_INLINE bool run(Square<Label>& lines) const {
    if (is_diagonal) {
      return latest != nullptr ? sweep_diagonally<L, true>(lines, weights, latest)
                               : sweep_diagonally<L, false>(lines, weights, latest);
    }
    const StraightWeights<Label> straight{weights[0].straight, weights[1].straight};
    return latest != nullptr ? sweep_straight<L, true>(lines, straight, latest)
                             : sweep_straight<L, false>(lines, straight, latest);
  }
};

/// All the moves from row to row, or else the straight ones from column to column.
template <class L, class Label = typename L::Label>
WAYGRID_INLINE inline Sweep<Label> sweep_along(std::size_t axis, const Weights<L>& weights,
                                               bool diagonals, const Deadlines<Label>* deadlines) {
  const auto [onwards, back] = weights.straight(axis);
  return {{{{onwards, &weights.diagonal(false, false), &weights.diagonal(false, true)},
            {back, &weights.diagonal(true, false), &weights.diagonal(true, true)}}},
          diagonals && axis == 0,
          deadlines != nullptr ? &(*deadlines)[axis] : nullptr};
}

/// The block must have been at its fixed point but for the sides in `lowered`, unless that is all.
template <class L, class Label = typename L::Label>
WAYGRID_INLINE inline void relax(Block<Label>& block, RimCells lowered, const Weights<L>& weights,
                                 bool diagonals, const Deadlines<Label>* deadlines) {
  const bool rows_lowered =
      (lowered & (whole_side(Direction::Up) | whole_side(Direction::Down))) != 0;
  const bool columns_lowered =
      (lowered & (whole_side(Direction::Left) | whole_side(Direction::Right))) != 0;
  // The first sweep whose finding nothing to do shows that the last one's work stands.
  const std::size_t first_proof = columns_lowered || diagonals ? 2 : 1;
  alignas(64) Square<Label> columns;
  for (std::size_t sweep = 0;; ++sweep) {
    const std::size_t axis = sweep % 2;
    Square<Label>& lines = axis == 0 ? block.rows : columns;
    if (sweep != 0 || rows_lowered) {
      const Sweep<Label> moves = sweep_along(axis, weights, diagonals, deadlines);
      const bool fallen = moves.template run<L>(lines);
      if (!fallen && sweep >= first_proof) {
        // A straight sweep leaves nothing for another like it, but a diagonal one may.
        if (moves.is_diagonal || !diagonals) break;
        continue;
      }
    }
    transpose<L>(lines, axis == 0 ? columns : block.rows);
    if (sweep == 0) {
      lower_line<L>(columns.front(), block.left);
      lower_line<L>(columns.back(), block.right);
    }
  }
  copy_line<L>(columns.front(), block.left);
  copy_line<L>(columns.back(), block.right);
}

/// The same for a block with no walls or diagonals and every weight the same, which has been
/// lowered only on its sides. A neighbour has relaxed each side along itself, so a cell need only
/// be lowered from the four side cells in line with it.
template <class L, class Label = typename L::Label>
WAYGRID_INLINE inline void relax_open(Block<Label>& block, Label weight) {
  const Line<Label> top = block.rows.front();
  const Line<Label> bottom = block.rows.back();
  const Line<Label> left = block.left;
  const Line<Label> right = block.right;
  const L last = L::all(kBlockPitch * weight);
  WAYGRID_UNROLL(1)
  for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
    const L places = L::load(&kPlaces<Label>[lane]) * L::all(weight);
    const auto from_ends = [&](Label first, Label other) WAYGRID_INLINE {
      return (L::all(first) + places).min(L::all(other) + (last - places));
    };
    L from_top = L::load(&top[lane]);
    L from_bottom = L::load(&bottom[lane]) + last;
    WAYGRID_UNROLL(4)
    for (std::size_t row = 0; row < kBlockSide; ++row) {
      from_top.min(from_bottom)
          .min(from_ends(left[row], right[row]))
          .min(L::load(&block.rows[row][lane]))
          .store(&block.rows[row][lane]);
      from_top = from_top + L::all(weight);
      from_bottom = from_bottom - L::all(weight);
    }
    const L from_left = L::load(&left[lane]);
    const L from_right = L::load(&right[lane]);
    from_left.min(from_right + last)
        .min(from_ends(top.front(), bottom.front()))
        .store(&block.left[lane]);
    from_right.min(from_left + last)
        .min(from_ends(top.back(), bottom.back()))
        .store(&block.right[lane]);
  }
}

}  // namespace waygrid::detail::sweeps
