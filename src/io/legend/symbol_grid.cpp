#include "io/legend/symbol_grid.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/legend/symbols.hpp"

namespace waygrid::detail {

SymbolGrid::SymbolGrid(const Alphabet& alphabet, std::int32_t cols, std::int64_t likely_rows,
                       std::int64_t most_rows)
    : alphabet_(alphabet), likely_rows_(likely_rows), most_rows_(most_rows), builder_(0, cols) {}

void SymbolGrid::make_room(const Position& position) {
  if (has_room(1)) return;
  require_size_within_limits(rows_ + 1, cols(), position);
  const std::int64_t wanted = std::max({likely_rows_, std::int64_t{rows_} * 2, std::int64_t{64}});
  builder_.planes().resize(static_cast<std::int32_t>(
      std::min({wanted, most_rows_, Grid::kMaxSide, Grid::kMaxCells / cols()})));
}

bool SymbolGrid::try_band(std::string_view lines) {
  const std::optional<CommonSymbols>& common = alphabet_.common();
  if (!common || !pack_band(lines, *common, builder_.planes(), rows_)) return false;
  count_common(lines);
  rows_ += kTileSide;
  return true;
}

bool SymbolGrid::try_row(std::string_view cells, const std::optional<Meaning>& blank) {
  const std::optional<CommonSymbols>& common = alphabet_.common();
  const bool packed = common && pack_row(cells, *common, builder_.planes(), rows_);
  if (!packed && !place_uncommon(cells, blank)) {
    builder_.clear_row(rows_);
    return false;
  }
  if (common) count_common(cells);
  ++rows_;
  return true;
}

const std::string_view* SymbolGrid::add_cells(std::span<const std::string_view> cells,
                                              const std::optional<Meaning>& blank) {
  const bool is_whole = std::ssize(cells) == cols();
  // Most cells are one byte. No NUL is plain, so one stands for any that is longer.
  joined_.resize(cells.size());
  std::transform(cells.begin(), cells.end(), joined_.begin(), [](std::string_view cell) {
    return cell.size() == 1 ? cell.front() : cell.empty() ? ' ' : '\0';
  });
  if (is_whole && joined_.find('\0') == std::string::npos && try_row(joined_, blank))
    return nullptr;

  const std::string_view* fault = nullptr;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const std::string_view cell = cells[at];
    const auto& plain = alphabet_.plain_bytes()[static_cast<unsigned char>(joined_[at])];
    const std::optional<Meaning> meaning = plain          ? plain
                                           : cell.empty() ? blank
                                                          : alphabet_.meaning_of(cell);
    census_.add(cell.empty() ? kBlank : cell);
    const auto col = static_cast<std::int32_t>(at);
    if (fault == nullptr && (!meaning || (col < cols() && !place(col, *meaning))))
      fault = &cells[at];
  }
  if (is_whole && fault == nullptr) ++rows_;
  return fault;
}

bool SymbolGrid::place_uncommon(std::string_view cells, const std::optional<Meaning>& blank) {
  const std::optional<CommonSymbols>& common = alphabet_.common();
  Census::Bytes seen{};
  if (common && (blank || alphabet_.has_legend())) cells = in_common_symbols(cells, blank, seen);
  for (std::size_t col = 0; col < cells.size(); ++col) {
    if (common) col = find_uncommon(cells, *common, col);
    if (col == cells.size()) break;
    const auto byte = static_cast<unsigned char>(cells[col]);
    const std::optional<Meaning>& meaning = byte == ' ' ? blank : alphabet_.plain_bytes()[byte];
    if (!meaning || !place(static_cast<std::int32_t>(col), *meaning)) return false;
    seen[byte] = true;
  }
  census_.add(seen);
  return true;
}

// A legend may give floor and walls many symbols. Respelling them, and packing the result, is far
// quicker than placing each.
std::string_view SymbolGrid::in_common_symbols(std::string_view cells,
                                               const std::optional<Meaning>& blank,
                                               Census::Bytes& seen) {
  const CommonSymbols common = *alphabet_.common();
  std::array<char, 256> respelt{};
  for (std::size_t byte = 0; byte < 0x80; ++byte) {
    const std::optional<Meaning>& meaning = byte == ' ' ? blank : alphabet_.plain_bytes()[byte];
    respelt[byte] = meaning == kPlainFloor ? common.floor : static_cast<char>(byte);
    if (meaning == kPlainWall) respelt[byte] = common.wall;
  }
  translated_.resize(cells.size());
  std::transform(cells.begin(), cells.end(), translated_.begin(), [&](char cell) {
    seen[static_cast<unsigned char>(cell)] = true;
    return respelt[static_cast<unsigned char>(cell)];
  });
  pack_row(translated_, common, builder_.planes(), rows_);
  return translated_;
}

void SymbolGrid::count_common(std::string_view cells) {
  for (const char symbol : {alphabet_.common()->floor, alphabet_.common()->wall}) {
    if (!census_.has(symbol) && cells.find(symbol) != std::string_view::npos) {
      census_.add(std::string_view(&symbol, 1));
    }
  }
}

bool SymbolGrid::place(std::int32_t col, const Meaning& meaning) {
  if (alphabet_.allows_only_one(meaning.role) && !builder_.cells_with(meaning.role).empty()) {
    return false;
  }
  builder_.place({rows_, col}, meaning);
  return true;
}

Level SymbolGrid::finish() && {
  builder_.planes().resize(rows_);
  return std::move(builder_).finish();
}

}  // namespace waygrid::detail
