#include "generate/brief.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/rules/rule_set.hpp"
#include "core/text/messages.hpp"
#include "core/world/each_cell.hpp"
#include "generate/recipe.hpp"

namespace waygrid::detail {
namespace {

Confines own_confines(const Recipe& recipe) {
  const Walk walk = RuleSet(*recipe.rules).walk;
  const Query given = recipe.base ? recipe.base->level.query : Query{};
  return {.name = "",
          .rules = *recipe.rules,
          .to_edge = recipe.to_edge,
          .has_fire = walk.fire_every != 1 || walk.wait != 0 || walk.safe_goals,
          .start_is_free = given.starts.empty(),
          .goal_is_free = given.goals.empty() && !recipe.to_edge,
          .goal_is_drawn = true,
          .ends_on_border = recipe.to_edge && !recipe.base,
          .imply_ends = [](Level& /*level*/) {},
          .asks_for_route = true,
          .promises_route = true};
}

Rules rules_for(const Brief& brief, Random& random) {
  if (!brief.confines.breaks) return brief.confines.rules;
  Walk walk = RuleSet(*brief.rules).walk;
  if (walk.breaks > 0) return walk;
  constexpr std::int64_t kMostUnaskedBreaks = 10;
  const auto [least, most] = brief.confines.breaks(brief.rows, brief.cols);
  const std::int64_t choices = std::clamp<std::int64_t>(most - least + 1, 1, kMostUnaskedBreaks);
  walk.breaks = least + random.below(static_cast<std::int32_t>(choices));
  return walk;
}

// Their letters are not the template's.
std::vector<PuzzleCell> pieces_for(const Recipe& recipe) {
  using Kind = PuzzleCell::Kind;
  std::string key_letters = "abcdefghijklmnopqrstuvwxyz";
  std::string portal_letters = "pqrstuvwxyzonmlkjihgfedcba";  // So that they look unlike the keys.
  if (recipe.base) {
    const Level& level = recipe.base->level;
    for (const char letter : level.query.holding) std::erase(key_letters, letter);
    for_each_cell(recipe.rows, recipe.cols, [&](Cell cell) {
      const auto [kind, letter] = level.grid.puzzle(cell);
      if (letter != '\0') std::erase(kind == Kind::Portal ? portal_letters : key_letters, letter);
    });
  }
  std::vector<PuzzleCell> pieces;
  const auto add_pairs = [&](std::string_view name, std::int32_t count, const std::string& letters,
                             Kind first, Kind second) {
    if (count > std::ssize(letters)) {
      throw Error(fmt::format("{} is {}, but the template leaves letters for {}", name, count,
                              letters.size()));
    }
    for (const char letter : letters.substr(0, static_cast<std::size_t>(count))) {
      pieces.insert(pieces.end(), {{first, letter}, {second, letter}});
    }
  };
  add_pairs("keys", recipe.keys, key_letters, Kind::Key, Kind::Door);
  add_pairs("portals", recipe.portals, portal_letters, Kind::Portal, Kind::Portal);
  pieces.insert(pieces.end(), static_cast<std::size_t>(recipe.one_ways), {Kind::Up});
  return pieces;
}

// Throws `Error` if there is no room for them and for all else.
std::int64_t fires_for(const Brief& brief) {
  constexpr std::int64_t kCellsForEachFire = 150;
  constexpr std::int64_t kMostUnaskedFires = 5;
  std::vector<std::string> wanted;
  if (brief.confines.start_is_free) wanted.emplace_back("a start");
  if (brief.confines.goal_is_free && brief.confines.goal_is_drawn) wanted.emplace_back("a goal");
  const std::int64_t cells =
      brief.base ? std::ssize(brief.base->blanks) : std::int64_t{brief.rows} * brief.cols;
  const std::int64_t room = cells - std::ssize(wanted) - std::ssize(brief.pieces);
  const bool needs_fire = brief.confines.has_fire && brief.fixed_fires == 0 && room > 0;
  const std::int64_t fires = brief.fires.value_or(
      needs_fire ? std::min({1 + cells / kCellsForEachFire, kMostUnaskedFires, room / 2}) : 0);
  if (fires <= room) return fires;
  if (fires > 0) wanted.push_back(counted(fires, "fire"));
  if (!brief.pieces.empty()) wanted.push_back(counted(std::ssize(brief.pieces), "puzzle cell"));
  const std::string place = brief.base ? "a template with " + counted(cells, "'?' cell")
                                       : fmt::format("a {} x {} map", brief.rows, brief.cols);
  throw Error(
      fmt::format("{} has no room for {}", place,
                  listed(std::vector<std::string_view>(wanted.begin(), wanted.end()), "and")));
}

}  // namespace

Brief::Brief(const Recipe& recipe, const Confines* format, Random& random)
    : Recipe(completed(recipe, format)),
      confines(format != nullptr ? *format : own_confines(*this)),
      pieces(pieces_for(*this)),
      aim(par ? static_cast<double>(*par) : std::numeric_limits<double>::infinity()) {
  if (format != nullptr) {
    breaks_matter = demands_anything(recipe) && confines.breaks && RuleSet(*rules).walk.breaks > 0;
    fire_matters = demands_anything(recipe) && fires > 0;
  }
  rules = rules_for(*this, random);
  fires = fires_for(*this);
  // Each seed aims at its own par in a range, or nearly all would stop at the easiest one to reach.
  if (max_par > par)
    aim += random.between(
        0, static_cast<std::int32_t>(std::min<std::int64_t>(*max_par - *par, 1 << 30)));
}

std::optional<std::string> Brief::why_impossible() const {
  const RuleSet own(confines.rules);
  const Walk& walk = own.walk;
  if (breaks_matter && walk.breaks >= std::int64_t{rows} * cols) {
    return fmt::format("no route on a {} x {} map needs {}", rows, cols,
                       counted(walk.breaks, "break"));
  }
  if (!par) return std::nullopt;
  const std::int64_t most = max_par.value_or(*par);
  const std::int64_t diagonal =
      walk.diagonals == Diagonals::No ? 0 : walk.diagonal_cost.value_or(0);
  const std::int64_t unit = std::gcd(walk.step_cost, std::gcd(diagonal, walk.turn_cost));
  if (par == most && most % unit != 0) {
    return fmt::format("every whole cost is a multiple of {} here, and {} is not", unit, most);
  }
  const bool counts_moves = walk.step_cost == 1 && diagonal <= 1 && walk.turn_cost == 0;
  const std::int64_t visits = own.skates() ? 2 : keys + 1;
  if (counts_moves && !base && par > visits * rows * cols) {
    return fmt::format("no shortest route on a {} x {} map is as long as {} moves", rows, cols,
                       *par);
  }
  const std::int64_t direct = rows + cols - 2;
  if (confines.counts_steps_between_corners &&
      (most < direct || (par == most && (most - direct) % 2 != 0))) {
    return fmt::format("a route between the corners of a {} x {} map has {}, {}, {}... moves", rows,
                       cols, direct, direct + 2, direct + 4);
  }
  return std::nullopt;
}

}  // namespace waygrid::detail
