// A set of cells in a square of tiles, held in vectors so that a step is almost free.
//
// Each word is one column of the square, so a step up or down is a shift. The columns are dealt out
// in turn to lines of eight words. In a square of 64 cells a side, line `j` thus has column `j` of
// each of the 8 tiles across. A step to the side leads to the same lane of the next line, and only
// the first and last lines need a shuffle.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/search/shared/lanes.hpp"
#include "core/world/tile.hpp"

namespace waygrid::detail {

/// Each line is cut into *parts*, as many as it takes registers.
template <class Word, std::size_t Width>
class Window {
 public:
  using Part = Lanes<Word, Width>;
  /// Along a side. There are as many lines.
  static constexpr std::size_t kTiles = sizeof(Word);
  static constexpr std::size_t kPartsPerLine = kTileSide / Part::kCount;

  struct Place {
    std::size_t line;
    std::size_t part;

    std::size_t first_tile() const { return part * Width / sizeof(Tile); }
  };

  /// The first tile of each row of tiles.
  using Rows = std::array<TileId, kTiles>;

  /// Beyond the ring of empty tiles, the ring's last ones stand in.
  static Rows rows_from(const Tiling& tiling, TileId corner) {
    const auto last = static_cast<TileId>(tiling.tile_count() - kTiles);
    Rows rows;
    WAYGRID_UNROLL(8)
    for (TileId row = 0; row < kTiles; ++row)
      rows[row] = std::min(corner + row * tiling.stride(), last);
    return rows;
  }

  template <class Visit>
  static void for_each_place(const Visit& visit) {
    WAYGRID_UNROLL(1)
    for (std::size_t part = 0; part < kPartsPerLine; ++part) {
      WAYGRID_UNROLL(8)
      for (std::size_t line = 0; line < kTiles; ++line) visit(Place{line, part});
    }
  }

  Window() = default;
  // The loop of an implicit copy is not unrolled, and would keep windows out of the registers.
  Window(const Window& other) { *this = other; }
  Window& operator=(const Window& other) {
    for_each_place([&](Place at) { (*this)[at] = other[at]; });
    return *this;
  }

  /// The window whose parts are `part_at(place)`.
  template <class PartAt>
  static Window of(const PartAt& part_at) {
    Window window;
    for_each_place([&](Place at) { window[at] = part_at(at); });
    return window;
  }
  static Window empty() {
    return of([](Place /*at*/) { return Part::all(0); });
  }

  static Window load(const Tile* plane, const Rows& rows) {
    Window window =
        of([&](Place at) { return Part::load(plane + rows[at.line] + at.first_tile()); });
    window.transpose();
    return window;
  }

  /// Writes the tiles, row by row.
  void store(Tile* tiles) const {
    Window window = *this;
    window.transpose();
    for_each_place([&](Place at) { window[at].store(tiles + at.line * kTiles + at.first_tile()); });
  }

  Part& operator[](Place at) { return parts_[at.part][at.line]; }
  const Part& operator[](Place at) const { return parts_[at.part][at.line]; }

  /// The cells that step into a place, by the direction of the step. The window wraps round from
  /// side to side, which is wrong only as far in as a step goes.
  std::array<Part, 4> steps_into(Place at) const {
    const auto& lines = parts_[at.part];
    const auto& before = parts_[(at.part + kPartsPerLine - 1) % kPartsPerLine];
    const auto& after = parts_[(at.part + 1) % kPartsPerLine];
    const Part from_left = at.line > 0
                               ? lines[at.line - 1]
                               : before.back().template from_lane<Part::kCount - 1>(lines.back());
    const Part from_right = at.line + 1 < kTiles
                                ? lines[at.line + 1]
                                : lines.front().template from_lane<1>(after.front());
    return {lines[at.line] >> 1, lines[at.line] << 1, from_right, from_left};
  }

  /// The cells, and all that are beside them.
  Part dilated(Place at) const {
    const auto [up, down, left, right] = steps_into(at);
    return ((*this)[at] | left | right) | up | down;
  }

  /// Turns rows of tiles into lines, and back. In each lane, the words are a square of bytes.
  void transpose() {
    if constexpr (kTiles == kTileSide) {
      WAYGRID_UNROLL(1)
      for (auto& lines : parts_) Part::transpose_bytes(lines);
    } else {  // These lines may be wider than a register, and are then slow to shuffle.
      swap_quarters<2>();
      swap_quarters<1>();
    }
  }

 private:
  template <std::size_t Side>
  void swap_quarters() {
    constexpr int kBits = Side * kTileSide;
    constexpr Word kLowBytes = ~Word{0} / ((Word{1} << kBits) + 1);
    for_each_place([&](Place at) {
      if ((at.line & Side) != 0) return;
      Part& upper = parts_[at.part][at.line];
      Part& lower = parts_[at.part][at.line | Side];
      const Part differences = ((upper >> kBits) ^ lower) & Part::all(kLowBytes);
      upper = upper ^ (differences << kBits);
      lower = lower ^ differences;
    });
  }

  std::array<std::array<Part, kTiles>, kPartsPerLine> parts_;
};

/// A breadth-first search within a window.
template <class Set, bool KeepsParents = false>
struct Wave {
  using Part = typename Set::Part;
  using Place = typename Set::Place;

  Set cells;
  Set earlier = Set::empty();     ///< The cells before the last tick.
  Set horizontal = Set::empty();  ///< These two are the `ParentDirections` of the new cells.
  Set forward = Set::empty();

  void spread(const Set& open, int ticks) {
    const Set room = room_in(open);
    const auto tick = [&](const Set& from, Set& to) {
      Set::for_each_place([&](Place at) {
        to[at] = from.dilated(at) & room[at];
        record(at, from, to[at] & ~from[at]);
      });
    };
    if (ticks % 2 != 0) tick(earlier = cells, cells);
    for (; ticks > 1; ticks -= 2) {  // To and fro, which spares a copy.
      tick(cells, earlier);
      tick(earlier, cells);
    }
  }

  /// Beside it goes the `outer` wave. With `Breaks`, that has broken one of the walls, and includes
  /// this one. Otherwise it is a fire, which goes first.
  template <bool Breaks, class Outer>
  void spread_within(Outer& outer, const Set& open, const Set& wall, int ticks) {
    const Set outer_room = Breaks ? outer.room_in(open) : open;
    for (; ticks > 0; --ticks) {
      earlier = cells;
      outer.earlier = outer.cells;
      Set::for_each_place([&](Place at) {
        const Part by_inner = earlier.dilated(at);
        const Part by_outer = outer.earlier.dilated(at) & outer_room[at];
        outer.cells[at] = Breaks ? by_outer | (by_inner & wall[at]) : by_outer & ~earlier[at];
        cells[at] = Breaks ? by_inner & open[at] : by_inner & open[at] & ~outer.cells[at];
        record(at, earlier, cells[at] & ~earlier[at]);
        outer.record(at, outer.earlier, by_outer & ~outer.earlier[at]);
        outer.record(at, earlier, by_inner & wall[at] & ~outer.earlier[at]);
      });
    }
  }

  /// Broken walls stay among the cells.
  Set room_in(const Set& open) const {
    return Set::of([&](Place at) { return open[at] | cells[at]; });
  }

  void record(Place at, const Set& from, const Part& entered) {
    if (!KeepsParents) return;
    const auto [up, down, left, right] = from.steps_into(at);
    horizontal[at] = horizontal[at] | (entered & (left | right));
    forward[at] = forward[at] | (entered & (right | (down & ~left)));
  }
};

}  // namespace waygrid::detail
