// Prints left in for debugging make every output wrong, and would hide the fault being debugged.
#pragma once

#include <optional>
#include <string_view>

#include "judge/inputs/test_case.hpp"

namespace waygrid::detail {

struct ExtraText {
  /// The part of the output that is the program's answer, if that can be told.
  std::optional<std::string_view> answer;
};

/// For an output that is malformed as it stands. Empty unless it holds an answer and more besides.
std::optional<ExtraText> find_extra_text(const TestCase& test_case, std::string_view output);

}  // namespace waygrid::detail
