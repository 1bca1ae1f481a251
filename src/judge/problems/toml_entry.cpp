#include "judge/problems/toml_entry.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waygrid::detail {

const TomlEntry& TomlEntry::operator[](std::string_view name) const {
  static const TomlEntry absent;
  for (const TomlEntry& entry : entries()) {
    if (entry.key == name) return entry;
  }
  return absent;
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
    if (std::find(keys.begin(), keys.end(), entry.key) != keys.end()) continue;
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

}  // namespace waygrid::detail
