// Decides, from all the rows of a text map, which characters are its cells.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "io/text/loose_rows.hpp"
#include "io/text/row_syntax.hpp"

namespace waygrid::detail {

struct RowForm {
  enum class Kind : std::uint8_t {
    Packed,     ///< `S.#G`: each symbol is a cell. A blank among them has no meaning.
    Separated,  ///< `S . 10 G`, `S,,10,G`: each word is a cell, and so is an empty field.
    Drawn,      ///< `#S G#`: each symbol is a cell, and so is each blank.
  };

  Kind kind;
  RowSyntax syntax;
  bool is_matrix;  ///< It has numbers alone, so a blank cell has no default meaning.
  bool blanks_are_cells = false;
  bool dropped_blanks = false;

  /// `Separated`: the fields that are cells.
  std::int64_t first_field = 0;
  std::int64_t end_field = 0;
  /// `Drawn`: the cells that each row is filled out to.
  std::int64_t cols = 0;

  /// Why the rows could be read in another way. It is thrown once all symbols have meanings.
  std::optional<Error> doubt{};
};

/// Drops the lines that start with `;` and lack the form of the other rows.
void drop_comments(std::vector<HeldRow>& rows, const Alphabet& alphabet);

/// Also cuts the margins off the rows. `above` has the clean rows that came before, if any did.
RowForm settle_form(HeldRows& held, const Alphabet& alphabet, SymbolGrid* above, bool trims);

}  // namespace waygrid::detail
