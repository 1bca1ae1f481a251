#pragma once

#include <cstdint>
#include <span>

#include "search/states/state_table.hpp"

namespace waygrid::detail {

/// Some cells of a map, or just outside it, at a bit each.
class CellSet {
 public:
  CellSet() = default;
  CellSet(const Grid& grid, std::span<const Cell> cells) { assign(grid, cells); }

  void assign(const Grid& grid, std::span<const Cell> cells) {
    index_ = CellIndex(grid);
    words_.reset(index_.count() / kBits + 1);
    for (const Cell cell : cells) insert(cell);
  }

  void insert(Cell cell) {
    words_[index_(cell) / kBits] |= std::uint64_t{1} << index_(cell) % kBits;
  }
  bool contains(Cell cell) const {
    return (words_.get(index_(cell) / kBits) >> index_(cell) % kBits & 1U) != 0;
  }

 private:
  static constexpr std::uint64_t kBits = 64;

  CellIndex index_{0, 0};
  DenseTable<std::uint64_t> words_;
};

}  // namespace waygrid::detail
