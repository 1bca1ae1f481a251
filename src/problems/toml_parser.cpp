#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
// Version 3.3 asserts, and so assumes, things that a malformed file can make false.
#define TOML_ASSERT(condition) static_cast<void>(0)
#undef NDEBUG

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <tuple>

#include "problems/toml_entry.hpp"

namespace waygrid::detail {
namespace {

Position position_of(const toml::source_region& source, const std::string& file) {
  return {file, source.begin.line, source.begin.column};
}

// At the end of a file, toml++ counts a column past the newline.
Position within_its_line(Position position, std::string_view text) {
  for (std::int64_t line = 1; line < position.line; ++line) text.remove_prefix(text.find('\n') + 1);
  position.column =
      std::min<std::int64_t>(position.column, std::ssize(text.substr(0, text.find('\n'))) + 1);
  return position;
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
      entry.parts.push_back(
          entry_of(part, name.str(), position_of(name.source(), position.file), depth + 1));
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
    entry.scalar = text->get();
  } else if (const auto* const integer = node.as_integer()) {
    entry.kind = Kind::Integer;
    entry.scalar = std::to_string(integer->get());
  } else if (const auto* const number = node.as_floating_point()) {
    entry.kind = Kind::Float;
    entry.scalar = fmt::to_string(number->get());
  } else if (const auto* const flag = node.as_boolean()) {
    entry.kind = Kind::Boolean;
    entry.scalar = flag->get() ? "true" : "false";
  }
  return entry;
}

}  // namespace

TomlEntry parse_toml(std::string_view text, const std::string& file) {
  if (text.size() > kLargestTomlFile) {
    throw Error(fmt::format("is larger than the limit of {} bytes", kLargestTomlFile), {file},
                Error::Kind::PastLimit);
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error("this is UTF-16; save it as UTF-8", {file, 1, 1});
  }
  try {
    return entry_of(toml::parse(text), "", {file, 1, 1}, 0);
  } catch (const toml::parse_error& error) {
    throw Error("this is not TOML: " + printable(error.description()),
                within_its_line(position_of(error.source(), file), text));
  }
}

}  // namespace waygrid::detail
