#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace waygrid::detail {

/// Huge pages pay for an array of which much is used. Where a search may touch only a few items,
/// clearing one would take far longer than the search.
enum class Pages : bool { MayBeHuge, Small };

/// Throws `std::bad_alloc`.
void* allocate_zeroed(std::size_t bytes, Pages pages);
void release_zeroed(void* memory, std::size_t bytes, Pages pages) noexcept;

/// A hint that all of it is about to be written: pages cost less together, or as huge ones, than
/// one by one.
void fault_in(void* memory, std::size_t bytes) noexcept;

/// An array that starts as all zero bits. Unlike `std::vector` it never writes those zeros, so the
/// parts of a large one that nobody touches cost neither time nor memory.
template <class T, Pages kPages = Pages::MayBeHuge>
class ZeroedArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size)
      : items_(static_cast<T*>(allocate_zeroed(size * sizeof(T), kPages))), size_(size) {}
  ZeroedArray(const ZeroedArray& other) : ZeroedArray(other.size_) {
    std::copy_n(other.items_, size_, items_);
  }
  ZeroedArray(ZeroedArray&& other) noexcept
      : items_(std::exchange(other.items_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  ZeroedArray& operator=(ZeroedArray other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~ZeroedArray() { release_zeroed(items_, size_ * sizeof(T), kPages); }

  std::size_t size() const { return size_; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }

  void prepare_to_fill() { fault_in(items_, size_ * sizeof(T)); }

  /// Makes room for at least `size` items, keeping those that are there.
  void grow(std::size_t size) {
    if (size <= size_) return;
    ZeroedArray larger(size);
    std::copy_n(items_, size_, larger.items_);
    *this = std::move(larger);
  }

  /// The same, where the items need not be kept.
  void renew_if_under(std::size_t size) {
    if (size <= size_) return;
    *this = {};
    *this = ZeroedArray(size);
  }

 private:
  T* items_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace waygrid::detail
