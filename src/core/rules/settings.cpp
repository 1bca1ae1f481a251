#include "core/rules/settings.hpp"

#include <algorithm>

#include "core/rules/viewpoint.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"

namespace waygrid::detail {
namespace {

std::size_t row_of(const Setting& setting) {
  return static_cast<std::size_t>(&setting - kSettings.data());
}

void copy_list(const Setting& setting, const Query& from, Query& to) {
  const Setting::Member& list = setting.member;
  if (list.cells != nullptr) to.*list.cells = from.*list.cells;
  if (list.texts != nullptr) to.*list.texts = from.*list.texts;
  if (list.cells == &Query::goals) to.to_edge = from.to_edge;
}

std::string value_in_words(const Setting& setting, const Query& query) {
  if (!setting.is_list()) return setting.format(setting.member.get(query));
  if (setting.type() == Setting::Type::Cells)
    return std::to_string((query.*setting.member.cells).size());
  const std::vector<std::string>& texts = query.*setting.member.texts;
  return listed(std::vector<std::string_view>(texts.begin(), texts.end()), "and");
}

}  // namespace

const Setting* find_setting(std::string_view name) {
  std::string key = lower_case(name);
  std::replace_if(
      key.begin(), key.end(), [](char letter) { return letter == '_' || letter == ' '; }, '-');
  for (const Setting& setting : kSettings) {
    if (setting.name == key) return &setting;
  }
  return nullptr;
}

const Setting& known_setting(std::string_view name) {
  if (const Setting* const setting = find_setting(name)) return *setting;
  std::vector<std::string_view> names;
  names.reserve(kSettings.size());
  for (const Setting& setting : kSettings) names.push_back(setting.name);
  throw Error(fill_in("unknown setting {}; expected {}", in_quotes(name), listed(names, "or")));
}

Assignment::Assignment(std::string_view name, std::string_view text)
    : setting(&known_setting(name)) {
  if (!setting->is_list()) {
    value = setting->parse(text);
  } else if (setting->type() == Setting::Type::Texts) {
    static_cast<void>(Treatment(entry = trim_blanks(text)));
  } else if (setting->member.cells == &Query::goals && lower_case(text) == "edge") {
    is_edge = true;
  } else {
    cell = parse_cell(text);
  }
}

void Settings::add(const Assignment& assignment) {
  const Setting& setting = *assignment.setting;
  std::optional<std::int64_t>& value = values_[row_of(setting)];
  if (value && value != assignment.value) {
    throw Error(
        fill_in("{} is given twice, with different values; expected it once", setting.name));
  }
  value = assignment.value;
  if (assignment.cell) (lists_.*setting.member.cells).push_back(*assignment.cell);
  if (!assignment.entry.empty()) (lists_.*setting.member.texts).push_back(assignment.entry);
  lists_.to_edge |= assignment.is_edge;
  if (lists_.to_edge && !lists_.goals.empty()) throw Error(std::string(kEdgeAndCell));
}

void Settings::reset(const Setting& setting) {
  values_[row_of(setting)] = setting.is_list() ? std::optional(0) : std::nullopt;
  copy_list(setting, Query{}, lists_);
}

std::optional<std::int64_t> Settings::given(std::string_view name) const {
  const Setting& setting = known_setting(name);
  return setting.is_list() ? std::nullopt : values_[row_of(setting)];
}

bool Settings::gives_cells(std::string_view name) const {
  return values_[row_of(known_setting(name))].has_value();
}

void Settings::apply_to(Query& query) const {
  const Query plain;
  const Query before{.rules = query.rules};  // A change of rule drops the old rule's settings.
  for (const Setting& setting : kSettings) {
    const std::optional<std::int64_t> given = values_[row_of(setting)];
    if (given && setting.is_list()) copy_list(setting, lists_, query);
    if (setting.is_list()) continue;
    const Setting::Member& member = setting.member;
    const std::int64_t value = given.value_or(member.get(member.is_in_rules ? before : query));
    if (value != member.get(query)) member.set(query, value);
    if (value != member.get(plain))
      require_taken(setting.name, setting.moves, move_of(query.rules));
  }
}

std::string settings_in_words(const Query& query) {
  std::string words(name_of(move_of(query.rules)));
  if (query.to_edge) words += " to the edge";
  for (const Setting& setting : kSettings) {
    if (setting.phrase.empty() || setting.member.is_default(query)) continue;
    const std::string value = value_in_words(setting, query);
    std::string phrase = query.fire_name.empty() || setting.phrase_with_name.empty()
                             ? fill_in(setting.phrase, value)
                             : fill_in(setting.phrase_with_name, value, query.fire_name);
    if (const std::size_t plural = phrase.find("{s}"); plural != std::string::npos) {
      phrase.replace(plural, 3, value == "1" ? "" : "s");
    }
    words += ", " + phrase;
  }
  return words;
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
    throw Error(fill_in("{} is not a cell; expected ROW,COL, such as 0,3", in_quotes(text)));
  }
  if (std::max(*row, *col) > Grid::kMaxSide || std::min(*row, *col) < -Grid::kMaxSide) {
    throw Error(fill_in("the cell {} is outside the map", in_quotes(text)));
  }
  return {static_cast<std::int32_t>(*row), static_cast<std::int32_t>(*col)};
}

}  // namespace waygrid::detail
