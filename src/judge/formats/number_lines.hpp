// The lines of numbers in a judge's input.
#pragma once

#include "io/stream/input.hpp"
#include "waygrid/read.hpp"

namespace waygrid::detail {

struct Number {
  std::int64_t value;
  Position position;
};

/// Whether a line at or near the top starts with a number and is no row of a matrix, and no
/// legend is given or in sight.
bool looks_like_judge_input(Input& input, const ReadOptions& options);

/// The next line that is not blank, which must be `count` numbers; `expected` names them for a
/// message. Headings at the top are noted and passed. If `may_be_zeros`, a line of those gives
/// none.
std::vector<Number> read_numbers(Input& input, const ReadOptions& options, std::size_t count,
                                 std::string_view expected, bool may_be_zeros = false);

}  // namespace waygrid::detail
