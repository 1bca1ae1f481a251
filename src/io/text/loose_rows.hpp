// Reads the rows of a map that has no stated size, in whatever form they are written. They are
// held until all are known, since what a blank is depends on every row.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/legend/symbol_grid.hpp"

namespace waygrid::detail {

struct HeldRow {
  std::string_view text;
  std::int64_t line;
  std::int64_t column;             ///< Of the text's first character.
  std::int64_t blank_lines_above;  ///< Since the row before.
};

class HeldRows {
 public:
  explicit HeldRows(std::string file) : file_(std::move(file)) {}

  /// Copies the text. Throws `Error` past the limits.
  void add(std::string_view text, std::int64_t line, std::int64_t column);
  void add_blank_line() { ++blank_lines_; }
  bool empty() const { return rows_.empty() && blank_lines_ == 0; }
  std::size_t bytes() const { return bytes_; }

  std::vector<HeldRow>& rows() { return rows_; }

  /// The place of `part`, a view into the row.
  Position position_of(const HeldRow& row, std::string_view part) const;
  Position start_of(const HeldRow& row) const { return {file_, row.line, row.column}; }

 private:
  std::string file_;
  std::deque<std::string> texts_;
  std::vector<HeldRow> rows_;
  std::int64_t blank_lines_ = 0;
  std::size_t bytes_ = 0;
};

struct LooseMap {
  Level level;
  bool is_matrix;
  bool blanks_are_cells = false;
  Position first_cell{};
};

/// `above` has the clean rows that came before the held ones, if any did, and `top` is then where
/// they start. Throws `Error` for rows that are no map, and at `top` if there are none.
LooseMap read_loose_rows(HeldRows& held, const Alphabet& alphabet, std::optional<SymbolGrid> above,
                         Position top, const ReadOptions& options);

}  // namespace waygrid::detail
