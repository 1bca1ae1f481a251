// Which cells of one block are open, and which of those the search may come to.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "core/search/sweeps/squares.hpp"
#include "core/search/sweeps/terms.hpp"
#include "core/world/compiler.hpp"

namespace waygrid::detail::sweeps {

/// Some cells of a block, with a bit for each row in each column.
using Columns = Line<std::uint16_t>;

/// A plane has a byte for each column in each band of 8 rows, and a block lies across three bands.
template <std::size_t Bytes>
WAYGRID_INLINE inline void read_columns(const Tile* plane, const Tiling& tiling, Cell corner,
                                        std::uint16_t* columns) {
  using L = Lanes<std::uint16_t, std::min(Bytes, sizeof(Columns))>;
  const auto band = [&](std::int32_t row) {
    const TileId tile = tiling.tile_of({std::min(row, tiling.rows() + kTileSide - 1), corner.col});
    return reinterpret_cast<const std::uint8_t*>(plane + tile) + (corner.col & (kTileSide - 1));
  };
  const std::array bands{band(corner.row), band(corner.row + 8), band(corner.row + 16)};
  const int skipped = corner.row & (kTileSide - 1);
  const L width =
      L::all(static_cast<std::uint16_t>(std::min(tiling.cols() - corner.col, int{kBlockSide})));
  for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
    const L upper = (L::load(bands[0] + lane) | L::load(bands[1] + lane) << 8) >> skipped;
    const L lower = L::load(bands[2] + lane) << 8 << (8 - skipped);
    ((upper | lower) & L::load(&kPlaces<std::uint16_t>[lane]).below(width)).store(columns + lane);
  }
}

/// Calls `visit` with each cell, counted from the block's corner.
template <class Visit>
void for_each_cell_in(const Columns& columns, const Visit& visit) {
  for (std::size_t first = 0; first < kBlockSide; first += 4) {
    std::uint64_t four = 0;
    std::memcpy(&four, &columns[first], sizeof four);
    for (; four != 0; four &= four - 1) {
      const int bit = std::countr_zero(four);
      visit(Cell{bit % int{kBlockSide}, static_cast<int>(first) + bit / int{kBlockSide}});
    }
  }
}

class BlockCells {
 public:
  using Column = std::uint16_t;

  /// A puzzle cell's place, counted from the block's corner.
  struct Place {
    std::uint8_t row;
    std::uint8_t col;
    Cell within() const { return {row, col}; }
  };

  template <std::size_t Bytes>
  WAYGRID_INLINE void read(const Terms& terms, Cell corner, std::uint32_t keys) {
    using L = Lanes<Column, std::min(Bytes, sizeof(Columns))>;
    const Tiling& tiling = terms.planes.tiling();
    read_columns<Bytes>(terms.planes.open(), tiling, corner, &open_[kBlockSide]);
    alignas(32) Columns avoided{};
    if (terms.avoided != nullptr)
      read_columns<Bytes>(terms.avoided, tiling, corner, avoided.data());
    if (terms.may_break()) read_columns<Bytes>(terms.planes.wall(), tiling, corner, walls_.data());
    for (std::size_t lane = 0; lane < kBlockSide; lane += L::kCount) {
      const L vacant = ~L::load(&avoided[lane]);
      const L walls = L::load(&walls_[lane]) & vacant;
      const L floor = L::load(open() + lane) & vacant;
      walls.store(&walls_[lane]);
      (terms.walls_are_free ? floor | walls : floor).store(&free_[kBlockSide + lane]);
    }
    if (!terms.has_puzzle_cells) return;
    alignas(32) Columns puzzles;
    read_columns<Bytes>(terms.planes.puzzle_cells(), tiling, corner, puzzles.data());
    puzzle_count_ = 0;
    has_arrows_ = false;
    if (has_any(puzzles.data())) read_puzzle_cells(terms, puzzles, corner, keys);
  }

  /// The first column of each. The columns on either side of the block can be read, as empty.
  const Column* open() const { return &open_[kBlockSide]; }
  /// The cells that a sweep may enter. A portal is not one, since nobody goes on from there.
  const Column* free() const { return &free_[kBlockSide]; }
  /// The walls that may be broken.
  const Column* walls() const { return walls_.data(); }

  std::span<const Place> puzzle_cells() const { return {puzzles_.data(), puzzle_count_}; }
  bool has_arrows() const { return has_arrows_; }

  static bool has_any(const Column* first) {
    return (four_columns(first) | four_columns(first + 4) | four_columns(first + 8) |
            four_columns(first + 12)) != 0;
  }

  static std::uint64_t four_columns(const Column* first) {
    std::uint64_t columns = 0;
    std::memcpy(&columns, first, sizeof columns);
    return columns;
  }

  bool is_all_free() const {
    std::uint64_t shared = ~std::uint64_t{0};
    for (std::size_t col = 0; col < kBlockSide; col += 4) shared &= four_columns(free() + col);
    return shared == ~std::uint64_t{0};
  }

  /// Whether no four open cells make a square.
  bool is_all_corridors() const {
    std::uint64_t squares = 0;
    for (const int col : {0, 4, 8, 11}) {
      const std::uint64_t pairs = four_columns(open() + col) & four_columns(open() + col + 1);
      squares |= pairs & pairs >> 1;
    }
    return (squares & 0x7FFF'7FFF'7FFF'7FFF) == 0;
  }

 private:
  WAYGRID_NOINLINE void read_puzzle_cells(const Terms& terms, const Columns& puzzles, Cell corner,
                                          std::uint32_t keys) {
    for_each_cell_in(puzzles, [&](Cell within) {
      const Cell cell = on_map(corner, within);
      puzzles_[puzzle_count_++] = {static_cast<std::uint8_t>(within.row),
                                   static_cast<std::uint8_t>(within.col)};
      const PuzzleKind kind = terms.planes.puzzle_at(cell).kind;
      has_arrows_ |= !has_letter(kind);
      const bool is_locked = terms.movement->is_locked(cell, keys);
      const std::size_t col = kBlockSide + static_cast<std::size_t>(within.col);
      const auto others = static_cast<Column>(~(1U << within.row));
      if (is_locked) open_[col] &= others;
      if (is_locked || kind == PuzzleKind::Portal) free_[col] &= others;
    });
  }

  alignas(32) std::array<Column, 3 * kBlockSide> open_{};
  alignas(32) std::array<Column, 3 * kBlockSide> free_{};
  alignas(32) Columns walls_{};
  std::size_t puzzle_count_ = 0;
  bool has_arrows_ = false;
  std::array<Place, kBlockSide * kBlockSide> puzzles_;
};

}  // namespace waygrid::detail::sweeps
