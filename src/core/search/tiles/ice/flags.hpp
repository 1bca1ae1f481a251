// The bits that a search of the ice keeps for each cell.
#pragma once

#include <cstddef>

#include "core/search/tiles/strip.hpp"
#include "core/search/tiles/tile_store.hpp"

namespace waygrid::detail {

enum class IceFlag : std::size_t {
  Pending,  ///< Offered as a stop, at the present number of moves.
  Settled,
  SweptDown,  ///< Ice that has been slid over, along its column.
  SweptAcross,

  // The parents, which only a search for the route has.
  Horizontal,  ///< These two are the `ParentDirections` of the stops.
  Forward,
  KickedDown,  ///< A slide began here, along the column.
  KickedAcross,
};

constexpr IceFlag swept_along(Direction way) {
  return is_vertical(way) ? IceFlag::SweptDown : IceFlag::SweptAcross;
}
constexpr IceFlag kicked_along(Direction way) {
  return is_vertical(way) ? IceFlag::KickedDown : IceFlag::KickedAcross;
}

/// All the flags of a strip lie together, two to a line of the cache. A front runs across hundreds
/// of rows of tiles, and a plane for each flag would need more pages than the processor keeps track
/// of.
template <bool KeepsParents>
class IceFlags {
 public:
  explicit IceFlags(TileStore& store) : words_(store.allocate<Tile>(kCount)) {}

  /// Where a flag of a tile or a strip is.
  template <class Cells>
  Tile* address_of(IceFlag flag, TileId tile) const {
    const std::size_t within = kTilesIn<Cells> == 1 ? tile % kTilesPerStrip : 0;
    return words_ + (tile - within) * kCount + within +
           static_cast<std::size_t>(flag) * kTilesPerStrip;
  }

  template <class Cells>
  Cells get(IceFlag flag, TileId tile) const {
    return load<Cells>(address_of<Cells>(flag, tile));
  }
  template <class Cells>
  void set(IceFlag flag, TileId tile, const Cells& cells) const {
    store(address_of<Cells>(flag, tile), get<Cells>(flag, tile) | cells);
  }

 private:
  static constexpr std::size_t kCount = KeepsParents ? 8 : 4;

  Tile* words_;
};

}  // namespace waygrid::detail
