// A search's front: the tiles that it is in, and its cells in each.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "world/tile.hpp"

namespace waygrid {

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

 private:
  struct Free {
    void operator()(Patch* items) const;
  };

  [[gnu::noinline]] void grow(std::size_t least);

  std::unique_ptr<Patch, Free> items_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

/// A patch offers cells to its own tile and to four others.
constexpr std::size_t kOffersPerPatch = 5;

/// Adds `cells` to those `pending` in a tile, and lists the tile at `tail` if they are its first.
/// However many neighbours offer to a tile, it is then dealt with once. There is no branch, since
/// none could be predicted.
inline void enqueue(Patch*& tail, TileId tile, Tile& pending, Tile cells) {
  tail->tile = tile;
  tail += static_cast<int>(pending == 0) & static_cast<int>(cells != 0);
  pending |= cells;
}

}  // namespace waygrid
