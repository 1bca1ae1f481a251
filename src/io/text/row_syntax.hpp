// The words of a row of text, and the fields that commas, semicolons or tabs part.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "io/legend/alphabet.hpp"

namespace waygrid::detail {

struct Words {
  /// Views into the line, less a spreadsheet's quotes. An empty field is an empty word.
  std::vector<std::string_view> all;
  bool has_inner_blanks = false;  ///< Whether some field has several.
};

/// Punctuation that the legend names is a symbol like any other.
class RowSyntax {
 public:
  /// Tabs part fields only where nothing else does, and are otherwise blanks.
  explicit RowSyntax(const Alphabet& alphabet, bool tabs_part_fields = false);

  bool is_delimiter(char byte) const { return is_delimiter_[static_cast<unsigned char>(byte)]; }

  /// The text without the blanks and delimiters at its end.
  std::string_view without_tail(std::string_view text) const;
  /// The same at both ends.
  std::string_view inside(std::string_view text) const;
  /// The text without a spreadsheet's quotes around it.
  std::string_view unquoted(std::string_view text) const;

  /// The result lasts until the next call.
  const Words& split(std::string_view line);

 private:
  void add_words_of(std::string_view field);

  Words words_;
  std::array<bool, 256> is_delimiter_{};
  bool drops_quotes_;
};

}  // namespace waygrid::detail
