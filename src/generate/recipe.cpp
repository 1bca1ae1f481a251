#include "generate/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/ranges.hpp"
#include "core/rules/rule_set.hpp"
#include "core/text/messages.hpp"
#include "core/world/planes.hpp"
#include "generate/shapes.hpp"

namespace waygrid::detail {
namespace {

constexpr std::int64_t kMostLeanCells = 10'000;  // Each wall takes a search.

// What a format cannot hold of a recipe, if anything.
std::string objection_of(const Confines& confines, const Recipe& recipe) {
  if (recipe.base) return "takes no template";
  if (std::min(recipe.rows, recipe.cols) < confines.least_side)
    return fmt::format("takes no side under {}", confines.least_side);
  if (confines.is_square && recipe.rows != recipe.cols) return "takes only square maps";
  if (recipe.fires > 0 && !confines.has_fire) return "has no fire";
  if (recipe.keys + recipe.portals + recipe.one_ways > 0) return "has no keys, portals or one-ways";
  if (confines.asks_for_route || !demands_anything(recipe)) return "";
  return "asks for no route, so nothing can be demanded of one";
}

void require_sensible(const Recipe& recipe, const Confines* confines) {
  require_size_within_limits(recipe.rows, recipe.cols);
  const std::int64_t most_cells = recipe.lean ? kMostLeanCells : kMostGeneratedCells;
  if (std::int64_t{recipe.rows} * recipe.cols > most_cells) {
    throw Error(fmt::format("the size is {} x {}; expected at most {} cells{}", recipe.rows,
                            recipe.cols, most_cells, recipe.lean ? " with lean" : ""),
                {}, Error::Kind::PastLimit);
  }
  for (const RecipeField& field : kRecipeFields) {
    if (const std::optional<std::int64_t> value = field.get(recipe)) field.require_in_range(*value);
  }
  if (recipe.max_par && !(recipe.par && recipe.par <= recipe.max_par)) {
    throw Error(fmt::format("max_par is {}; expected a par that is no higher", *recipe.max_par));
  }
  if (recipe.wall_percent && recipe.shape != Shape::Scatter) {
    throw Error(fmt::format("wall-percent belongs to scatter, not to {}", name_of(recipe.shape)));
  }
  const std::string objection = confines != nullptr ? objection_of(*confines, recipe) : "";
  if (!objection.empty()) throw Error(confines->name + " " + objection);
  const Rules& rules = confines != nullptr ? confines->rules : *recipe.rules;
  if (recipe.never_stuck) require_taken("never-stuck", kSliding, move_of(rules));
  const Query query{.to_edge = recipe.to_edge, .rules = rules};
  for (const Setting& setting : kSettings) {
    if (setting.is_only_for_play && !setting.member.is_default(query))
      throw Error(fmt::format("no level can be generated under the setting {}", setting.name));
  }
  require_consistent(Grid(1, 1), query);
}

// A blank on which the template puts someone, or lists twice, is no choice to be made.
void settle_blanks(Template& base) {
  const auto& [grid, query] = base.level;
  std::vector<Cell> taken;
  for (const Setting& setting : kSettings) {
    if (setting.type() != Setting::Type::Cells) continue;
    const std::vector<Cell>& cells = query.*setting.member.cells;
    taken.insert(taken.end(), cells.begin(), cells.end());
  }
  for (const Cell cell : base.blanks) {
    if (!grid.contains(cell)) throw Error(outside_message(grid, "blank", cell));
    if (grid.at(cell) != Terrain::Floor || grid.puzzle(cell).kind != PuzzleCell::Kind::None) {
      throw Error(fmt::format("the blank at {} is not plain floor", to_string(cell)));
    }
  }
  std::vector<Cell>& blanks = base.blanks;
  std::sort(taken.begin(), taken.end());
  std::sort(blanks.begin(), blanks.end());
  blanks.erase(std::unique(blanks.begin(), blanks.end()), blanks.end());
  std::erase_if(blanks,
                [&](Cell cell) { return std::binary_search(taken.begin(), taken.end(), cell); });
  if (blanks.empty()) throw Error("the template has nothing to fill; expected cells marked '?'");
}

void require_own_rules(const Confines& confines, const Query& own, const Query& asked,
                       const Settings& settings) {
  const bool takes_breaks = confines.breaks != nullptr;
  if (takes_breaks && settings.given("breaks") == 0) {
    throw Error(fmt::format("{} takes 1 break or more", confines.name));
  }
  const auto differs = [&](const Setting& setting) {
    return setting.is_of_the_rules() && !(takes_breaks && setting.name == "breaks") &&
           setting.member.get(asked) != setting.member.get(own);
  };
  if (asked.to_edge != own.to_edge || any_of(kSettings, differs)) {
    throw Error(fmt::format("{} has its own rules; leave out --as to set others", confines.name));
  }
}

}  // namespace

void take_rules(Recipe& recipe, const Confines* confines, const Settings& settings) {
  Query query = recipe.base ? recipe.base->level.query : Query{};
  if (confines != nullptr) {
    query.rules = confines->rules;
    query.to_edge = confines->to_edge;
  }
  const Query own = query;
  settings.apply_to(query);
  if (confines != nullptr) require_own_rules(*confines, own, query, settings);
  recipe.rules = query.rules;
  recipe.to_edge = query.to_edge;
}

Recipe completed(Recipe recipe, const Confines* confines) {
  if (recipe.base) {
    Level& level = recipe.base->level;
    recipe.rows = level.grid.rows();
    recipe.cols = level.grid.cols();
    recipe.rules = level.query.rules = recipe.rules.value_or(level.query.rules);
    recipe.to_edge = level.query.to_edge |= recipe.to_edge;
    require_consistent(level.grid, level.query);
    settle_blanks(*recipe.base);
  }
  recipe.rules = recipe.rules.value_or(Walk{});
  require_sensible(recipe, confines);
  return recipe;
}

bool demands_anything(const Recipe& recipe) {
  return recipe.par || recipe.unique || recipe.never_stuck || recipe.lean;
}

}  // namespace waygrid::detail
