// The judges' inputs: a size line, rows of symbols and, for some, lines after them.
#pragma once

#include "formats/cases.hpp"

namespace waygrid::detail {

/// For a size line above rows of 0 and 1, which is a judge's input unless there is a legend.
constexpr std::string_view kMatrixAdvice =
    "for a plain matrix, add --legend 0=floor --legend 1=wall";

void read_judge_input(Input& input, const Problem& problem, const ReadOptions& options,
                      const CaseVisitor& visit);

/// Reads the input of whichever of the three founding problems it turns out to be.
Case read_founding_input(Input& input, const ReadOptions& options);

/// Gives a query the starts and goals that the problem implies instead of drawing or listing them:
/// the corners, the edge, the rim.
void add_implied_ends(const Problem& problem, const Grid& grid, Query& query);

}  // namespace waygrid::detail
