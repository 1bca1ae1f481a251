// The short texts inside a problem file. Each function throws `Error`, at the entry if it has one.
#pragma once

#include <string_view>

#include "judge/problems/problem.hpp"
#include "judge/problems/toml_entry.hpp"

namespace waygrid::detail {

bool is_size_name(std::string_view name);

/// A letter, a digit or `_`. An identifier has only those, and no digit first.
bool is_word_letter(char symbol);
void require_identifier(std::string_view name);

/// `5`, `1..10`, `1..` or `M..cells-1`. It may name sizes, and the numbers that `limits` has so
/// far.
Range parse_term_range(std::string_view text, const Limits& limits);

/// One whose ends are constants from 1.
Interval read_size_range(const TomlEntry& entry, const Limits& limits,
                         std::int64_t largest = kUnbounded);

/// `#`, `a..f`, `-1` or `1..K`.
Range parse_symbol_values(std::string_view key, const Problem& problem);

/// Such keys with spaces between, which must be among the problem's symbols.
SymbolSet read_symbol_set(const TomlEntry& entry, const Problem& problem);

/// A corner, `ROW,COL`, a listed cell, `border`, `other-border`, `edge` or `any-key`.
Place parse_place(std::string_view text, const Limits& limits);

/// For a message: `the top left`, `the border`, `the entrance`.
std::string name_of(const Place& place);

/// `int shortestPath(int[][] grid, int k)`
Signature parse_signature(std::string_view text);

/// `int[][]`
std::string name_of(Signature::Type type);

bool is_grid(Signature::Type type);

}  // namespace waygrid::detail
