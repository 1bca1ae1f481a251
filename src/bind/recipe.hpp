// The counts and switches of a recipe. `gen`'s flags, the line that records them, Python's
// keywords, JavaScript's keys and the check of each range are all made from this table.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "core/rules/setting.hpp"
#include "core/text/messages.hpp"
#include "waygrid/error.hpp"
#include "waygrid/generate.hpp"

namespace waygrid::detail {

constexpr std::int64_t kMostGeneratedCells = 25'000'000;

struct RecipeField {
  std::string_view name;  ///< As a flag.
  std::string_view help;
  std::int64_t least;
  std::int64_t most;
  bool is_switch;
  std::optional<std::int64_t> (*get)(const Recipe&);
  void (*put)(Recipe&, std::int64_t);
  std::optional<std::int64_t> Recipe::*upper_end = nullptr;  ///< If it may be a range.

  void require_in_range(std::int64_t value) const {
    if (value < least) throw Error(fill_in("{} is {}; expected {} or more", name, value, least));
    if (value > most) throw Error(fill_in("{} is {}; expected at most {}", name, value, most));
  }

  void set(Recipe& recipe, std::int64_t value) const {
    require_in_range(value);
    put(recipe, value);
  }

  /// The same for a range, which only a field with an `upper_end` takes.
  void set(Recipe& recipe, std::int64_t from, std::int64_t to) const {
    if (upper_end == nullptr) throw Error(fill_in("{} is a range; expected one number", name));
    set(recipe, from);
    require_in_range(to);
    if (to < from) throw Error(fill_in("{} is {}..{}; expected the lower first", name, from, to));
    recipe.*upper_end = to;
  }
};

template <auto Member>
constexpr RecipeField recipe_field(std::string_view name, std::string_view help,
                                   std::int64_t least = 0, std::int64_t most = 1,
                                   decltype(RecipeField::upper_end) upper_end = nullptr) {
  using Held = std::remove_cvref_t<decltype(Recipe{}.*Member)>;
  using Value = typename decltype(std::optional(Held{}))::value_type;
  const auto get = [](const Recipe& recipe) -> std::optional<std::int64_t> {
    return recipe.*Member;
  };
  const auto put = [](Recipe& recipe, std::int64_t value) {
    recipe.*Member = static_cast<Value>(value);
  };
  return {name, help, least, most, std::is_same_v<Value, bool>, get, put, upper_end};
}

/// From `par` on, they are demands on the route.
inline constexpr std::array kRecipeFields{
    recipe_field<&Recipe::wall_percent>("wall-percent",
                                        "For scatter: how much of the map starts as wall", 0, 100),
    recipe_field<&Recipe::fires>("fires", "How many fires to light", 0, kMostGeneratedCells),
    // Each key may double the states of a search.
    recipe_field<&Recipe::keys>("keys", "How many keys, each with a door; all matter", 0, 8),
    recipe_field<&Recipe::portals>("portals", "How many pairs of portals; all matter", 0, 26),
    recipe_field<&Recipe::one_ways>("one-ways", "How many arrows; all matter", 0, 100),
    recipe_field<&Recipe::par>(
        "par", "The best route costs exactly N, or from N to M; by default a move costs 1", 1,
        Setting::kLargest - 1, &Recipe::max_par),
    recipe_field<&Recipe::unique>("unique", "There is just one best route"),
    recipe_field<&Recipe::never_stuck>("never-stuck",
                                       "Under slide: one can win from wherever one stops"),
    recipe_field<&Recipe::max_walls>("max-walls", "Add at most N walls", 0, Setting::kLargest - 1),
    recipe_field<&Recipe::lean>("lean", "Removing any added wall changes the par"),
};

}  // namespace waygrid::detail
