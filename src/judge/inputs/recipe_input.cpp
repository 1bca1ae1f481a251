#include "judge/inputs/recipe_input.hpp"

#include <fmt/format.h>

#include "generate/recipe.hpp"
#include "generate/shapes.hpp"
#include "judge/inputs/paint.hpp"

namespace waygrid::detail {

void fit_size(Recipe& recipe, const Problem& problem) {
  const Instance size = CaseGenerator(problem, 0, 0).fitted(1, recipe.rows, recipe.cols);
  recipe.rows = size.rows;
  recipe.cols = size.cols;
}

std::string input_from(const Recipe& recipe, const Problem& problem) {
  if (demands_anything(recipe) || recipe.base || recipe.fires || recipe.max_walls ||
      recipe.keys + recipe.portals + recipe.one_ways != 0) {
    throw Error(fmt::format("{} takes only --size, --shape, --wall-percent, --seed and --count",
                            problem.id));
  }
  CaseGenerator generator(problem, 0, recipe.seed);
  const Instance size = generator.fitted(1, recipe.rows, recipe.cols);
  if (size.rows != recipe.rows || size.cols != recipe.cols) {
    throw Error(fmt::format("{} has no map of {} x {}; the nearest size is {}x{}", problem.id,
                            recipe.rows, recipe.cols, size.rows, size.cols));
  }
  constexpr int kTries = 50;
  for (int tries = 0; tries < kTries; ++tries) {
    const std::int32_t walls = recipe.wall_percent.value_or(generator.random.between(15, 35));
    Board board({make_terrain(recipe.shape, size.rows, size.cols, walls, generator.random)});
    populate(board, generator);
    if (const std::optional<Instance> instance = paint(generator, board, Crowd::Any)) {
      return input_text(problem,
                        TestInput(static_cast<std::size_t>(problem.limits.cases.least), *instance));
    }
  }
  throw Error(fmt::format("no input for {} could be made on a map of {} x {}", problem.id,
                          size.rows, size.cols));
}

}  // namespace waygrid::detail
