#include "core/search/tiles/tile_store.hpp"

#include <algorithm>
#include <utility>

namespace waygrid::detail {

void TileStore::take_back(std::size_t count) {
  for (; count > 0; --count) {
    Buffer& buffer = buffers_[--buffers_in_use_];
    const std::size_t group_size = kGroup * buffer.words_per_tile;
    for (TileId each = 0; each < group_count_; ++each)
      std::fill_n(&buffer.words[groups_[each] * group_size], group_size, 0);
  }
}

void TileStore::begin(const Tiling& tiling) {
  take_back(buffers_in_use_);
  for (TileId each = 0; each < group_count_; ++each) marks_[groups_[each]] = Mark::Untouched;
  group_count_ = 0;

  const std::size_t groups = tiling.tile_count() / kGroup + 1;
  tile_count_ = groups * kGroup;
  marks_.renew_if_under(groups);
  groups_.renew_if_under(groups);
}

void TileStore::prepare_new_buffers() {
  for (Buffer& buffer : buffers_) {
    if (std::exchange(buffer.prepared_size, buffer.words.size()) != buffer.words.size())
      buffer.words.prepare_to_fill();
  }
}

Tile* TileStore::allocate_words(std::size_t words_per_tile) {
  if (buffers_in_use_ == buffers_.size()) buffers_.emplace_back();
  Buffer& buffer = buffers_[buffers_in_use_];
  buffer.words.renew_if_under(tile_count_ * words_per_tile);
  buffer.words_per_tile = words_per_tile;
  ++buffers_in_use_;
  return buffer.words.data();
}

}  // namespace waygrid::detail
