// A walker's state is a cell and a *layer*: the number of walls broken so far. A state is not worth
// entering if its cell was reached no later in the same layer or a lower one. A ledger keeps that
// account, and a page of it is its view from one layer:
//
//   barred     the cells that are not worth entering
//   offer      makes cells that are not barred *pending*; only one layer has such cells at a time
//   claim      settles cells, among them all that are pending in the tile
//   withdraw   gives up the pending cells, which will be offered again
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>

#include "search/tiles/tile_store.hpp"

namespace waygrid::detail {

using Layer = std::int64_t;

/// Fire that keeps pace with the runner claims cells as a runner does, and goes first.
constexpr Layer kFireLayer = -1;

/// As a budget or a bound on the work.
constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

/// For at most one break, in two bits a cell:
///
///                          low  high
///     not reached           0    0
///     reached with a break  0    1
///     reached with none     1    1
///     pending               1    0
class ShortLedger {
 public:
  struct Notes {
    Tile low;
    Tile high;
  };

  struct Page {
    Notes* notes;
    Tile if_broken;  ///< Every cell in layer 1, and none below it.

    const void* place_of(TileId tile) const { return &notes[tile]; }
    Tile barred(TileId tile) const { return notes[tile].low | (notes[tile].high & if_broken); }
    Tile pending(TileId tile) const { return notes[tile].low & ~notes[tile].high; }

    void offer(TileId tile, Tile cells) const {
      notes[tile].low |= cells;
      notes[tile].high &= ~cells;
    }
    void claim(TileId tile, Tile cells) const {
      notes[tile].low = (notes[tile].low | cells) ^ (cells & if_broken);
      notes[tile].high |= cells;
    }
    // A cell pending in layer 0 may have been reached with a break. If not, it is too late to be.
    void withdraw(TileId tile) const {
      const Tile cells = pending(tile);
      notes[tile].low &= ~cells;
      notes[tile].high |= cells & ~if_broken;
    }
  };

  explicit ShortLedger(TileStore& store) : notes_(store.lend<Notes>()) {}

  Page page(Layer layer) const { return {notes_, layer > 0 ? kWholeTile : 0}; }

 private:
  Notes* notes_;
};

/// For a few breaks: a row of words for each tile. The first has the pending cells, and the others
/// those reached in each layer or below.
class RowLedger {
 public:
  static constexpr std::int64_t kMostBreaks = 15;

  struct Page {
    Tile* rows;
    std::size_t length;
    std::size_t place;  ///< Of this layer's word in a row.

    const void* place_of(TileId tile) const { return &rows[tile * length + place]; }
    Tile barred(TileId tile) const { return rows[tile * length + place]; }
    Tile pending(TileId tile) const { return rows[tile * length]; }

    void offer(TileId tile, Tile cells) const { rows[tile * length] |= cells; }
    void claim(TileId tile, Tile cells) const {
      withdraw(tile);
      Tile* const row = &rows[tile * length];
      // A layer that has them all already is the first of many.
      for (std::size_t each = place; each < length && (cells & ~row[each]) != 0; ++each) {
        row[each] |= cells;
      }
    }
    void withdraw(TileId tile) const { rows[tile * length] = 0; }
  };

  RowLedger(TileStore& store, std::int64_t breaks)
      : length_(static_cast<std::size_t>(breaks) + 2),
        rows_(store.lend_bytes(length_ * sizeof(Tile))) {}

  Page page(Layer layer) const { return {rows_, length_, static_cast<std::size_t>(layer) + 1}; }

 private:
  std::size_t length_;
  Tile* rows_;
};

/// For any budget: the cells reached, and the lowest layer of each as a binary number with a plane
/// for each digit, so a million layers take 20 planes. Cells that a `Blaze` has lit are barred too.
class LongLedger {
 public:
  struct Notes {
    Tile pending;
    Tile reached;
    Tile alight;
  };

  struct Page {
    Notes* notes;
    Tile* const* digits;
    int digit_count;
    Layer layer;

    const void* place_of(TileId tile) const { return &notes[tile]; }
    Tile barred(TileId tile) const {
      Tile higher = 0;
      for (int place = 0; place < digit_count; ++place) {
        const Tile ones = digits[place][tile];
        higher = digit(place) != 0 ? higher & ones : higher | ones;
      }
      return (notes[tile].reached & ~higher) | notes[tile].alight;
    }
    Tile pending(TileId tile) const { return notes[tile].pending; }

    void offer(TileId tile, Tile cells) const { notes[tile].pending |= cells; }
    void claim(TileId tile, Tile cells) const {
      withdraw(tile);
      notes[tile].reached |= cells;
      for (int place = 0; place < digit_count; ++place) {
        digits[place][tile] = (digits[place][tile] & ~cells) | (cells & digit(place));
      }
    }
    void withdraw(TileId tile) const { notes[tile].pending = 0; }

    Tile digit(int place) const { return (layer >> place & 1) != 0 ? kWholeTile : 0; }
  };

  /// With no limit on breaks, a later arrival is never better, and the layers need no digits.
  LongLedger(TileStore& store, std::int64_t breaks)
      : notes_(store.lend<Notes>()), store_(store), is_limited_(breaks != kUnlimited) {}

  Notes* notes() const { return notes_; }

  Page page(Layer layer) {
    while (is_limited_ && layer >> digit_count_ != 0) {
      digits_[static_cast<std::size_t>(digit_count_++)] = store_.lend<Tile>();
    }
    return {notes_, digits_.data(), digit_count_, layer};
  }

 private:
  Notes* notes_;
  TileStore& store_;
  bool is_limited_;
  // No route breaks more walls than a map has cells.
  std::array<Tile*, std::bit_width(std::uint64_t{Grid::kMaxCells})> digits_{};
  int digit_count_ = 0;
};

}  // namespace waygrid::detail
