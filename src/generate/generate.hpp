// What the command asks of the generator, besides the public calls. `confines` may be null.
#pragma once

#include <limits>

#include "generate/confines.hpp"
#include "io/stream/input.hpp"
#include "waygrid/generate.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail {

/// As `parse_template`, for all that is left of an input.
Template read_template(Input& input);

Generated generate_for(const Confines* confines, const Recipe& recipe);

/// The last that a command line can give. After it, a series goes on from 0.
constexpr std::int64_t kLargestSeed = std::numeric_limits<std::int64_t>::max() - 1;

struct RatedLevel {
  std::uint64_t seed;
  Level level;
  Difficulty difficulty;
};

struct Series {
  std::vector<RatedLevel> levels{};  ///< From easiest to hardest.
  std::string why{};                 ///< With no levels: why there were too few.
};

/// `count` different levels, from the recipe's seed and those after it. `on_progress` hears how
/// many there are so far.
Series generate_series(const Confines* confines, Recipe recipe, std::int64_t count,
                       const std::function<void(std::int64_t)>& on_progress);

}  // namespace waygrid::detail
