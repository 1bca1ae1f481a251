// What can be told of a recipe before any search. Within `confines`, their rules hold, except that
// where each level has its own budget of breaks, a positive one in the recipe's rules is taken.
#pragma once

#include "bind/recipe.hpp"
#include "core/rules/settings.hpp"
#include "generate/confines.hpp"
#include "waygrid/generate.hpp"

namespace waygrid::detail {

/// Sets the recipe's rules, once it has its template. Throws `Error` for a setting that the rule
/// does not take, or that the format has no way to say.
void take_rules(Recipe& recipe, const Confines* confines, const Settings& settings);

/// The recipe with its size, its rules and `to_edge` filled in from the template. Throws `Error` if
/// it makes no sense.
Recipe completed(Recipe recipe, const Confines* confines);

/// Whether it asks anything of the route. If not, a level within confines may have none.
bool demands_anything(const Recipe& recipe);

}  // namespace waygrid::detail
