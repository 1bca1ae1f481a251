// What an editor builds its controls and brushes from.
#include "bind/recipe.hpp"
#include "core/rules/settings_table.hpp"
#include "game/levels.hpp"
#include "generate/shapes.hpp"
#include "io/legend/legend.hpp"
#include "judge/problems/problems.hpp"
#include "render/theme.hpp"

namespace waygrid::detail::js {
namespace {

/// The ways of moving that take all the features of a level.
Moves moves_that_take(const Grid& grid, const Query& query) {
  const Task task{grid, Planes::of(grid), query, RuleSet(query.rules), 0};
  Moves moves = kEveryMove;
  for (const LevelFeature& feature : kLevelFeatures) {
    if (feature.is_in(task)) moves &= feature.moves;
  }
  return moves;
}

Json row_of(const Setting& setting) {
  const bool has_cells = setting.type() == Setting::Type::Cells;
  return {{"name", name_in_javascript(setting)},
          {"type", name_of(setting.type())},
          {"label", has_cells ? setting.role : setting.label},
          {"help", setting.help},
          {"default", has_cells ? Json() : value_of(setting, {})},
          {"least", setting.least},
          {"most", setting.most == Setting::kLargest ? Json() : Json(setting.most)},
          {"choices", std::vector(setting.choices.begin(), setting.choices.end())},
          {"moves", names_in(setting.moves)}};
}

Json settings_table() {
  Json table;
  for (const Setting& setting : kSettings) table.push_back(row_of(setting));
  table.push_back(row_of({.name = "to-edge",
                          .member = member<&Query::to_edge>(),
                          .moves = moves_that_take(Grid(1, 1), {.to_edge = true}),
                          .help = "In place of goals, step off the map",
                          .label = "The goal is the edge"}));
  return table;
}

Json row_of(std::string_view name, Meaning meaning) {
  const bool is_puzzle = meaning.puzzle.kind != PuzzleKind::None;
  if (has_letter(meaning.puzzle.kind)) meaning.puzzle.letter = 'a';
  Grid sample(1, 1, meaning.terrain);
  sample.set_cost({}, meaning.cost);
  if (is_puzzle) sample.set_puzzle({}, meaning.puzzle);
  Moves moves = moves_that_take(sample, {});
  Json list;
  for (const Setting& setting : kSettings) {
    if (setting.role != name) continue;
    list = name_in_javascript(setting);
    moves = setting.moves;
  }
  return {{"name", name},
          {"terrain", meaning.terrain},
          {"setting", list},
          {"isPuzzle", is_puzzle},
          {"takesLetter", has_letter(meaning.puzzle.kind)},
          {"standable", is_standable(meaning.terrain)},
          {"moves", names_in(moves)}};
}

/// Light and dark, or null for the tint.
Json pair_of(drawing::Ink ink) {
  return ink == drawing::inks::kTint ? Json() : Json{ink.light, ink.dark};
}

Json theme_table() {
  using namespace drawing;
  Json theme{{"inks",
              {{"paper", pair_of(inks::kPaper)},
               {"text", pair_of(inks::kText)},
               {"white", pair_of(inks::kWhite)},
               {"black", pair_of(inks::kBlack)},
               {"rink", pair_of(inks::kRink)}}},
             {"ramp", inks::kRamp},
             {"categories", inks::kCategories}};
  for (const bool is_portal : {false, true}) {
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      theme[is_portal ? "portals" : "keys"][std::string{letter}] =
          pair_of(ink_of_letter(letter, is_portal));
    }
  }
  for (const Look& look : looks::kLooks) {
    Json strokes = Json::array();
    for (const auto& [ink, width, path] : look.strokes)
      strokes.push_back({pair_of(ink), width, path});
    const auto& [ink, size, x, y] = look.letter;
    const std::string label(look.label.plain);
    theme["inks"][label] = pair_of(look.ink);
    theme["icons"][label] = {
        {"isGround", look.is_ground}, {"strokes", strokes}, {"letter", {pair_of(ink), size, x, y}}};
  }
  return theme;
}

}  // namespace

WAYGRID_EXPORT(tables)() {
  guarded([] {
    Json tables{{"settings", settings_table()}, {"theme", theme_table()}};
    for (const NamedMeaning& each : kMeanings) {
      tables["meanings"].push_back(row_of(each.name, each.meaning));
    }
    tables["meanings"].push_back(row_of("cost", {.cost = 2}));
    for (const Shape shape : kShapes) tables["shapes"].push_back(name_of(shape));
    Json recipe;
    for (const RecipeField& field : kRecipeFields)
      recipe.push_back(Json::array({field.name, field.is_switch}));
    give_json(tables);
    give_json(recipe);
  });
}

WAYGRID_EXPORT(problems)() {
  guarded([] {
    Json list;
    for (const Problem& problem : problems()) {
      if (problem.asks_for_route()) list.push_back({{"id", problem.id}, {"title", problem.title}});
    }
    give_json(list);
  });
}

}  // namespace waygrid::detail::js
