// Large and extreme inputs: where arrays are too short, numbers too small and searches too slow.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/setter.hpp"

namespace waygrid {

/// An input that is made only when its turn comes, since it may take a megabyte.
struct Extreme {
  std::string name;
  std::function<Trial()> make;
};

/// Those that are quick to run come first, then the most telling. The setter must outlive them.
std::vector<Extreme> extreme_trials(Setter& setter);

}  // namespace waygrid
