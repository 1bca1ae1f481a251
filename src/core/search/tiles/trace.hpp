// What a search keeps of its routes, and how one is read back from its end.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string>

#include "core/search/shared/bits.hpp"
#include "core/world/zeroed_array.hpp"

namespace waygrid::detail {

/// Where a search ended. A route to the edge has one more move, off the map.
struct Finish {
  Cell cell;
  std::int64_t moves = 0;
  std::int64_t breaks = 0;
};

/// For each cell of a tile, the direction of the move from its parent, in two bits.
struct ParentDirections {
  Tile horizontal;  ///< Left or right.
  Tile forward;     ///< Down or right.

  static constexpr bool is_forward(Direction way) {
    return way == Direction::Down || way == Direction::Right;
  }

  void set(Tile cells, Direction way) {
    horizontal = is_vertical(way) ? horizontal & ~cells : horizontal | cells;
    forward = is_forward(way) ? forward | cells : forward & ~cells;
  }

  /// Records the step between two neighbours. `to` must have no direction yet.
  void add_step(Tile from, Tile to) {
    horizontal |= to & (moved<Direction::Left>(from) | moved<Direction::Right>(from));
    forward |= to & ~(from - 1);
  }

  void copy(Tile cells, const ParentDirections& from) {
    horizontal = (horizontal & ~cells) | (from.horizontal & cells);
    forward = (forward & ~cells) | (from.forward & cells);
  }

  Direction at(Tile cell) const {
    return direction_along((horizontal & cell) == 0, (forward & cell) != 0);
  }

  Tile entered_by(Direction way) const {
    return (is_vertical(way) ? ~horizontal : horizontal) & (is_forward(way) ? forward : ~forward);
  }
};

/// A route's letters, which are found from the last to the first.
class Letters {
 public:
  /// `text` is made long enough for them, and must outlive this.
  Letters(std::string& text, std::int64_t moves) {
    const auto size = static_cast<std::size_t>(moves);
    text.reserve(size);
    fault_in(text.data(), size);
    text.resize(size);
    first_ = text.data();
    latest_ = first_ + size;
  }

  std::ptrdiff_t missing() const { return latest_ - first_; }

  void prepend(Direction way) { *--latest_ = letter_of(way); }
  void prepend_a_tile_of(Direction way) {
    latest_ -= kTileSide;
    std::memset(latest_, letter_of(way), kTileSide);
  }

  /// Follows parents from `cell` for as long as each step is from a cell of `plain` and stays in
  /// the tile, and gives the cell where it ends. At least one letter is left missing.
  Tile trace_back(Tile cell, const ParentDirections& directions, Tile plain) {
    std::array<Tile, 4> entered{};
    for_each_heading([&](auto way) {
      entered[index_of(way)] = plain & directions.entered_by(way) & moved<way>(kWholeTile);
    });
    const auto [up, down, left, right] = entered;
    for (const Tile any = up | down | left | right; (cell & any) != 0 && missing() > 1;) {
      prepend(directions.at(cell));
      cell = (cell & up) << 1 | (cell & down) >> 1 | (cell & left) << kTileSide |
             (cell & right) >> kTileSide;
    }
    return cell;
  }

 private:
  char* first_;
  char* latest_;
};

}  // namespace waygrid::detail
