#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/search/shared/bucket_queue.hpp"
#include "core/search/shared/interrupt.hpp"
#include "core/world/compiler.hpp"
#include "core/world/zeroed_array.hpp"
#include "waygrid/error.hpp"
#include "waygrid/grid.hpp"

namespace waygrid::detail {

/// Numbers the cells of a map, and those just outside it, row by row.
class CellIndex {
 public:
  CellIndex(std::int32_t rows, std::int32_t cols)
      : stride_(std::int64_t{cols} + 2), count_(static_cast<std::uint64_t>((rows + 2) * stride_)) {}
  explicit CellIndex(const Grid& grid) : CellIndex(grid.rows(), grid.cols()) {}

  std::uint64_t count() const { return count_; }
  std::uint64_t operator()(Cell cell) const {
    return static_cast<std::uint64_t>((cell.row + 1) * stride_ + cell.col + 1);
  }
  Cell cell_at(std::uint64_t index) const {
    const auto place = static_cast<std::int64_t>(index);
    return {static_cast<std::int32_t>(place / stride_ - 1),
            static_cast<std::int32_t>(place % stride_ - 1)};
  }

 private:
  std::int64_t stride_;
  std::uint64_t count_;
};

/// A record for each index below a count, zero at first. Records are handed out a page at a time,
/// as they are first written, so a short search costs the same on a map of any size.
template <class Record>
class PagedTable {
 public:
  void reset(std::uint64_t count) {
    for (InterruptCountdown countdown; !written_.empty(); written_.pop_back()) {
      countdown.spend(sizeof(Record));
      places_[written_.back()] = 0;
      std::fill_n(&records_[written_.size() * kPage], kPage, Record{});
    }
    pages_ = static_cast<std::size_t>(count / kPage + 1);
    places_.renew_if_under(pages_);
    records_.renew_if_under(kFirstPages * kPage);
  }

  Record get(std::uint64_t index) const {
    return records_[std::size_t{places_[index / kPage]} * kPage + index % kPage];
  }

  /// It lasts until another is asked for.
  Record& operator[](std::uint64_t index) {
    const auto page = static_cast<std::size_t>(index / kPage);
    if (places_[page] == 0) add(page);
    return records_[std::size_t{places_[page]} * kPage + index % kPage];
  }

 private:
  static constexpr std::size_t kPage = 64;
  static constexpr std::size_t kFirstPages = 16;

  WAYGRID_NOINLINE void add(std::size_t page) {
    if (const std::size_t used = written_.size() + 1; used * kPage >= records_.size()) {
      // Growing copies what is there, so the last step is taken while that is a small share.
      records_.grow((16 * used > pages_ ? pages_ + 1 : 4 * used) * kPage);
    }
    written_.push_back(page);
    places_[page] = static_cast<std::uint32_t>(written_.size());
  }

  ZeroedArray<std::uint32_t, Pages::Small> places_;  // Of each page. The one at 0 is never written.
  ZeroedArray<Record> records_;
  std::vector<std::size_t> written_;
  std::size_t pages_ = 0;
};

[[noreturn]] inline void refuse_for_too_many_keys() {
  throw Error(
      "there are too many keys: the sets of them that can be held are past the search's limit", {},
      Error::Kind::PastLimit);
}

/// The same where the indices are far too many, and only those that are written take memory.
template <class Record>
class HashedTable {
 public:
  std::size_t size() const { return size_; }

  void reset() {
    size_ = 0;
    slots_.assign(kFirstSlots, {});
  }

  WAYGRID_NOINLINE Record get(std::uint64_t index) const {
    return slots_[place_of(index + 1)].record;
  }

  WAYGRID_NOINLINE Record& operator[](std::uint64_t index) {
    if (3 * size_ > 2 * slots_.size()) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.key != 0) slots_[place_of(slot.key)] = slot;
      }
    }
    Slot& slot = slots_[place_of(index + 1)];
    size_ += std::exchange(slot.key, index + 1) == 0 ? 1U : 0U;
    return slot.record;
  }

 private:
  static constexpr std::size_t kFirstSlots = 256;

  struct Slot {
    std::uint64_t key = 0;  // The index + 1, or 0 if the slot is free.
    Record record{};
  };

  std::size_t place_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    auto place = static_cast<std::size_t>(hash_of(static_cast<std::int64_t>(key)) >> 32U) & mask;
    while (slots_[place].key != key && slots_[place].key != 0) place = (place + 1) & mask;
    return place;
  }

  std::vector<Slot> slots_;
  std::size_t size_ = 0;
};

/// One or the other.
template <class Record>
class StateTable {
 public:
  void reset(std::uint64_t count, bool is_sparse) {
    is_sparse_ = is_sparse;
    is_sparse ? hashed_.reset() : paged_.reset(count);
  }

  Record get(std::uint64_t index) const {
    return is_sparse_ ? hashed_.get(index) : paged_.get(index);
  }
  Record& operator[](std::uint64_t index) {
    if (!is_sparse_) return paged_[index];
    if (hashed_.size() == kMostHashed) refuse_for_too_many_keys();
    return hashed_[index];
  }

 private:
  static constexpr std::size_t kMostHashed = std::size_t{1}
                                             << 22;  // Only keys make so many states.

  bool is_sparse_ = false;
  PagedTable<Record> paged_;
  HashedTable<Record> hashed_;
};

}  // namespace waygrid::detail
