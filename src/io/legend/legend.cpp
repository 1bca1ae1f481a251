#include "io/legend/legend.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "core/text/words.hpp"
#include "core/world/puzzle_layer.hpp"
#include "io/legend/number_ranges.hpp"

namespace waygrid::detail {
namespace {

Meaning meaning_without_cost(std::span<const std::string_view> words, std::string_view text) {
  std::vector<std::string_view> names;
  for (const NamedMeaning& known : kMeanings) {
    names.push_back(known.name);
    if (words.empty() || known.name != words.front()) continue;
    Meaning meaning = known.meaning;
    if (!has_letter(meaning.puzzle.kind)) {
      if (words.size() == 1) return meaning;
      continue;
    }
    meaning.puzzle.letter = words.size() == 2 && words[1].size() == 1 ? words[1].front() : '\0';
    if (meaning.puzzle.letter >= 'a' && meaning.puzzle.letter <= 'z') return meaning;
    throw Error(fmt::format("the legend has {}; expected a letter from a to z, as in '{} a'",
                            in_quotes(text), known.name));
  }
  throw Error(fmt::format("unknown meaning {}; expected one of {}, cost", in_quotes(text),
                          fmt::join(names, ", ")));
}

}  // namespace

Meaning parse_meaning(std::string_view text) {
  text = trim(text);
  const std::string lower = lower_case(text);
  const std::vector<std::string_view> words = split_words(lower);
  const auto cost = std::find(words.begin(), words.end(), "cost");
  const std::span before(words.data(), static_cast<std::size_t>(cost - words.begin()));
  if (cost == words.end()) return meaning_without_cost(before, text);
  Meaning meaning = before.empty() ? kPlainFloor : meaning_without_cost(before, text);
  meaning.cost = kOwnNumber;
  if (cost + 1 == words.end()) return meaning;
  const std::optional<Meaning> priced = for_number(meaning, cost[1]);
  if (priced && cost + 2 == words.end()) return *priced;
  throw Error(fmt::format("the legend has {}; expected a whole cost from 1 to {}", in_quotes(text),
                          Grid::kMaxCost));
}

std::optional<Meaning> for_number(Meaning meaning, std::string_view word) {
  if (meaning.cost != kOwnNumber) return meaning;
  const double number = parse_number(word).value_or(0);
  if (number < 1 || number > Grid::kMaxCost || number != std::floor(number)) return std::nullopt;
  meaning.cost = static_cast<std::int32_t>(number);
  return meaning;
}

std::string to_string(const Meaning& meaning) {
  const Meaning bare{meaning.terrain, meaning.role, {meaning.puzzle.kind}};
  const auto is_it = [&bare](const NamedMeaning& known) { return known.meaning == bare; };
  std::string text(std::find_if(kMeanings.begin(), kMeanings.end(), is_it)->name);
  if (has_letter(meaning.puzzle.kind)) text += {' ', meaning.puzzle.letter};
  if (meaning.cost == 1) return text;
  text = bare == kPlainFloor ? "cost" : text + " cost";
  return meaning.cost == kOwnNumber ? text : fmt::format("{} {}", text, meaning.cost);
}

LegendEntry parse_legend_entry(std::string_view text, const Position& position) {
  const std::size_t sign = text.rfind('=');
  if (sign == 0 || sign == std::string_view::npos) {
    throw Error(fmt::format("the legend has {}; expected KEY=MEANING, as in W=wall or space=floor",
                            in_quotes(text)),
                position);
  }
  const std::string_view meaning = text.substr(sign + 1);
  if (trim(meaning) == "?") {
    throw Error(fmt::format("the legend has {}; put a meaning in place of the '?', such as floor, "
                            "wall, start, goal or 'cost 3'",
                            in_quotes(text)),
                position);
  }
  try {
    return {std::string(text.substr(0, sign)), parse_meaning(meaning), position,
            lower_case(meaning).find("cost") != std::string::npos};
  } catch (const Error& error) {
    throw error.at(position);
  }
}

Legend legend_of(const ReadOptions& options, const std::string& file) {
  Legend legend;
  const auto add_walls = [&](std::string_view kind, const auto& names) {
    for (const auto& name : names) {
      legend.push_back({fmt::format("{}:{}", kind, name), kPlainWall, {file}});
    }
  };
  add_walls("layer", options.wall_layers);
  add_walls("class", options.wall_classes);
  add_walls("tile", options.wall_tiles);
  for (const std::string& entry : options.legend) {
    legend.push_back(parse_legend_entry(entry, {file}));
  }
  return legend;
}

Legend with_own_numbers(Legend legend) {
  for (LegendEntry& entry : legend) {
    const std::string_view key = entry.key;
    const std::optional<Meaning> meaning =
        for_number(entry.meaning, key.substr(key.rfind(':') + 1));
    if (!meaning) refuse_bare_cost(entry);
    entry.meaning = *meaning;
  }
  return legend;
}

void refuse_bare_cost(const LegendEntry& entry) {
  throw Error(fmt::format("{} is no number that can be its own cost; give one, as in 'cost 3'",
                          in_quotes(entry.key)),
              entry.position);
}

}  // namespace waygrid::detail
