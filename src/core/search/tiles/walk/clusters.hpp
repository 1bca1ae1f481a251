// The front of a dilation (dilation.hpp).
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/search/tiles/walk/window.hpp"

namespace waygrid::detail {

/// Of 4 x 4 tiles, and the same on every CPU path.
using SmallWindow = Window<std::uint32_t, 32>;

/// The 2 x 2 tiles in the middle of a small window, row by row.
struct Middle {
  std::array<Tile, 4> tiles;

  SmallWindow in_window() const {
    using Pair = Lanes<std::uint32_t, 2 * sizeof(Tile)>;
    const Pair none = Pair::all(0);
    SmallWindow window = SmallWindow::empty();
    for (std::size_t row = 0; row < 2; ++row) {
      const Pair pair = Pair::load(&tiles[2 * row]);
      window[{row + 1, 0}] = {WAYGRID_SHUFFLE(pair.each, none.each, 4, 4, 0, 1, 2, 3, 4, 4)};
    }
    window.transpose();
    return window;
  }

  int size() const {
    int cells = 0;
    for (const Tile tile : tiles) cells += std::popcount(tile);
    return cells;
  }
};

struct Cluster {
  Middle cells;
  Middle after_break;  ///< Only a cluster that may still break a wall has these.
  TileId corner;       ///< The first tile of its window.
  int ticks;           ///< That are left of the round.
};

/// The cells in a small window that are still to be dealt out to clusters.
class LooseCells {
 public:
  /// It takes at most so many clusters.
  static constexpr std::size_t kMostClusters = 6;

  /// They are given as rows of tiles.
  explicit LooseCells(const SmallWindow& cells) {
    using Row = Lanes<Tile, kSide * sizeof(Tile)>;
    Row bits = Row::all(0);
    SmallWindow::for_each_place([&](auto at) {
      cells[at].store(&tiles_[at.line * kSide]);
      const Row is_empty = Row::load(&tiles_[at.line * kSide]).equals(Row::all(0));
      bits = bits | (~is_empty & Row(Row::Vector{1, 2, 4, 8}) << static_cast<int>(at.line * kSide));
    });
    bits = bits | bits.from_lane<2>(bits);
    occupied_ = static_cast<unsigned>(bits.each[0] | bits.each[1]);
  }

  bool empty() const { return occupied_ == 0; }

  /// The first tile of a cluster that takes the leftmost cells of the top two rows, as 4 x its row
  /// plus its column.
  unsigned next_place() const {
    const unsigned rows_above = std::min(first_of(occupied_) & ~3U, 2 * kSide);
    const unsigned two_rows = occupied_ >> rows_above;
    return rows_above + first_of(two_rows | two_rows >> kSide | 0b100U);
  }

  void take(unsigned place, Middle& middle) {
    middle = {{tiles_[place], tiles_[place + 1], tiles_[place + kSide], tiles_[place + kSide + 1]}};
    occupied_ &= ~(0b0011'0011U << place);
  }

 private:
  static constexpr unsigned kSide = SmallWindow::kTiles;

  static unsigned first_of(unsigned bits) { return static_cast<unsigned>(std::countr_zero(bits)); }

  std::array<Tile, std::size_t{kSide} * kSide> tiles_;
  unsigned occupied_;  // A bit for each tile.
};

}  // namespace waygrid::detail
