#include "search/patches.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <tuple>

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

}  // namespace waygrid
