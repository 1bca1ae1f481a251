#pragma once

#include <string_view>

#include "judge/run/grade.hpp"

namespace waygrid::detail {

/// Compares an output with the one right output, in the way that the problem says.
Grade compare_output(const TestCase& test_case, std::string_view output);

}  // namespace waygrid::detail
