#pragma once

#include <stdexcept>

#include "waygrid/generate.hpp"

namespace waygrid::detail::test {

inline Level made(const Recipe& recipe) {
  const Generated found = generate(recipe);
  if (!found.level) throw std::runtime_error(found.why);
  return *found.level;
}

}  // namespace waygrid::detail::test
