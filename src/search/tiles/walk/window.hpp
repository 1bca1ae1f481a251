// A set of cells in a square of 8 x 8 tiles, held in vectors so that a step is almost free.
//
// Each word is one column of 64 cells, so a step up or down is a shift. The columns are dealt out
// in turn: line `j` has column `j` of each of the 8 tiles across. A step to the side therefore
// leads to the same lane of the next line, and only the first and last lines need a shuffle.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "world/compiler.hpp"
#include "world/tile.hpp"

namespace waygrid::detail {

constexpr std::size_t kWindowTiles = 8;

/// As many words as one register of the CPU path holds.
template <std::size_t Width>
struct Words {
  static constexpr std::size_t kCount = Width / sizeof(Tile);
  using Vectors = VectorOf<Tile, kCount>;

  typename Vectors::Type lanes;

  static Words load(const Tile* place) {
    Words words;
    Vectors::load(place, words.lanes);
    return words;
  }
  void store(Tile* place) const { Vectors::store(lanes, place); }

  friend Words operator~(const Words& set) { return {~set.lanes}; }
  friend Words operator&(const Words& one, const Words& other) { return {one.lanes & other.lanes}; }
  friend Words operator|(const Words& one, const Words& other) { return {one.lanes | other.lanes}; }
  friend Words operator^(const Words& one, const Words& other) { return {one.lanes ^ other.lanes}; }
  friend Words operator&(const Words& set, Tile mask) { return {set.lanes & mask}; }
  friend Words operator<<(const Words& set, int bits) { return {set.lanes << bits}; }
  friend Words operator>>(const Words& set, int bits) { return {set.lanes >> bits}; }

  /// The words from place `First` on, of the two laid end to end.
  template <std::size_t First>
  static Words spanning(const Words& one, const Words& other) {
    return [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
      return Words{WAYGRID_SHUFFLE(one.lanes, other.lanes, (First + Lane)...)};
    }
    (std::make_index_sequence<kCount>());
  }
};

/// The cells that a set steps into, by the direction of the step.
template <class Cells>
struct Steps {
  Cells up;
  Cells down;
  Cells left;
  Cells right;

  Cells any() const { return up | down | left | right; }
};

/// Each line is cut into *parts*, as many as it takes registers.
template <std::size_t Width>
class Window {
 public:
  using Part = Words<Width>;
  static constexpr std::size_t kPartsPerLine = kWindowTiles / Part::kCount;

  struct Place {
    std::size_t line;
    std::size_t part;

    std::size_t first_lane() const { return part * Part::kCount; }
  };

  /// The first tile of each row of tiles.
  using Rows = std::array<TileId, kWindowTiles>;

  template <class Visit>
  static void for_each_place(const Visit& visit) {
    WAYGRID_UNROLL(1)
    for (std::size_t part = 0; part < kPartsPerLine; ++part) {
      WAYGRID_UNROLL(8)
      for (std::size_t line = 0; line < kWindowTiles; ++line) visit(Place{line, part});
    }
  }

  static Window load(const Tile* plane, const Rows& rows) {
    Window window;
    for_each_place(
        [&](Place at) { window[at] = Part::load(plane + rows[at.line] + at.first_lane()); });
    window.transpose();
    return window;
  }

  /// Writes the 64 tiles, row by row.
  void store(Tile* tiles) const {
    Window window = *this;
    window.transpose();
    for_each_place(
        [&](Place at) { window[at].store(tiles + at.line * kWindowTiles + at.first_lane()); });
  }

  Part& operator[](Place at) { return parts_[at.part][at.line]; }
  const Part& operator[](Place at) const { return parts_[at.part][at.line]; }

  /// The window wraps round from side to side, which is wrong only as far in as a step goes.
  Steps<Part> steps_into(Place at) const {
    const auto& lines = parts_[at.part];
    const auto& before = parts_[(at.part + kPartsPerLine - 1) % kPartsPerLine];
    const auto& after = parts_[(at.part + 1) % kPartsPerLine];
    const Part from_left =
        at.line > 0 ? lines[at.line - 1]
                    : Part::template spanning<Part::kCount - 1>(before.back(), lines.back());
    const Part from_right = at.line + 1 < kWindowTiles
                                ? lines[at.line + 1]
                                : Part::template spanning<1>(lines.front(), after.front());
    return {lines[at.line] >> 1, lines[at.line] << 1, from_right, from_left};
  }

 private:
  // In each lane, the 8 words are a matrix of 8 x 8 bytes. This turns tiles into columns, and back.
  void transpose() {
    swap_quarters<4>(0x00000000FFFFFFFF);
    swap_quarters<2>(0x0000FFFF0000FFFF);
    swap_quarters<1>(0x00FF00FF00FF00FF);
  }

  template <std::size_t Side>
  void swap_quarters(Tile low_bytes) {
    constexpr int kBits = Side * kTileSide;
    for_each_place([&](Place at) {
      if ((at.line & Side) != 0) return;
      Part& upper = parts_[at.part][at.line];
      Part& lower = parts_[at.part][at.line | Side];
      const Part differences = ((upper >> kBits) ^ lower) & low_bytes;
      upper = upper ^ (differences << kBits);
      lower = lower ^ differences;
    });
  }

  std::array<std::array<Part, kWindowTiles>, kPartsPerLine> parts_;
};

}  // namespace waygrid::detail
