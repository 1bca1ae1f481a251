#pragma once

#include <span>
#include <string>

#include "judge/drafting/sample.hpp"

namespace waygrid::detail {

/// The text of a problem file that takes each of the samples, of which there is at least one, with
/// comments on what they could not tell. Throws `Error` if none does.
std::string draft_problem_file(std::span<const Sample> samples);

}  // namespace waygrid::detail
