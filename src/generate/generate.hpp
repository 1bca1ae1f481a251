// Levels from a seed. The same recipe gives the same level on every platform.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "generate/shapes.hpp"
#include "problems/problems.hpp"
#include "rules/settings.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

struct Recipe {
  static constexpr std::int64_t kMostCells = 25'000'000;

  std::uint64_t seed = 0;
  std::int32_t rows = 12;
  std::int32_t cols = 12;
  Shape shape = Shape::Scatter;
  std::optional<std::int32_t> wall_percent{};  ///< For `Shape::Scatter`.

  Rules rules{};
  bool to_edge = false;
  /// Unless told: a few if the problem or the rules speak of fire, or else none.
  std::optional<std::int64_t> fires{};
  /// Makes one case of this judge's input. Its own rules then hold, except that where its size line
  /// has a number of breaks, a positive one in `rules` is taken.
  const Problem* problem = nullptr;

  std::optional<std::int64_t> par{};  ///< The length of the shortest route, in moves.
  bool unique = false;                ///< There is just one shortest route.
  bool never_stuck = false;           ///< Under `Slide`: one can still win from wherever one stops.
};

/// Sets the recipe's rules, once it has its problem. Throws `Error` for a setting that the rule
/// does not take, or that the problem's input has no way to say.
void take_rules(Recipe& recipe, const Settings& settings);

struct Generated {
  std::optional<Level> level{};
  std::string why{};  ///< With no level: why none can exist, or how near the search came.
};

/// A level that has a route; only a judge's input, of which nothing is demanded, may have none. The
/// search takes a bounded number of steps. Throws `Error` for a recipe that makes no sense.
Generated generate(const Recipe& recipe);

}  // namespace waygrid::detail
