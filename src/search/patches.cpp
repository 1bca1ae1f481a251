#include "search/patches.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <new>
#include <tuple>
#include <utility>

namespace waygrid {

void PatchList::Free::operator()(Patch* items) const { std::free(items); }

void PatchList::grow(std::size_t least) {
  constexpr std::size_t kFirstCapacity = 256;
  reallocate(std::max({least, 2 * capacity_, kFirstCapacity}));
}

void PatchList::reallocate(std::size_t capacity) {
  void* const resized = std::realloc(data(), capacity * sizeof(Patch));
  if (resized == nullptr) throw std::bad_alloc();
  std::ignore = items_.release();
  items_.reset(static_cast<Patch*>(resized));
  capacity_ = capacity;
}

void sort_tiles(std::span<Patch> patches, std::size_t limit, std::vector<std::uint64_t>& bitmap) {
  constexpr TileId kBits = 64;
  bitmap.resize(limit / kBits + 1);
  for (const Patch& patch : patches) {
    bitmap[patch.tile / kBits] |= std::uint64_t{1} << (patch.tile % kBits);
  }
  Patch* next = patches.data();
  for (TileId word = 0; word < bitmap.size(); ++word) {
    for (auto bits = std::exchange(bitmap[word], 0); bits != 0; bits &= bits - 1) {
      (next++)->tile = word * kBits + static_cast<TileId>(std::countr_zero(bits));
    }
  }
}

}  // namespace waygrid
