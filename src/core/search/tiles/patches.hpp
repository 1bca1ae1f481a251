// A search's front: the tiles that it is in, and its cells in each.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>
#include <tuple>
#include <type_traits>

#include "core/search/tiles/strip.hpp"
#include "core/world/compiler.hpp"

namespace waygrid::detail {

/// Some cells of a tile or of a strip. `cells` is not aligned, and no reference may bind to it.
/// Read the members one by one: a copy of the whole goes by way of the stack, and stalls.
template <class Cells>
struct WAYGRID_PACKED_TO_4 PatchOf {
  TileId tile;
  Cells cells;
};

template <class Cells>
using PatchesOf = std::span<const PatchOf<Cells>>;

/// Unlike `std::vector` it lets the searches write past its end and then say how far they got,
/// and it grows without holding two copies.
template <class Item>
class FrontList {
 public:
  Item* data() const { return items_.get(); }
  Item* end() const { return data() + size_; }
  Item* limit() const { return data() + capacity_; }
  std::span<const Item> all() const { return {data(), size_}; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  void clear() { size_ = 0; }
  void end_at(const Item* end) { size_ = static_cast<std::size_t>(end - data()); }
  void make_room_for(std::size_t more) {
    constexpr std::size_t kFirstBytes = 3072;
    if (size_ + more > capacity_) [[unlikely]]
      reallocate(std::max({size_ + more, 2 * capacity_, kFirstBytes / sizeof(Item)}));
  }
  void shrink_to_fit() { reallocate(size() + 1); }

  /// Empties the list, and gives the place from which at most `most` items may be appended.
  Item* restart(std::size_t most) {
    clear();
    make_room_for(most + 1);
    return data();
  }

  /// There must be room.
  Item& push() { return data()[size_++]; }
  const Item& pop() { return data()[--size_]; }

 private:
  struct Free {
    void operator()(Item* items) const { std::free(items); }
  };

  WAYGRID_NOINLINE void reallocate(std::size_t capacity) {
    // A strip's own copy constructor is only for speed, so its bytes may be moved.
    void* const resized = std::realloc(static_cast<void*>(data()), capacity * sizeof(Item));
    if (resized == nullptr) throw std::bad_alloc();
    std::ignore = items_.release();
    items_.reset(static_cast<Item*>(resized));
    capacity_ = capacity;
  }

  std::unique_ptr<Item, Free> items_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

template <class Cells>
using PatchListOf = FrontList<PatchOf<Cells>>;

using Patch = PatchOf<Tile>;
using Patches = PatchesOf<Tile>;
using PatchList = PatchListOf<Tile>;

/// A wide front does not fit the cache, so loops over one prefetch for the patch this far ahead.
constexpr std::size_t kLookAhead = 12;
constexpr std::size_t kCachedPatches = 256;

template <class Cells>
TileId tile_ahead(PatchesOf<Cells> patches, std::size_t index) {
  return patches[std::min(index + kLookAhead, patches.size() - 1)].tile;
}

/// A patch offers cells to its own tile and to four others.
constexpr std::size_t kOffersPerPatch = 5;

/// `Width` is as for `folded`, and only matters for strips.
template <std::size_t Width = 0, class Cells>
// NOLINTNEXTLINE(performance-unnecessary-value-param): a patch's cells are not aligned.
void append_unless_empty(PatchOf<Cells>*& tail, TileId tile, std::type_identity_t<Cells> cells) {
  tail->tile = tile;
  tail->cells = cells;
  tail += folded<Width>(cells) != 0 ? 1 : 0;
}

/// Lists the tile at `tail` if `cells` are the first to be offered to it. However many neighbours
/// offer to a tile, it is then dealt with once. There is no branch, since none could be predicted.
/// A strip's cells are given `folded`.
template <class Cells>
void list_if_first(PatchOf<Cells>*& tail, TileId tile, Tile pending, Tile cells) {
  tail->tile = tile;
  tail += pending < Tile{cells != 0} ? 1 : 0;  // None before, and some now.
}

}  // namespace waygrid::detail
