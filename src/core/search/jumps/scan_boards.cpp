#include "core/search/jumps/scan_boards.hpp"

#include <algorithm>

namespace waygrid::detail::jumps {
namespace {

// Swaps the off-diagonal quarters of every square of twice `Half` bits, down to single bits.
template <std::size_t Half = 32>
void transpose_bits(std::array<std::uint64_t, 64>& lines) {
  constexpr std::uint64_t kLowHalves = ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
  for (std::size_t first = 0; first < lines.size(); first += 2 * Half) {
    for (std::size_t line = first; line < first + Half; ++line) {
      const std::uint64_t differing = (lines[line] >> Half ^ lines[line + Half]) & kLowHalves;
      lines[line] ^= differing << Half;
      lines[line + Half] ^= differing;
    }
  }
  if constexpr (Half > 1) transpose_bits<Half / 2>(lines);
}

}  // namespace

void ScanBoards::reset(const Planes& planes) {
  planes_ = &planes;
  for (const std::uint32_t id : made_) slots_[id] = {};
  made_.clear();
  across_ = Place(planes.tiling().cols()).board + 1;
  slots_.renew_if_under(std::size_t{Place(planes.tiling().rows()).board + 1} * across_);
}

void ScanBoards::forget_around(Cell edited) {
  for (const Direction way : kAllDirections)
    slots_[cursor_at(neighbour(edited, way)).board].current = nullptr;
}

const ScanBoards::Board& ScanBoards::make_board(std::uint32_t id) {
  Slot& slot = slots_[id];
  if (slot.memory == nullptr) {
    if (made_.size() == boards_.size()) boards_.push_back(std::make_unique<Board>());
    made_.push_back(id);
    slot.memory = boards_[made_.size() - 1].get();
  }
  Board& made = *slot.memory;
  const Tiling& tiling = planes_->tiling();
  const Cell corner{static_cast<std::int32_t>(id / across_ * kCore) - kTileSide,
                    static_cast<std::int32_t>(id % across_ * kCore) - kTileSide};
  // A tile has a byte for each column, so eight tiles one above another give eight whole columns.
  Lines& columns = made.open[1];
  columns.fill(0);
  auto* const bytes = reinterpret_cast<std::uint8_t*>(columns.data());
  const auto width = static_cast<std::size_t>(std::min(64, tiling.cols() - corner.col));
  std::size_t band = 0;
  for (Cell cell = corner; band < sizeof(Tile) && cell.row < tiling.rows();
       ++band, cell.row += kTileSide) {
    const auto* const source =
        reinterpret_cast<const std::uint8_t*>(planes_->open() + tiling.tile_of(cell));
    for (std::size_t col = 0; col < width; ++col) bytes[col * sizeof(Tile) + band] = source[col];
  }
  made.open[0] = columns;
  transpose_bits(made.open[0]);

  constexpr std::uint64_t kCoreBits = ((std::uint64_t{1} << kCore) - 1) << kMargin;
  for (const bool vertical : {false, true}) {
    const Lines& open = made.open[vertical ? 1 : 0];
    Lines& onwards = made.stops[index_of(direction_along(vertical, true))];
    Lines& back = made.stops[index_of(direction_along(vertical, false))];
    for (std::size_t line = kMargin; line < kMargin + kCore; ++line) {
      const std::uint64_t one = open[line - 1];
      const std::uint64_t other = open[line + 1];
      onwards[line] = (~open[line] | (one & ~(one << 1)) | (other & ~(other << 1))) & kCoreBits;
      back[line] = (~open[line] | (one & ~(one >> 1)) | (other & ~(other >> 1))) & kCoreBits;
    }
  }
  slot.current = &made;
  return made;
}

}  // namespace waygrid::detail::jumps
