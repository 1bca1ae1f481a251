#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/world/tile.hpp"

namespace waygrid::detail {

/// Stops at the far ends of corridors, which wait for their number of moves: a ring of lists, one
/// for each of the moves to come.
class StopQueue {
 public:
  struct Stop {
    Tile cell;
    TileId tile;
    Direction way;
  };

  /// A corridor is followed for so many moves at a time, and then to the edge of the tile.
  static constexpr std::int64_t kMostMoves = 256;

  std::size_t size() const { return size_; }

  /// The fewest moves of any stop, given that none has fewer than these. There must be one.
  std::int64_t soonest_from(std::int64_t moves) {
    moves = std::max(moves, soonest_);
    while (list_at(moves).empty()) ++moves;
    return moves;
  }

  void clear() {
    for (std::int64_t moves = 0; size_ != 0; ++moves) take(moves, [](const Stop& /*stop*/) {});
  }
  void push(std::int64_t moves, const Stop& stop) {
    if (lists_.empty()) lists_.resize(kLists);
    list_at(moves).push_back(stop);
    soonest_ = size_++ == 0 ? moves : std::min(soonest_, moves);
  }
  template <class Visit>
  void take(std::int64_t moves, const Visit& visit) {
    if (size_ == 0) return;
    for (const Stop& stop : list_at(moves)) visit(stop);
    size_ -= list_at(moves).size();
    list_at(moves).clear();
  }

 private:
  static constexpr std::size_t kLists = 2 * kMostMoves;

  std::vector<Stop>& list_at(std::int64_t moves) {
    return lists_[static_cast<std::size_t>(moves) % kLists];
  }

  std::vector<std::vector<Stop>> lists_;
  std::size_t size_ = 0;
  std::int64_t soonest_ = 0;  // No stop has fewer moves.
};

}  // namespace waygrid::detail
