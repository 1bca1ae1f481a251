// Reads rows of symbols into a grid, for every text format.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"
#include "formats/pack_row.hpp"
#include "text/messages.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

/// What a format's symbols stand for. Letters count in either case.
class Alphabet {
 public:
  enum class Role : std::uint8_t { None, Start, Goal, Fire };

  struct Meaning {
    Terrain terrain = Terrain::Floor;
    Role role = Role::None;
    bool only_one = false;  ///< A second such symbol is a fault.
  };

  /// `floor` and `wall` are the two symbols that are read at full speed.
  Alphabet(char floor, char wall);
  void add(char symbol, Meaning meaning);

  CommonSymbols common() const { return common_; }
  const std::optional<Meaning>& meaning_of(char symbol) const {
    return meanings_[static_cast<unsigned char>(symbol)];
  }
  /// `'.', '#' or 'J'`
  std::string listed() const;

 private:
  CommonSymbols common_;
  std::string symbols_;
  std::array<std::optional<Meaning>, 256> meanings_{};
};

/// How many cells a line holds, separators aside.
std::int64_t count_cells(std::string_view line);

class RowReader {
 public:
  /// Memory is taken as the rows arrive, so a size that is only claimed costs nothing.
  RowReader(Input& input, const Alphabet& alphabet, std::int32_t cols, std::int64_t most_rows);

  std::int32_t rows() const { return rows_; }

  /// Takes the next line, or several, if each is exactly one row with nothing to forgive.
  bool take_clean_rows() { return take_clean_band() || take_clean_row(); }

  /// Adds `line`, the line last taken from the input, as a row. Throws `Error` if it is none;
  /// `hint` is added to the message about a row of the wrong length.
  void add_row(std::string_view line, std::string_view hint = {});

  /// Reads rows until there are `most_rows`, as after a size line.
  void read_declared_rows();

  /// Where the first and the last cell of the map stand in the input.
  const Position& first_cell() const { return first_cell_; }
  Position last_cell() const { return {input_.name(), last_line_, last_column_}; }

  /// The grid, with the starts, goals and fires that its symbols gave.
  Level finish() &&;

 private:
  bool take_clean_row();
  bool take_clean_band();
  bool try_row(std::string_view cells);
  bool place(char symbol, Cell cell);
  void make_room();
  std::vector<Cell>* cells_with(Alphabet::Role role);
  [[noreturn]] void explain_symbol(std::string_view line) const;
  Error too_few_rows(const Position& position) const;

  Input& input_;
  const Alphabet& alphabet_;
  std::int32_t cols_;
  std::int64_t most_rows_;
  std::int32_t rows_ = 0;
  Planes planes_;
  Query query_;
  std::string cells_;  // The row in hand, without its separators.
  std::size_t bad_col_ = 0;
  Position first_cell_;
  std::int64_t last_line_ = 0;
  std::int64_t last_column_ = 0;
};

}  // namespace waygrid::detail
