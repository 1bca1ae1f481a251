#include "core/search/direct/short_range.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "core/search/shared/bits.hpp"
#include "core/world/cpu.hpp"

namespace waygrid::detail {
namespace {

// A row of the range must fit a word that begins with a tile.
constexpr std::int32_t kLongestRange = 28;

class ShortRange {
 public:
  ShortRange(const Task& task, std::int32_t limit)
      : planes_(task.planes),
        start_(task.query.starts.front()),
        limit_(limit),
        left_(std::max(start_.col - limit, 0) & -kTileSide) {
    read_open_cells();
    const std::vector<Cell>& goals = task.query.goals;
    for (const Cell cell : task.query.avoid) {
      if (manhattan(cell, start_) <= limit && std::count(goals.begin(), goals.end(), cell) == 0)
        unseen_[cell.row - start_.row] &= ~bit_at(cell.col);
    }
    unseen_[0] &= ~bit_at(start_.col);
  }

  void list(std::vector<Reached>& out) {
    out.resize(static_cast<std::size_t>(std::int64_t{2} * limit_ * (limit_ + 1) + 1));
    Reached* next = out.data();
    *next++ = {start_, 0, '\0'};
    for (std::int32_t cost = 0; cost <= limit_ + 1; ++cost)
      clear(ring(cost), std::min(cost + 2, limit_ + 1));
    clear(horizontal_, limit_);
    clear(forward_, limit_);
    ring(0)[0] = bit_at(start_.col);
    for (std::int32_t cost = 1; cost <= limit_; ++cost) {
      for (std::int32_t down = -cost; down <= cost; ++down) {
        enter_row(cost, down);
        next = list_row(cost, down, next);
      }
    }
    out.resize(static_cast<std::size_t>(next - out.data()));
  }

 private:
  // By how far each is below the start.
  struct Rows {
    std::array<std::uint64_t, 2 * kLongestRange + 3> words;
    std::uint64_t& operator[](std::int32_t down) {
      return words[static_cast<std::size_t>(down) + kLongestRange + 1];
    }
  };

  std::uint64_t bit_at(std::int32_t col) const { return std::uint64_t{1} << (col - left_); }
  static void clear(Rows& rows, std::int32_t reach) {
    std::fill_n(&rows[-reach], 2 * reach + 1, 0);
  }
  Rows& ring(std::int32_t cost) { return rings_[static_cast<std::size_t>(cost)]; }

  void read_open_cells() {
    const Tiling& tiling = planes_.tiling();
    const std::int32_t top = std::max(start_.row - limit_, 0);
    const std::int32_t bottom = std::min(start_.row + limit_, tiling.rows() - 1);
    const std::int32_t right = std::min(start_.col + limit_, tiling.cols() - 1);
    clear(unseen_, limit_);
    for (std::int32_t band = top & -kTileSide; band <= bottom; band += kTileSide) {
      for (std::int32_t col = left_; col <= right; col += kTileSide) {
        const Tile by_rows = transposed(planes_.open()[tiling.tile_of({band, col})]);
        for (auto row = std::max(band, top); row <= std::min(band + kTileSide - 1, bottom); ++row)
          unseen_[row - start_.row] |= (by_rows >> (row - band) * kTileSide & 0xFFU)
                                       << (col - left_);
      }
    }
  }

  // A cell costs the same from any side, so the first ring that it is beside gives its cost.
  void enter_row(std::int32_t cost, std::int32_t down) {
    Rows& from = ring(cost - 1);
    const std::uint64_t sideways = from[down] << 1 | from[down] >> 1;
    std::uint64_t cells = unseen_[down] & (sideways | from[down - 1] | from[down + 1]);
    unseen_[down] ^= cells;
    horizontal_[down] |= cells & sideways;
    forward_[down] |= cells & (from[down] << 1 | (from[down - 1] & ~sideways));
    if (!planes_.has_costs()) ring(cost)[down] = std::exchange(cells, 0);
    for (; cells != 0; cells &= cells - 1) {
      const int place = std::countr_zero(cells);
      const std::int32_t total = cost + *planes_.surcharges({start_.row + down, left_ + place});
      ring(std::min(total, limit_ + 1))[down] |= std::uint64_t{1} << place;
    }
  }

  Reached* list_row(std::int32_t cost, std::int32_t down, Reached* next) {
    const std::uint64_t horizontal = horizontal_[down];
    const std::uint64_t forward = forward_[down];
    for (std::uint64_t cells = ring(cost)[down]; cells != 0; cells &= cells - 1) {
      const int place = std::countr_zero(cells);
      const Direction way =
          direction_along((horizontal >> place & 1U) == 0, (forward >> place & 1U) != 0);
      *next++ = {{start_.row + down, left_ + place}, static_cast<double>(cost), letter_of(way)};
    }
    return next;
  }

  const Planes& planes_;
  const Cell start_;
  const std::int32_t limit_;
  const std::int32_t left_;  // The column of each word's lowest bit.
  Rows unseen_;
  Rows horizontal_;  // These two are the direction of the move into each cell.
  Rows forward_;
  std::array<Rows, kLongestRange + 2> rings_;  // The one past the limit takes all dearer cells.
};

}  // namespace

bool list_short_range(const Task& task, std::vector<Reached>& out) {
  const Query& query = task.query;
  if (query.starts.size() != 1 || query.limit.value_or(kLongestRange + 1) > kLongestRange)
    return false;
  on_scalar_path([&] { ShortRange(task, static_cast<std::int32_t>(*query.limit)).list(out); });
  return true;
}

}  // namespace waygrid::detail
