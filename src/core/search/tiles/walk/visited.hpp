// The visited sets of a walk, one for each size of budget.
//
// A state is a cell and a *layer*: the number of walls broken so far. It is *dominated*, and need
// not be searched, if its cell was reached no later in the same layer or a lower one. A cell is
// *pending* from when a step first leads to it until its tile's turn comes and it is settled. Only
// one layer has pending cells at a time.
//
// Each set gives a `View` of one layer, with these operations on a tile:
//
//   dominated    the cells that need not be entered in this layer
//   pending      the cells that wait to be settled
//   offer        makes cells pending; they must not be dominated
//   settle       marks cells as reached in this layer; they must include all that are pending
//   withdraw     forgets the pending cells, when a flood is cut short; they will be offered again
//   address_of   what to prefetch
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/search/shared/budget.hpp"
#include "core/search/tiles/tile_store.hpp"

namespace waygrid::detail {

using Layer = std::int64_t;

/// Fire that keeps pace with the runner is searched as the lowest layer, so it wins every tie.
constexpr Layer kFireLayer = -1;

/// For at most one break, in two bits a cell:
///
///                          low  high
///     not reached           0    0
///     reached with a break  0    1
///     reached with none     1    1
///     pending               1    0
class TwoBitVisited {
 public:
  struct Record {
    Tile low;
    Tile high;
  };

  struct View {
    Record* records;
    Tile if_broken;  ///< Every cell in layer 1, and none below it.

    const void* address_of(TileId tile) const { return &records[tile]; }
    Tile dominated(TileId tile) const {
      return records[tile].low | (records[tile].high & if_broken);
    }
    Tile pending(TileId tile) const { return records[tile].low & ~records[tile].high; }

    void offer(TileId tile, Tile cells) const {
      records[tile].low |= cells;
      records[tile].high &= ~cells;
    }
    void settle(TileId tile, Tile cells) const {
      records[tile].low = (records[tile].low | cells) ^ (cells & if_broken);
      records[tile].high |= cells;
    }
    // The two bits do not say whether a cell pending in layer 0 had been reached with a break. It
    // is marked as if it had, which is safe: any later state in layer 1 is dominated by the one
    // that will be offered again.
    void withdraw(TileId tile) const {
      const Tile cells = pending(tile);
      records[tile].low &= ~cells;
      records[tile].high |= cells & ~if_broken;
    }
  };

  explicit TwoBitVisited(TileStore& store) : records_(store.allocate<Record>()) {}

  View view(Layer layer) const { return {records_, layer > 0 ? kWholeTile : 0}; }

 private:
  Record* records_;
};

/// For a few breaks: a row of words for each tile. The first has the pending cells, and the others
/// those reached in each layer or below.
class PerLayerVisited {
 public:
  static constexpr std::int64_t kMostBreaks = 15;

  struct View {
    Tile* rows;
    std::size_t length;
    std::size_t index;  ///< Of this layer's word in a row.

    const void* address_of(TileId tile) const { return &rows[tile * length + index]; }
    Tile dominated(TileId tile) const { return rows[tile * length + index]; }
    Tile pending(TileId tile) const { return rows[tile * length]; }

    void offer(TileId tile, Tile cells) const { rows[tile * length] |= cells; }
    void settle(TileId tile, Tile cells) const {
      withdraw(tile);
      Tile* const row = &rows[tile * length];
      // Each layer's word includes the one below, so the first that has the cells ends the loop.
      for (std::size_t each = index; each < length && (cells & ~row[each]) != 0; ++each) {
        row[each] |= cells;
      }
    }
    void withdraw(TileId tile) const { rows[tile * length] = 0; }
  };

  PerLayerVisited(TileStore& store, std::int64_t breaks)
      : length_(static_cast<std::size_t>(breaks) + 2), rows_(store.allocate<Tile>(length_)) {}

  View view(Layer layer) const { return {rows_, length_, static_cast<std::size_t>(layer) + 1}; }

 private:
  std::size_t length_;
  Tile* rows_;
};

/// For any budget: the cells reached, and the lowest layer of each as a binary number with a plane
/// for each digit, so a million layers take 20 planes. Cells that a `FireFront` has lit count as
/// dominated in every layer.
class BitSlicedVisited {
 public:
  struct Record {
    Tile pending;
    Tile reached;
    Tile burning;
  };

  struct View {
    Record* records;
    Tile* const* digits;
    int digit_count;
    Layer layer;

    const void* address_of(TileId tile) const { return &records[tile]; }
    Tile dominated(TileId tile) const {
      Tile higher = 0;
      for (int index = 0; index < digit_count; ++index) {
        const Tile ones = digits[index][tile];
        higher = digit(index) != 0 ? higher & ones : higher | ones;
      }
      return (records[tile].reached & ~higher) | records[tile].burning;
    }
    Tile pending(TileId tile) const { return records[tile].pending; }

    void offer(TileId tile, Tile cells) const { records[tile].pending |= cells; }
    void settle(TileId tile, Tile cells) const {
      withdraw(tile);
      records[tile].reached |= cells;
      for (int index = 0; index < digit_count; ++index) {
        digits[index][tile] = (digits[index][tile] & ~cells) | (cells & digit(index));
      }
    }
    void withdraw(TileId tile) const { records[tile].pending = 0; }

    Tile digit(int index) const { return (layer >> index & 1) != 0 ? kWholeTile : 0; }
  };

  /// With no limit on breaks, the first state of a cell dominates all others, so no digits are
  /// kept.
  BitSlicedVisited(TileStore& store, std::int64_t breaks)
      : records_(store.allocate<Record>()), store_(store), is_limited_(breaks != kUnlimited) {}

  Record* records() const { return records_; }

  View view(Layer layer) {
    while (is_limited_ && layer >> digit_count_ != 0) {
      digits_[static_cast<std::size_t>(digit_count_++)] = store_.allocate<Tile>();
    }
    return {records_, digits_.data(), digit_count_, layer};
  }

 private:
  Record* records_;
  TileStore& store_;
  bool is_limited_;
  // No route breaks more walls than a map has cells.
  std::array<Tile*, std::bit_width(std::uint64_t{Grid::kMaxCells})> digits_{};
  int digit_count_ = 0;
};

}  // namespace waygrid::detail
