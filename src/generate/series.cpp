#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "generate/generate.hpp"
#include "generate/recipe.hpp"
#include "waygrid/read.hpp"

namespace waygrid::detail {
namespace {

// A series ends after so many seeds in a row that make no level, or no new one.
constexpr int kMostFailedSeeds = 3;
constexpr int kMostWastedSeeds = 100;

// What could not be measured was too large, and counts as hardest.
bool is_easier(const RatedLevel& one, const RatedLevel& other) {
  const auto rank = [](const Difficulty& found) {
    return std::tuple(-found.random_win_chance.value_or(-1), !found.states, found.lost_states,
                      found.states);
  };
  return rank(one.difficulty) < rank(other.difficulty);
}

}  // namespace

Series generate_series(const Confines* confines, Recipe recipe, std::int64_t count,
                       const std::function<void(std::int64_t)>& on_progress) {
  recipe = completed(std::move(recipe), confines);
  if (count * recipe.rows * recipe.cols > kMostGeneratedCells) {
    throw Error(fmt::format("{} maps of {} x {} are too many; expected at most {} cells in all",
                            count, recipe.rows, recipe.cols, kMostGeneratedCells),
                {}, Error::Kind::PastLimit);
  }
  Series series;
  std::set<std::string> seen;
  int failed = 0;
  int wasted = 0;
  for (; std::ssize(seen) < count; recipe.seed = (recipe.seed + 1) % (kLargestSeed + 1)) {
    on_progress(std::ssize(seen));
    Generated made = generate_for(confines, recipe);
    failed = made.level ? 0 : failed + 1;
    if (made.level && seen.insert(to_text(*made.level)).second) {
      const Difficulty found = difficulty(made.level->grid, made.level->query);
      series.levels.push_back({recipe.seed, std::move(*made.level), found});
      wasted = 0;
    } else if (++wasted == kMostWastedSeeds || failed == kMostFailedSeeds) {
      return {.why =
                  fmt::format("after {} of {} levels, {}", seen.size(), count,
                              made.level ? "the seeds gave only the same ones again" : made.why)};
    }
  }
  std::stable_sort(series.levels.begin(), series.levels.end(), is_easier);
  return series;
}

}  // namespace waygrid::detail
