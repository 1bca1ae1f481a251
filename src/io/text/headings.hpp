// The lines above a map's rows: a title, a number, a size line.
#pragma once

#include <string>
#include <vector>

#include "io/text/loose_rows.hpp"

namespace waygrid::detail {

/// How many such lines there may be.
constexpr std::size_t kMostHeadings = 4;

struct TopLine {
  std::string text;
  Position position;
};

/// Takes the top lines off the rows, as far as they are unlike those below.
std::vector<TopLine> take_headings(HeldRows& held, const Alphabet& alphabet);

/// Once the map is known: passes over a heading that cannot be a row, and throws `Error` for one
/// that can, or that gives another size.
void settle_heading(const TopLine& heading, const Grid& grid, bool blanks_are_cells,
                    const ReadOptions& options);

}  // namespace waygrid::detail
