#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
// Version 3.3 asserts, and so assumes, things that a malformed file can make false.
#define TOML_ASSERT(condition) static_cast<void>(0)
#undef NDEBUG

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <tuple>

#include "core/ranges.hpp"
#include "core/text/utf8.hpp"
#include "io/stream/lines.hpp"
#include "judge/problems/toml_entry.hpp"

namespace waygrid::detail {
namespace {

// Version 3.3 has undefined behaviour where it asks whether a letter such as U+00E9 is a blank. So
// it is shown each byte past ASCII as a character for private use, U+E080 to U+E0FF.
std::string disguised(std::string_view text) {
  std::string shown;
  for (const char byte : text) {
    if (byte & 0x80) shown += byte & 0x40 ? "\xEE\x83" : "\xEE\x82";
    shown += byte & 0x80 ? static_cast<char>(byte & 0xBF) : byte;
  }
  return shown;
}

std::string undisguised(std::string_view shown) {
  std::string text;
  for (; !shown.empty(); shown.remove_prefix(first_character(shown).size())) {
    const std::string_view character = first_character(shown);
    const bool is_a_byte = character.starts_with("\xEE\x82") || character.starts_with("\xEE\x83");
    text += is_a_byte ? std::string(1, static_cast<char>(code_of(character))) : character;
  }
  return text;
}

Position position_of(const toml::source_region& source, const std::string& file) {
  return {file, source.begin.line, source.begin.column};
}

TomlEntry entry_of(const toml::node& node, std::string_view key, const Position& position,
                   int depth) {
  using Kind = TomlEntry::Kind;
  constexpr int kDeepest = 4;
  TomlEntry entry{Kind::Other, std::string(key), position};
  if (depth > kDeepest) return entry;
  if (const auto* const table = node.as_table()) {
    entry.kind = Kind::Table;
    for (const auto& [name, part] : *table) {
      entry.parts.push_back(entry_of(part, undisguised(name.str()),
                                     position_of(name.source(), position.file), depth + 1));
    }
    std::sort(entry.parts.begin(), entry.parts.end(), [](const auto& left, const auto& right) {
      return std::tie(left.position.line, left.position.column) <
             std::tie(right.position.line, right.position.column);
    });
  } else if (const auto* const array = node.as_array()) {
    entry.kind = Kind::Array;
    for (const toml::node& part : *array) {
      entry.parts.push_back(
          entry_of(part, key, position_of(part.source(), position.file), depth + 1));
    }
  } else if (const auto* const text = node.as_string()) {
    entry.kind = Kind::String;
    entry.scalar = undisguised(text->get());
  } else if (const auto* const integer = node.as_integer()) {
    entry.kind = Kind::Integer;
    entry.scalar = std::to_string(integer->get());
  } else if (const auto* const number = node.as_floating_point()) {
    entry.kind = Kind::Float;
    entry.scalar = fmt::format("{}", number->get());
  } else if (const auto* const flag = node.as_boolean()) {
    entry.kind = Kind::Boolean;
    entry.scalar = flag->get() ? "true" : "false";
  }
  return entry;
}

}  // namespace

const TomlEntry& TomlEntry::operator[](std::string_view name) const {
  static const TomlEntry absent;
  const TomlEntry* const entry = first_with(entries(), &TomlEntry::key, name);
  return entry != nullptr ? *entry : absent;
}

const TomlEntry& TomlEntry::required(std::string_view name, std::string_view example) const {
  if (const TomlEntry& entry = (*this)[name]) return entry;
  const std::string table = key.empty() ? "the file" : fmt::format("[{}]", key);
  refuse(example.empty() ? fmt::format("{} has no [{}]", table, name)
                         : fmt::format("{0} has no {1}; expected a line such as {1} = {2}", table,
                                       name, example));
}

void TomlEntry::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const TomlEntry& entry : entries()) {
    if (contains(keys, entry.key)) continue;
    entry.refuse(fmt::format("unknown key {}; expected {}", in_quotes(entry.key),
                             listed({keys.begin(), keys.size()}, "or")));
  }
}

const std::vector<TomlEntry>& TomlEntry::entries() const {
  if (*this && kind != Kind::Table) refuse(in_quotes(key) + " must be a table");
  return parts;
}

std::span<const TomlEntry> TomlEntry::items() const {
  return *this && kind != Kind::Array ? std::span(this, 1) : std::span(parts);
}

const std::string& TomlEntry::text() const {
  if (!*this || kind == Kind::String || kind == Kind::Integer) return scalar;
  refuse(in_quotes(key) + " must be a text in quotes or a whole number");
}

bool TomlEntry::flag() const {
  if (*this && kind != Kind::Boolean) refuse(in_quotes(key) + " must be true or false");
  return scalar == "true";
}

std::int64_t TomlEntry::count(std::int64_t most) const {
  const std::int64_t value = kind == Kind::Integer ? std::stoll(scalar) : 0;
  if (value < 1 || value > most) refuse(fmt::format("{} must be from 1 to {}", key, most));
  return value;
}

std::size_t TomlEntry::choice(std::initializer_list<std::string_view> choices) const {
  if (!*this) return 0;
  const auto* const found = std::find(choices.begin(), choices.end(), text());
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  refuse(fmt::format("{} is {}; expected {}", key, in_quotes(scalar),
                     listed({choices.begin(), choices.size()}, "or")));
}

void TomlEntry::refuse(const std::string& message) const { throw Error(message, position); }

TomlEntry parse_toml(std::string_view text, const std::string& file) {
  if (text.size() > kLargestTomlFile) {
    throw Error(fmt::format("is larger than the limit of {} bytes", kLargestTomlFile), {file},
                Error::Kind::PastLimit);
  }
  Input input = Input::from_memory(text, file);
  std::string shown;
  std::vector<std::int64_t> line_ends{0};
  while (const std::optional<std::string_view> line = input.next_line()) {
    require_utf8(input, *line);
    shown += disguised(*line) + '\n';
    line_ends.push_back(std::ssize(*line) + 1);
  }
  try {
    return entry_of(toml::parse(shown), "", {file, 1, 1}, 0);
  } catch (const toml::parse_error& error) {
    // At the end of a file, toml++ counts past the last newline.
    Position at = position_of(error.source(), file);
    at.line = std::min(at.line, input.line());
    at.column = std::min(at.column, line_ends[static_cast<std::size_t>(at.line)]);
    throw Error("this is not TOML: " + printable(undisguised(error.description())), at);
  }
}

}  // namespace waygrid::detail
