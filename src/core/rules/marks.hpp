// A byte for each cell of a map, nearly all 0. While few are set on a large map they are only
// listed, so that a short game there does not begin with a pass over it.
#pragma once

#include <compare>
#include <cstdint>
#include <cstring>
#include <map>

#include "core/world/zeroed_array.hpp"

namespace waygrid::detail {

class Marks {
 public:
  Marks() = default;
  explicit Marks(std::size_t cells) : cells_(cells) {
    if (cells < 4 * kCellsPerListed) dense_ = spread_out();
  }

  std::uint8_t at(std::size_t cell) const {
    if (is_dense()) return dense_[cell];
    const auto found = listed_.find(cell);
    return found == listed_.end() ? std::uint8_t{0} : found->second;
  }

  std::uint8_t& operator[](std::size_t cell) {
    if (!is_dense() && listed_.size() >= cells_ / kCellsPerListed) {
      dense_ = spread_out();
      listed_.clear();
    }
    return is_dense() ? dense_[cell] : listed_[cell];
  }

  friend bool operator==(const Marks& left, const Marks& right) { return (left <=> right) == 0; }
  friend std::strong_ordering operator<=>(const Marks& left, const Marks& right) {
    if (left.cells_ != right.cells_ || left.cells_ == 0) return left.cells_ <=> right.cells_;
    const auto order = [cells = left.cells_](const auto& ours, const auto& theirs) {
      return std::memcmp(ours.data(), theirs.data(), cells) <=> 0;
    };
    if (left.is_dense() && right.is_dense()) return order(left.dense_, right.dense_);
    return order(left.spread_out(), right.spread_out());
  }

 private:
  /// Listing one cell takes about as long as clearing this many.
  static constexpr std::size_t kCellsPerListed = 4096;

  bool is_dense() const { return dense_.size() != 0; }

  ZeroedArray<std::uint8_t> spread_out() const {
    if (is_dense()) return dense_;
    ZeroedArray<std::uint8_t> all(cells_);
    for (const auto& [cell, marks] : listed_) all[cell] = marks;
    return all;
  }

  std::size_t cells_ = 0;
  std::map<std::size_t, std::uint8_t> listed_;
  ZeroedArray<std::uint8_t> dense_;
};

}  // namespace waygrid::detail
