#include "search/tiles/tile_store.hpp"

#include <algorithm>
#include <utility>

namespace waygrid::detail {

void TileStore::begin(const Tiling& tiling) {
  for (std::size_t loan = 0; loan < lent_; ++loan) {
    Tile* const words = loans_[loan].words.data();
    const std::size_t group_size = kGroup * loans_[loan].words_per_tile;
    for (TileId each = 0; each < group_count_; ++each) {
      std::fill_n(words + groups_[each] * group_size, group_size, 0);
    }
  }
  for (TileId each = 0; each < group_count_; ++each) marks_[groups_[each]] = Mark::Untouched;
  lent_ = 0;
  group_count_ = 0;

  const std::size_t groups = tiling.tile_count() / kGroup + 1;
  tile_count_ = groups * kGroup;
  marks_.renew_if_under(groups);
  groups_.renew_if_under(groups);
}

void TileStore::prepare_new_loans() {
  for (Loan& loan : loans_) {
    if (std::exchange(loan.prepared_size, loan.words.size()) != loan.words.size())
      loan.words.prepare_to_fill();
  }
}

Tile* TileStore::lend_bytes(std::size_t bytes_per_tile) {
  const std::size_t words_per_tile = bytes_per_tile / sizeof(Tile);
  if (lent_ == loans_.size()) loans_.emplace_back();
  Loan& loan = loans_[lent_];
  loan.words.renew_if_under(tile_count_ * words_per_tile);
  loan.words_per_tile = words_per_tile;
  ++lent_;
  return loan.words.data();
}

}  // namespace waygrid::detail
