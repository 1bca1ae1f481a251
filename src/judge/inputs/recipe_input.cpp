#include "judge/inputs/recipe_input.hpp"

#include <fmt/format.h>

#include "core/rules/rule_set.hpp"
#include "generate/recipe.hpp"
#include "generate/shapes.hpp"
#include "judge/inputs/case_generator.hpp"
#include "judge/problems/level_of.hpp"

namespace waygrid::detail {

Confines confines_of(const Problem& problem) {
  const auto is_free = [](const Place& end) {
    return end.kind == Place::Kind::Drawn || end.kind == Place::Kind::Listed;
  };
  Confines confines{
      .name = problem.id,
      .rules = problem.query.rules,
      .to_edge = problem.to.kind == Place::Kind::Edge,
      .least_side = problem.limits.least_side(),
      .is_square = problem.limits.is_square,
      .is_walled_in = problem.is_walled_in(),
      .has_fire = problem.burns(),
      .start_is_free = is_free(problem.from),
      .goal_is_free = is_free(problem.to) && problem.answer != Problem::Answer::Touched,
      .goal_is_drawn = problem.to.kind == Place::Kind::Drawn,
      .ends_on_border = problem.ends_on_border(),
      .counts_steps_between_corners =
          problem.joins_corners() && RuleSet(problem.query.rules).walks() && !problem.is_priced(),
      .asks_for_route = problem.asks_for_route(),
      .promises_route = problem.generated.route,
  };
  if (problem.is_plain_maze() && problem.given_breaks() != nullptr) {
    confines.breaks = [&problem](std::int32_t rows, std::int32_t cols) {
      const Interval allowed = problem.given_breaks()->range.in({.rows = rows, .cols = cols});
      return std::pair(allowed.least, allowed.most);
    };
  }
  confines.imply_ends = [&problem, start_is_free = confines.start_is_free](Level& level) {
    auto& [grid, query] = level;
    add_implied_ends(problem, grid, query);
    if (!start_is_free) grid.set(query.starts.front(), Terrain::Floor);
    if (problem.to.kind == Place::Kind::Fixed) grid.set(query.goals.front(), Terrain::Floor);
  };
  return confines;
}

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
