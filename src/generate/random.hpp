#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace waygrid::detail {

/// Random numbers that are the same on every platform, which the standard's distributions and its
/// shuffle are not. Draw at most once among a call's arguments or an operator's operands: their
/// order of evaluation differs between compilers too.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// SplitMix64 (Steele, Lea and Flood, 2014).
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `bound` - 1; `bound` is at least 1.
  std::int32_t below(std::int32_t bound) {
    return static_cast<std::int32_t>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }
  std::int32_t between(std::int32_t least, std::int32_t most) {
    return least + below(most - least + 1);
  }
  std::size_t index_below(std::size_t size) {
    return static_cast<std::size_t>(below(static_cast<std::int32_t>(size)));
  }
  bool percent(std::int32_t chance) { return below(100) < chance; }

  template <class Items>
  auto pick(const Items& items) {
    return items[index_below(std::size(items))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[index_below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace waygrid::detail
