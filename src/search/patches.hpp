// A search's front: the tiles that it is in, and its cells in each.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "world/tile.hpp"

namespace waygrid {

/// Twelve bytes, so `cells` is not aligned and no reference may bind to it. Read the members one by
/// one: a copy of the whole goes by way of the stack, and stalls.
struct [[gnu::packed, gnu::aligned(4)]] Patch {
  TileId tile;
  Tile cells;
};

using Patches = std::span<const Patch>;

/// Unlike `std::vector` it lets the searches write past its end and then say how far they got,
/// and it grows without holding two copies.
class PatchList {
 public:
  Patch* data() const { return items_.get(); }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Patches all() const { return {data(), size_}; }
  Patch* end() const { return data() + size_; }
  Patch* limit() const { return data() + capacity_; }

  void clear() { size_ = 0; }
  void end_at(const Patch* end) { size_ = static_cast<std::size_t>(end - data()); }
  void make_room_for(std::size_t more) {
    if (size_ + more > capacity_) grow(size_ + more);
  }

  void shrink_to_fit() { reallocate(size_ + 1); }

 private:
  struct Free {
    void operator()(Patch* items) const;
  };

  [[gnu::noinline]] void grow(std::size_t least);
  void reallocate(std::size_t capacity);

  std::unique_ptr<Patch, Free> items_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

/// Puts the tiles in order, and ignores their cells. They must differ, and be under `limit`.
/// `bitmap` is scratch space that is left zeroed.
void sort_tiles(std::span<Patch> patches, std::size_t limit, std::vector<std::uint64_t>& bitmap);

/// A wide front does not fit the cache, so loops over one ask for the notes of a patch this far
/// ahead.
constexpr std::size_t kLookAhead = 12;
constexpr std::size_t kCachedPatches = 256;

inline TileId tile_ahead(Patches patches, std::size_t index) {
  return patches[std::min(index + kLookAhead, patches.size() - 1)].tile;
}

/// Asks for the terrain and the notes of a tile, and of those above and below it. `notes_of` gives
/// a tile's address.
template <class NotesOf>
void prefetch_around(const Tiling& tiling, TileId tile, const Tile* terrain, NotesOf notes_of) {
  for (const TileId each : {tile - tiling.stride(), tile, tile + tiling.stride()}) {
    __builtin_prefetch(&terrain[each]);
    __builtin_prefetch(notes_of(each));
  }
}

/// A patch offers cells to its own tile and to four others.
constexpr std::size_t kOffersPerPatch = 5;

inline void append_unless_empty(Patch*& tail, TileId tile, Tile cells) {
  tail->tile = tile;
  tail->cells = cells;
  tail += cells != 0 ? 1 : 0;
}

/// Lists the tile at `tail` if `cells` are the first to be offered to it. However many neighbours
/// offer to a tile, it is then dealt with once. There is no branch, since none could be predicted.
inline void list_if_first(Patch*& tail, TileId tile, Tile pending, Tile cells) {
  tail->tile = tile;
  tail += pending < Tile{cells != 0} ? 1 : 0;  // None before, and some now.
}

/// The same, and adds `cells` to those `pending`.
inline void enqueue(Patch*& tail, TileId tile, Tile& pending, Tile cells) {
  list_if_first(tail, tile, pending, cells);
  pending |= cells;
}

}  // namespace waygrid
