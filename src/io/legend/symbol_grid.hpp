// Turns rows of symbols into a level, from the top down, for every format that has such rows.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/legend/alphabet.hpp"
#include "io/legend/census.hpp"
#include "io/legend/level_builder.hpp"

namespace waygrid::detail {

class SymbolGrid {
 public:
  /// Memory is taken as the rows arrive, at first for `likely_rows` and never past `most_rows`.
  SymbolGrid(const Alphabet& alphabet, std::int32_t cols, std::int64_t likely_rows,
             std::int64_t most_rows = Grid::kMaxSide);

  std::int32_t rows() const { return rows_; }
  std::int32_t cols() const { return builder_.planes().tiling().cols(); }
  Census& census() { return census_; }

  /// Whether so many more rows fit with no call of `make_room`.
  bool has_room(std::int32_t count) const {
    return rows_ + count <= builder_.planes().tiling().rows();
  }
  /// For one more row. Throws `Error`, at `position`, if it would be past the limits.
  void make_room(const Position& position);

  /// Adds eight lines of equal length, if they start a band of tiles and hold only common symbols.
  bool try_band(std::string_view lines);
  /// Adds a row of one byte for each cell, if all are plain bytes, or spaces where `blank` is
  /// given.
  bool try_row(std::string_view cells, const std::optional<Meaning>& blank = std::nullopt);

  /// Counts a row's symbols, and adds the row if it has the grid's width. An empty cell is `blank`.
  /// Gives the first cell that has no meaning or is a second where only one is allowed, or null.
  const std::string_view* add_cells(std::span<const std::string_view> cells,
                                    const std::optional<Meaning>& blank = std::nullopt);

  /// The grid, with the starts, goals and fires that its symbols gave.
  Level finish() &&;

 private:
  bool place(std::int32_t col, const Meaning& meaning);
  bool place_uncommon(std::string_view cells, const std::optional<Meaning>& blank);
  std::string_view in_common_symbols(std::string_view cells, const std::optional<Meaning>& blank,
                                     Census::Bytes& seen);
  void count_common(std::string_view cells);

  const Alphabet& alphabet_;
  std::int64_t likely_rows_;
  std::int64_t most_rows_;
  std::int32_t rows_ = 0;
  LevelBuilder builder_;
  Census census_;
  std::string joined_;
  std::string translated_;
};

}  // namespace waygrid::detail
