// Drafts a problem file from sample inputs.
#pragma once

#include <span>

#include "io/stream/input.hpp"

namespace waygrid::detail {

struct Sample {
  /// Throws `Error` for a file that is empty, not text, or too large for a sample.
  explicit Sample(Input input);

  struct Line {
    std::int64_t number;
    std::vector<std::int64_t> numbers{};  ///< Empty unless each word is one.
    /// Its cells as a row of a grid, or 0 if it can be no such row.
    std::int64_t packed_width = 0;
    std::int64_t spaced_width = 0;
  };

  std::string name;
  std::string text;
  std::string output;       ///< What follows `Output:`, as statements have it; maybe nothing.
  std::vector<Line> lines;  ///< Those that are not blank.
};

/// The text of a problem file that takes each of the samples, of which there is at least one, with
/// comments on what they could not tell. Throws `Error` if none does.
std::string draft_problem_file(std::span<const Sample> samples);

}  // namespace waygrid::detail
