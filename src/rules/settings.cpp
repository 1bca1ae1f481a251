#include "rules/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>

#include "rules/query.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

namespace waygrid::detail {
namespace {

constexpr std::array<std::string_view, 9> kSettingNames{
    "move", "breaks", "fire-every", "wait", "safe-goals", "catch", "from", "to", "fire"};

std::string canonical(std::string_view name) {
  std::string key = lower_case(name);
  std::replace_if(
      key.begin(), key.end(), [](char letter) { return letter == '_' || letter == ' '; }, '-');
  return key;
}

Rules parse_move(std::string_view value) {
  for (const Rules& rules : {Rules{Walk{}}, Rules{Slide{}}, Rules{Skate{}}}) {
    if (name_of(rules) == lower_case(value)) return rules;
  }
  throw Error(fmt::format("move is {}; expected walk, slide or skate", in_quotes(value)));
}

std::int64_t parse_count(std::string_view name, std::string_view value, std::int64_t least) {
  const std::optional<std::int64_t> count = parse_integer(value);
  if (count && *count >= least) return *count;
  throw Error(
      fmt::format("{} is {}; expected a whole number, {} or more", name, in_quotes(value), least));
}

bool parse_switch(std::string_view name, std::string_view value) {
  const std::string word = lower_case(value);
  if (word == "yes" || word == "true" || word == "on") return true;
  if (word == "no" || word == "false" || word == "off") return false;
  throw Error(fmt::format("{} is {}; expected yes or no", name, in_quotes(value)));
}

template <class Value>
void set_once(std::string_view name, std::optional<Value>& setting, const Value& value) {
  if (setting && *setting != value) {
    throw Error(fmt::format("{} is given twice, with different values; expected it once", name));
  }
  setting = value;
}

void add_cell(std::optional<std::vector<Cell>>& cells, std::string_view value) {
  if (!cells) cells.emplace();
  cells->push_back(parse_cell(value));
}

template <class Rule>
Rule settings_of(const Rules& rules) {
  const auto* rule = std::get_if<Rule>(&rules);
  return rule != nullptr ? *rule : Rule{};
}

}  // namespace

bool is_setting(std::string_view name) {
  return std::find(kSettingNames.begin(), kSettingNames.end(), canonical(name)) !=
         kSettingNames.end();
}

Cell parse_cell(std::string_view text) {
  std::string_view inner = trim(text);
  if ((inner.starts_with('(') && inner.ends_with(')')) ||
      (inner.starts_with('[') && inner.ends_with(']'))) {
    inner = inner.substr(1, inner.size() - 2);
  }
  const std::vector<std::string_view> words = split_words(inner);
  const auto row = words.size() == 2 ? parse_integer(words[0]) : std::nullopt;
  const auto col = words.size() == 2 ? parse_integer(words[1]) : std::nullopt;
  if (!row || !col) {
    throw Error(fmt::format("{} is not a cell; expected ROW,COL, such as 0,3", in_quotes(text)));
  }
  if (std::max(*row, *col) > Grid::kMaxSide || std::min(*row, *col) < -Grid::kMaxSide) {
    throw Error(fmt::format("the cell {} is outside the map", in_quotes(text)));
  }
  return {static_cast<std::int32_t>(*row), static_cast<std::int32_t>(*col)};
}

void Settings::set(std::string_view name, std::string_view value) {
  const std::string key = canonical(name);
  if (key == "move") {
    set_once(key, move, parse_move(value));
  } else if (key == "breaks") {
    set_once(key, breaks, parse_count(key, value, 0));
  } else if (key == "fire-every") {
    set_once(key, fire_every, parse_count(key, value, 1));
  } else if (key == "wait") {
    set_once(key, wait, parse_count(key, value, 0));
  } else if (key == "safe-goals") {
    set_once(key, safe_goals, parse_switch(key, value));
  } else if (key == "catch") {
    set_once(key, catch_goals, parse_switch(key, value));
  } else if (key == "from") {
    add_cell(starts, value);
  } else if (key == "to" && lower_case(value) == "edge") {
    to_edge = true;
  } else if (key == "to") {
    add_cell(goals, value);
  } else if (key == "fire") {
    add_cell(fires, value);
  } else {
    throw Error(fmt::format("unknown setting {}; expected one of {}", in_quotes(name),
                            fmt::join(kSettingNames, ", ")));
  }
  if (to_edge && goals) {
    throw Error("the goal is both the edge and a cell; expected one or the other");
  }
}

void Settings::apply_to(Query& query) const {
  if (starts) query.starts = *starts;
  if (fires) query.fires = *fires;
  if (goals || to_edge) {
    query.goals = goals.value_or(std::vector<Cell>{});
    query.to_edge = to_edge;
  }

  const auto old = settings_of<Walk>(query.rules);
  const Walk walk{breaks.value_or(old.breaks), fire_every.value_or(old.fire_every),
                  wait.value_or(old.wait), safe_goals.value_or(old.safe_goals)};
  const Slide slide{catch_goals.value_or(settings_of<Slide>(query.rules).catch_goals)};
  Rules rules = move.value_or(query.rules);
  const auto refuse_if = [&rules](bool given, std::string_view name, std::string_view owner) {
    if (given && name_of(rules) != owner) {
      throw Error(fmt::format("{} belongs to {}, not to {}", name, owner, name_of(rules)));
    }
  };
  refuse_if(walk.breaks != 0, "breaks", "walk");
  refuse_if(walk.fire_every != 1, "fire-every", "walk");
  refuse_if(walk.wait != 0, "wait", "walk");
  refuse_if(walk.safe_goals, "safe-goals", "walk");
  refuse_if(slide.catch_goals, "catch", "slide");
  if (std::holds_alternative<Walk>(rules)) rules = walk;
  if (std::holds_alternative<Slide>(rules)) rules = slide;
  query.rules = rules;
}

}  // namespace waygrid::detail
