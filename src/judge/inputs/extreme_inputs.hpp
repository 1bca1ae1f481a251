// Large and extreme inputs: where arrays are too short, numbers too small and searches too slow.
#pragma once

#include <functional>

#include "judge/inputs/case_generator.hpp"

namespace waygrid::detail {

/// An input that is made only when its turn comes, since it may take a megabyte.
struct Extreme {
  std::string name;
  std::function<TestInput()> make;
};

/// Those that are quick to run come first, then the most telling. They refer to `generator`, which
/// must outlive them.
std::vector<Extreme> extreme_inputs(CaseGenerator& generator);

}  // namespace waygrid::detail
