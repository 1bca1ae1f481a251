// Turns the labels of a finished search into the list of `Solver::reachable`.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "core/search/sweeps/block_search.hpp"

namespace waygrid::detail::sweeps {

/// For this, each label has been shifted up to make room for the keypad's digit of a last move.
constexpr int kDigitBits = 4;
constexpr unsigned kNoDigit = 15;

/// The search's blocks must be in order, and the range must hold all of its labels. Returns how
/// many of `cells` it has filled.
template <class Label>
std::size_t gather_in_row_order(const BlockSearch<Label>& search, const CellBox& range,
                                std::vector<LabelledCell>& cells) {
  const BlockTable& table = search.table();
  const std::span<const BlockId> blocks = table.touched();
  std::size_t count = 0;
  for (auto band = blocks.begin(); band != blocks.end();) {
    const auto end = std::lower_bound(band, blocks.end(), (*band | (table.stride() - 1)) + 1);
    const std::int32_t top = table.corner_of(*band).row;
    const std::int32_t bottom = std::min(top + kBlockPitch - 1, range.last.row);
    for (std::int32_t row = std::max(top, range.first.row); row <= bottom; ++row) {
      const std::size_t most = count + static_cast<std::size_t>(end - band) * kBlockPitch;
      if (cells.size() < most) cells.resize(2 * most);
      if (end - band > 4) heed_interrupt(end - band);
      LabelledCell* next = &cells[count];
      for (auto id = band; id != end; ++id) {
        const std::int32_t left = table.corner_of(*id).col;
        const std::int32_t right = std::min(left + kBlockPitch - 1, range.last.col);
        const Square<Label>& labels = search.find(*id)->rows;
        for (std::int32_t col = std::max(left, range.first.col); col <= right; ++col) {
          const Label label = at(labels, {row - top, col - left});
          *next = {label, {row, col}};
          next += label != Range<Label>::kUnreached ? 1 : 0;
        }
      }
      count = static_cast<std::size_t>(next - cells.data());
    }
    band = end;
  }
  return count;
}

/// Each visit takes only a small part of a unit of work.
template <class Visit>
void for_each_heeding(std::span<const LabelledCell> cells, const Visit& visit) {
  constexpr std::size_t kPiece = 16 * kWorkBetweenInterrupts;
  for (; cells.size() > kPiece; cells = cells.subspan(kPiece)) {
    for (const LabelledCell& cell : cells.first(kPiece)) visit(cell);
    heed_interrupt(kWorkBetweenInterrupts);
  }
  for (const LabelledCell& cell : cells) visit(cell);
}

/// A radix sort, which keeps the order of those that tie. The result is in one of the two.
inline std::span<const LabelledCell> sorted_by_label(std::span<LabelledCell> cells,
                                                     std::span<LabelledCell> spare) {
  std::uint64_t any_bits = 0;
  for_each_heeding(cells, [&](const LabelledCell& cell) { any_bits |= cell.label; });
  for (int shift = kDigitBits; shift < 64 && any_bits >> shift != 0; shift += 8) {
    const auto byte_of = [shift](std::uint64_t label) { return label >> shift & 0xFFU; };
    std::array<std::uint32_t, 257> places;
    std::fill_n(places.begin(), byte_of(any_bits) + 2, 0);
    for_each_heeding(cells, [&](const LabelledCell& cell) { ++places[byte_of(cell.label) + 1]; });
    std::partial_sum(places.begin(), places.begin() + byte_of(any_bits) + 1, places.begin());
    for_each_heeding(
        cells, [&](const LabelledCell& cell) { spare[places[byte_of(cell.label)]++] = cell; });
    std::swap(cells, spare);
  }
  return cells;
}

template <class Label>
void list_labels(const BlockSearch<Label>& search, const Task& task, SweepSpace& space,
                 std::vector<Reached>& out) {
  static constexpr std::array<char, kNoDigit + 1> kLetters{0, '1', 'D', '3', 'L',
                                                           0, 'R', '7', 'U', '9'};
  const std::int64_t steps = task.query.limit.value_or(kUnlimited) / task.rules.walk.step_cost;
  const CellBox range = CellBox::around(task.query.starts)
                            .grown(static_cast<std::int32_t>(std::min(steps, Grid::kMaxSide)));
  auto& [cells, spare] = space.labelled;
  const std::size_t count = gather_in_row_order(search, range, cells);
  if (spare.size() < count) spare.resize(2 * count);
  const std::span<const LabelledCell> sorted =
      sorted_by_label({cells.data(), count}, {spare.data(), count});
  out.resize(count);
  std::uint64_t label = 0;
  double cost = 0;
  Reached* next = out.data();
  for_each_heeding(sorted, [&](const LabelledCell& each) {
    if (each.label >> kDigitBits != label) {
      label = each.label >> kDigitBits;
      cost = to_double(search.scale().cost_of(label));
    }
    *next++ = {each.cell, cost, kLetters[each.label & kNoDigit]};
  });
}

}  // namespace waygrid::detail::sweeps
