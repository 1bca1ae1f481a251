#include "io/results/query_lines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

#include "core/rules/settings.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/formats.hpp"
#include "io/stream/json.hpp"
#include "io/stream/lines.hpp"

namespace waygrid::detail {
namespace {

constexpr std::string_view kQueryExample = R"({"from": [ROW, COL], "to": [ROW, COL]})";

// A bucket, the map's name, six numbers and a length.
constexpr std::size_t kScenarioFields = 9;

Settings scenario_settings(std::string_view line, const Grid& grid) {
  constexpr std::array<std::string_view, 6> kNumbers{"width",   "height", "start x",
                                                     "start y", "goal x", "goal y"};
  const std::vector<std::string_view> words = split_words(line);
  if (words.size() < kScenarioFields) {
    throw Error(fmt::format("this line has {}; expected a scenario's bucket, map, {} and length",
                            counted(static_cast<std::int64_t>(words.size()), "field"),
                            fmt::join(kNumbers, ", ")));
  }
  // They are counted from the end, since the map's name may hold spaces.
  std::array<std::int64_t, kNumbers.size()> numbers{};
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    const std::string_view word = words[words.size() - 1 - numbers.size() + at];
    const std::optional<std::int64_t> number = parse_integer(word);
    if (!number) {
      throw Error(
          fmt::format("the {} is {}; expected a whole number", kNumbers[at], in_quotes(word)));
    }
    numbers[at] = *number;
  }
  const auto [width, height, start_x, start_y, goal_x, goal_y] = numbers;
  if (width != grid.cols() || height != grid.rows()) {
    throw Error(
        fmt::format("this query is for a map {} wide and {} high; the map is {} wide and {} high",
                    width, height, grid.cols(), grid.rows()));
  }
  Settings settings;
  settings.set("from", fmt::format("{},{}", start_y, start_x));
  settings.set("to", fmt::format("{},{}", goal_y, goal_x));
  return settings;
}

/// Data frames and spreadsheets write the number 3 as `3.0` or `"3"`.
void restore_whole_number(Json& value) {
  constexpr double kExactUpTo = 0x1p53;
  if (value.is_number_float()) {
    const auto number = value.get<double>();
    if (number == std::floor(number) && std::abs(number) <= kExactUpTo) {
      value = static_cast<std::int64_t>(number);
    }
  } else if (value.is_string()) {
    const std::string text = value.get<std::string>();
    if (const auto number = parse_integer(text); number && fits_an_integer(text)) value = *number;
  }
}

Json parse_query_object(std::string_view line) {
  const auto inspect = [](int depth, Json::parse_event_t event, Json& value) {
    if (event == Json::parse_event_t::value) restore_whole_number(value);
    // At once, since each new key is compared with all before it.
    if (event == Json::parse_event_t::key) known_setting(value.get<std::string>());
    // Nothing goes deeper than the numbers in a list of cells.
    if (depth > 3 || (depth > 0 && event == Json::parse_event_t::object_start)) {
      throw Error(fmt::format("this line nests too deeply; expected {}", kQueryExample));
    }
    return true;
  };
  Json object = Json::parse(line, inspect, /*allow_exceptions=*/false);
  if (object.is_object()) return object;
  throw Error(fmt::format("{} is not a JSON object; expected {}", in_quotes(line), kQueryExample));
}

Settings json_settings(std::string_view line) {
  Settings settings;
  const auto set = [&settings](const std::string& name, const Json& value) {
    settings.set(name, trim(value.is_string() ? value.get<std::string>() : value.dump()));
  };
  const Json object = parse_query_object(line);
  for (const auto& item : object.items()) {
    const Json& value = item.value();
    if (value.is_null()) continue;  // A data frame's gap.
    if (const Setting& setting = known_setting(item.key());
        setting.is_list() && value == Json::array()) {
      settings.reset(setting);
    } else if (value.is_array() && !value.empty() &&
               (value.front().is_array() || setting.type() == Setting::Type::Texts)) {
      for (const Json& entry : value) set(item.key(), entry);
    } else {
      set(item.key(), value);
    }
  }
  return settings;
}

}  // namespace

std::vector<QueryLine> read_query_lines(Input& input) {
  std::vector<QueryLine> lines;
  while (const auto line = input.next_line(Input::LongLine::Cut)) {
    if (line->size() > Input::kLongestLine) lines.push_back({input.line()});
    if (line->size() > Input::kLongestLine || trim(*line).empty()) continue;
    // In UTF-16 every line would be bad, for a reason that none of them could name.
    if (input.line() == 1 && line->find('\0') != std::string_view::npos) require_utf8(input, *line);
    if (lines.empty() && (trim(*line) == "[" || trim(*line) == "{")) {
      throw Error(fmt::format("this JSON is spread over lines; expected one {} on each line",
                              kQueryExample),
                  input.position());
    }
    if (!opens_scenario(*line)) lines.push_back({input.line(), std::string(trim(*line))});
  }
  return lines;
}

bool is_scenario_line(std::string_view line) {
  return !line.empty() && line.front() >= '0' && line.front() <= '9';
}

bool gives_an_end(const QueryLine& line) {
  const std::string text = lower_case(line.text);
  return is_scenario_line(text) || text.find(R"("from")") != std::string::npos ||
         text.find(R"("to")") != std::string::npos;
}

std::optional<std::string> other_map_named(const std::vector<QueryLine>& lines,
                                           std::string_view map_file) {
  const auto stem = [](std::string_view path) {
    path.remove_prefix(path.find_last_of("/\\") + 1);
    return lower_case(path.substr(0, path.find('.')));
  };
  const std::string wanted = stem(map_file);
  for (const QueryLine& line : lines) {
    if (!is_scenario_line(line.text)) continue;
    const std::vector<std::string_view> words = split_words(line.text);
    if (words.size() < kScenarioFields) continue;
    const std::string_view last = words[words.size() - kScenarioFields + 1];
    std::string name(words[1].data(), last.data() + last.size());
    if (stem(name) != wanted) return name;
  }
  return std::nullopt;
}

Query parse_query(const QueryLine& given, const Level& level) {
  if (given.text.empty()) throw past_limit("this line is", Input::kLongestLine, "bytes", {});
  const std::string_view line = given.text;
  Query query = level.query;
  (is_scenario_line(line) ? scenario_settings(line, level.grid) : json_settings(line))
      .apply_to(query);
  if (query.starts.empty()) throw Error(R"(there is no start; expected "from": [ROW, COL])");
  if (query.goals.empty() && !query.to_edge) {
    throw Error(R"(there is no goal; expected "to": [ROW, COL] or "edge")");
  }
  return query;
}

}  // namespace waygrid::detail
