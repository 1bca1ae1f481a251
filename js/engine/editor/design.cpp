// How hard a level is, and the generator.
#include <cmath>

#include "bind/recipe.hpp"
#include "game/results.hpp"
#include "generate/shapes.hpp"

namespace waygrid::detail::js {

WAYGRID_EXPORT(difficulty)() {
  guarded([] { Give{}(difficulty(current_grid(), current_query())); });
}

/// Takes the two ends of each of `kRecipeFields`, or NaN for what is not given, the shape, and any
/// template.
WAYGRID_EXPORT(generate)(double seed, int rows, int cols, bool has_rules, bool has_template) {
  guarded([&] {
    Recipe recipe{.seed = static_cast<std::uint64_t>(seed), .to_edge = current_query().to_edge};
    if (rows >= 0) recipe.rows = rows;
    if (cols >= 0) recipe.cols = cols;
    if (has_rules) recipe.rules = current_query().rules;
    const std::vector<double> values = take_array<double>();
    for (std::size_t at = 0; at < values.size(); at += 2) {
      if (std::isnan(values[at])) continue;
      const RecipeField& field = kRecipeFields[at / 2];
      const std::int64_t from = std::llround(values[at]);
      std::isnan(values[at + 1]) ? field.set(recipe, from)
                                 : field.set(recipe, from, std::llround(values[at + 1]));
    }
    recipe.shape = find_shape(take_text());
    if (has_template) recipe.base = parse_template(take_text());
    const Generated made = generate(recipe);
    give_text(made.why);
    if (made.level) give_level(*made.level);
  });
}

}  // namespace waygrid::detail::js
