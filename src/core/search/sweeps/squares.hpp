// Whole lines and squares of labels, a vector at a time.
#pragma once

#include <array>

#include "core/search/shared/lanes.hpp"
#include "core/search/sweeps/block.hpp"

namespace waygrid::detail::sweeps {

template <class L>
WAYGRID_INLINE inline void transpose(const Square<typename L::Label>& from,
                                     Square<typename L::Label>& to) {
  WAYGRID_UNROLL(1)
  for (std::size_t row = 0; row < kBlockSide; row += L::kCount) {
    WAYGRID_UNROLL(8)
    for (std::size_t col = 0; col < kBlockSide; col += L::kCount) {
      std::array<L, L::kCount> lines;
      WAYGRID_UNROLL(16)
      for (std::size_t line = 0; line < L::kCount; ++line)
        lines[line] = L::load(&from[row + line][col]);
      L::transpose(lines.data());
      WAYGRID_UNROLL(16)
      for (std::size_t line = 0; line < L::kCount; ++line) lines[line].store(&to[col + line][row]);
    }
  }
}

template <class L>
WAYGRID_INLINE inline void copy_line(const Line<typename L::Label>& from,
                                     Line<typename L::Label>& to) {
  for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
    L::load(&from[lane]).store(&to[lane]);
  }
}

template <class L>
WAYGRID_INLINE inline void copy_square(const Square<typename L::Label>& from,
                                       Square<typename L::Label>& to) {
  WAYGRID_UNROLL(4)
  for (std::size_t row = 0; row < kBlockSide; ++row) copy_line<L>(from[row], to[row]);
}

/// Lowers each label to the other's plus `extra`. Says whether one fell.
template <class L, class Label = typename L::Label>
WAYGRID_INLINE inline bool lower_square(Square<Label>& labels, const Square<Label>& others,
                                        Label extra = 0) {
  L fallen = L::all(0);
  WAYGRID_UNROLL(4)
  for (std::size_t row = 0; row < kBlockSide; ++row) {
    for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
      const L before = L::load(&labels[row][lane]);
      const L after = before.min(L::load(&others[row][lane]) + L::all(extra));
      after.store(&labels[row][lane]);
      fallen = fallen | (before ^ after);
    }
  }
  return fallen.any();
}

/// Lowers each label of `line` to the one offered, where that is less.
template <class L>
WAYGRID_INLINE inline void lower_line(Line<typename L::Label>& line,
                                      const Line<typename L::Label>& offer) {
  for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
    L::load(&line[lane]).min(L::load(&offer[lane])).store(&line[lane]);
  }
}

}  // namespace waygrid::detail::sweeps
