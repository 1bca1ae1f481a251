// A *strip* is four tiles side by side in one vector: 8 rows of 32 cells. It has the vocabulary of
// a tile (bits.hpp), so one piece of code serves both. It is as wide on every processor, since a
// route may depend on how the front was cut up.
#pragma once

#include <cstddef>
#include <type_traits>

#include "core/search/shared/bits.hpp"
#include "core/world/compiler.hpp"

namespace waygrid::detail {

struct WAYGRID_PACKED_TO_4 Strip {
  using Vector = VectorOf<Tile, kTilesPerStrip>::Packed;

  Vector tiles;

  // Clang takes a reference to a vector to be fully aligned, so never pass one that lies in memory.
  Strip(const Vector& each) : tiles(each) {}
  // g++ would copy a plain struct in halves, and the next load of the whole would stall.
  Strip(const Strip& other) : tiles(other.tiles) {}
  Strip& operator=(const Strip& other) {
    tiles = other.tiles;
    return *this;
  }

  friend Strip operator~(const Strip& set) { return {~set.tiles}; }
  friend Strip operator&(const Strip& one, const Strip& other) { return {one.tiles & other.tiles}; }
  friend Strip operator|(const Strip& one, const Strip& other) { return {one.tiles | other.tiles}; }
  friend Strip operator^(const Strip& one, const Strip& other) { return {one.tiles ^ other.tiles}; }

  // These treat each tile by itself.
  friend Strip operator+(const Strip& one, const Strip& other) { return {one.tiles + other.tiles}; }
  friend Strip operator&(const Strip& set, Tile mask) { return {set.tiles & mask}; }
  friend Strip operator<<(const Strip& set, int bits) { return {set.tiles << bits}; }
  friend Strip operator>>(const Strip& set, int bits) { return {set.tiles >> bits}; }
};

constexpr int kStripWidth = int{kTilesPerStrip} * kTileSide;

/// `Cells` is a `Tile` or a `Strip`. A strip goes by the id of its first tile.
template <class Cells>
constexpr TileId kTilesIn = std::is_same_v<Cells, Tile> ? 1 : kTilesPerStrip;

template <class Cells>
TileId beside(const Tiling& tiling, TileId tile, Direction way) {
  if (is_vertical(way)) return tiling.beside(tile, way);
  return way == Direction::Right ? tile + kTilesIn<Cells> : tile - kTilesIn<Cells>;
}

template <class Cells>
Cells load(const Tile* place) {
  if constexpr (kTilesIn<Cells> == 1) {
    return *place;
  } else {
    const VectorOf<Tile, kTilesPerStrip>::Type aligned =
        *reinterpret_cast<const Strip::Vector*>(place);
    return {aligned};
  }
}

inline void store(Tile* place, Tile cells) { *place = cells; }
inline void store(Tile* place, const Strip& cells) {
  *reinterpret_cast<Strip::Vector*>(place) = cells.tiles;
}

/// The cells that `cells_of` gives for each of the tiles from `first` on.
template <class Cells, class CellsOf>
Cells gather(TileId first, CellsOf cells_of) {
  if constexpr (kTilesIn<Cells> == 1) {
    return cells_of(first);
  } else {
    return {Strip::Vector{cells_of(first), cells_of(first + 1), cells_of(first + 2),
                          cells_of(first + 3)}};
  }
}

template <class Cells>
Cells no_cells() {
  return gather<Cells>(0, [](TileId /*tile*/) { return Tile{0}; });
}

inline Tile tile_in(Tile cells, TileId /*index*/) { return cells; }
inline Tile tile_in(const Strip& cells, TileId index) { return cells.tiles[index]; }

/// One word that is zero just when there are no cells. `Width` is that of the CPU path's vectors.
template <std::size_t Width>
Tile folded(Tile cells) {
  return cells;
}

template <std::size_t Width>
Tile folded(const Strip& cells) {
  const auto halves = WAYGRID_SHUFFLE(cells.tiles, cells.tiles, 0, 1) |
                      WAYGRID_SHUFFLE(cells.tiles, cells.tiles, 2, 3);
  return (halves | WAYGRID_SHUFFLE(halves, halves, 1, 0))[0];
}

#ifdef WAYGRID_TARGET
// No compiler finds this by itself. A test for zero would do, but is then compiled to branches that
// cannot be predicted.
template <std::size_t Width>
WAYGRID_TARGET("avx2")
Tile folded(const Strip& cells) requires(Width >= sizeof(Strip)) {
  using Signs = VectorOf<double, kTilesPerStrip>::Type;
  const int empty_tiles = WAYGRID_AVX_SIGNS(WAYGRID_VECTOR_CAST(Signs, cells.tiles == 0));
  return static_cast<Tile>(empty_tiles ^ 0b1111);
}
#endif

/// The cells `Steps` to the left or right, where those that leave come in at the other side.
template <Direction Way, int Steps>
Strip rotated(const Strip& cells) {
  constexpr int kRight = (Way == Direction::Right ? Steps : kStripWidth - Steps) % kStripWidth;
  if constexpr (constexpr int kOdd = kRight % kTileSide; kOdd != 0) {
    return rotated<Direction::Right, kRight - kOdd>(cells) << (kOdd * kTileSide) |
           rotated<Direction::Right, kRight - kOdd + kTileSide>(cells) >>
               ((kTileSide - kOdd) * kTileSide);
  } else {
    constexpr int kFirst = 4 - kRight / kTileSide;
    return {WAYGRID_SHUFFLE(cells.tiles, cells.tiles, kFirst % 4, (kFirst + 1) % 4,
                            (kFirst + 2) % 4, (kFirst + 3) % 4)};
  }
}

/// The first `count` columns that one meets when going that way.
template <Direction Way>
Strip near_columns(int count) {
  const int on_the_left = Way == Direction::Right ? count : kStripWidth - count;
  const auto left = gather<Strip>(0, [on_the_left](TileId index) {
    return first_columns(on_the_left - static_cast<int>(index) * kTileSide);
  });
  return Way == Direction::Right ? left : ~left;
}

// Up and down, the tiles of a strip have nothing to do with each other, and bits.hpp serves as it
// is.

template <Direction Way>
Strip moved(const Strip& cells) requires(!is_vertical(Way)) {
  return rotated<Way, 1>(cells) & ~near_columns<Way>(1);
}

template <Direction Way>
Strip crossed(const Strip& cells) requires(!is_vertical(Way)) {
  return rotated<Way, 1>(cells) & near_columns<Way>(1);
}

// The cells have run up to `Steps - 1`; `clear` has those that end `Steps` cells of room.
template <Direction Way, int Steps>
Strip run_on(const Strip& cells, const Strip& clear) {
  if constexpr (Steps == kStripWidth) {
    return cells;
  } else {
    return run_on<Way, 2 * Steps>(cells | (clear & rotated<Way, Steps>(cells)),
                                  clear & rotated<Way, Steps>(clear));
  }
}

template <Direction Way>
Strip run(const Strip& cells, const Strip& room) requires(!is_vertical(Way)) {
  return run_on<Way, 1>(cells, room & ~near_columns<Way>(1));
}

}  // namespace waygrid::detail
