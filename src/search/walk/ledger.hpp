// A walker's state is a cell and a *layer*: the number of walls broken so far. A state is not worth
// entering if its cell was reached no later in the same layer or a lower one. A ledger keeps that
// account, and a page of it is its view from one layer.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "search/tile_store.hpp"

namespace waygrid {

using Layer = std::int64_t;

/// Fire that keeps pace with the runner claims cells as a runner does, and goes first.
constexpr Layer kFireLayer = -1;

struct WalkNotes {
  Tile pending;                 ///< Offered to the flood under way, and not yet claimed.
  std::array<Tile, 2> claimed;  ///< As the ledger has it.
};

/// For at most one break: the cells reached with none, and those reached at all.
class ShortLedger {
 public:
  struct Page {
    WalkNotes* notes;
    std::size_t plane;

    Tile barred(TileId tile) const { return notes[tile].claimed[plane]; }
    void claim(TileId tile, Tile cells) const {
      notes[tile].claimed[plane] |= cells;
      notes[tile].claimed[1] |= cells;
    }
  };

  explicit ShortLedger(WalkNotes* notes) : notes_(notes) {}

  Page page(Layer layer) const { return {notes_, layer > 0 ? 1U : 0U}; }

 private:
  WalkNotes* notes_;
};

/// For a few breaks: a row of words for each tile, with the cells reached in each layer or below.
class RowLedger {
 public:
  static constexpr std::int64_t kMostBreaks = 15;

  struct Page {
    Tile* words;  ///< This layer's, of the first tile.
    std::size_t layers;
    std::size_t layers_from_here;

    Tile barred(TileId tile) const { return words[tile * layers]; }
    void claim(TileId tile, Tile cells) const {
      // A layer that has them all already is the first of many.
      Tile* word = &words[tile * layers];
      for (const Tile* end = word + layers_from_here; word != end && (cells & ~*word) != 0; ++word)
        *word |= cells;
    }
  };

  RowLedger(TileStore& store, std::int64_t breaks)
      : layers_(static_cast<std::size_t>(breaks) + 1),
        words_(store.lend_bytes(layers_ * sizeof(Tile))) {}

  Page page(Layer layer) const {
    return {words_ + layer, layers_, layers_ - static_cast<std::size_t>(layer)};
  }

 private:
  std::size_t layers_;
  Tile* words_;
};

/// For any budget: the cells reached, and the lowest layer of each as a binary number with a plane
/// for each digit, so a million layers take 20 planes. Cells that a `Blaze` has lit are barred too.
class LongLedger {
 public:
  static constexpr std::size_t kReached = 0;
  static constexpr std::size_t kAlight = 1;

  struct Page {
    WalkNotes* notes;
    Tile* const* digits;
    int digit_count;
    Layer layer;

    Tile barred(TileId tile) const {
      Tile higher = 0;
      for (int place = 0; place < digit_count; ++place) {
        const Tile ones = digits[place][tile];
        higher = digit(place) != 0 ? higher & ones : higher | ones;
      }
      return (notes[tile].claimed[kReached] & ~higher) | notes[tile].claimed[kAlight];
    }

    void claim(TileId tile, Tile cells) const {
      notes[tile].claimed[kReached] |= cells;
      for (int place = 0; place < digit_count; ++place) {
        digits[place][tile] = (digits[place][tile] & ~cells) | (cells & digit(place));
      }
    }

    Tile digit(int place) const { return (layer >> place & 1) != 0 ? kWholeTile : 0; }
  };

  /// With no limit on breaks, a later arrival is never better, and the layers need no digits.
  LongLedger(WalkNotes* notes, TileStore& store, bool is_limited)
      : notes_(notes), store_(store), is_limited_(is_limited) {}

  Page page(Layer layer) {
    while (is_limited_ && layer >> digit_count_ != 0) {
      digits_[static_cast<std::size_t>(digit_count_++)] = store_.lend<Tile>();
    }
    return {notes_, digits_.data(), digit_count_, layer};
  }

 private:
  WalkNotes* notes_;
  TileStore& store_;
  bool is_limited_;
  // No route breaks more walls than a map has cells.
  std::array<Tile*, std::bit_width(std::uint64_t{Grid::kMaxCells})> digits_{};
  int digit_count_ = 0;
};

}  // namespace waygrid
