// The folder of `hunt --save` and `--again`, which holds `fault-N.in` and `fault-N.out`.
#pragma once

#include <filesystem>
#include <vector>

#include "judge/hunt.hpp"

namespace waygrid::detail::cli {

/// Under the first number that no earlier fault has. Gives the input's path.
std::filesystem::path save_fault(const std::filesystem::path& folder, const TestCase& test_case);

/// By number. Throws `Error` if there is none, or one is no input of the problem, or has
/// no answer from its `.out`, the problem or a reference.
std::vector<SavedFault> load_faults(const std::filesystem::path& folder, const Problem& problem,
                                    bool has_reference);

}  // namespace waygrid::detail::cli
