// A TOML document in the order in which it was written, with the place of each key. This keeps
// toml++, which is slow to compile, in one file.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/messages.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {

constexpr std::size_t kLargestTomlFile = std::size_t{32} << 10;

/// Each accessor throws `Error`, at the entry, if the value is of another kind. A key that a table
/// lacks is an entry too, whose value is empty, false, or the first choice.
struct TomlEntry {
  enum class Kind : std::uint8_t { Absent, Table, Array, String, Integer, Float, Boolean, Other };

  Kind kind = Kind::Absent;
  std::string key{};  ///< In an array, the array's.
  Position position{};
  std::string scalar{};  ///< A string, or any other single value as text.
  std::vector<TomlEntry> parts{};

  explicit operator bool() const { return kind != Kind::Absent; }
  const TomlEntry& operator[](std::string_view name) const;
  const TomlEntry& required(std::string_view name, std::string_view example = {}) const;
  void allow_only(std::initializer_list<std::string_view> keys) const;
  /// The entries of a table.
  const std::vector<TomlEntry>& entries() const;
  /// The items of an array, or else the entry alone.
  std::span<const TomlEntry> items() const;

  const std::string& text() const;
  bool flag() const;
  /// A whole number from 1 to `most`.
  std::int64_t count(std::int64_t most) const;
  /// The place of a string among `choices`.
  std::size_t choice(std::initializer_list<std::string_view> choices) const;

  [[noreturn]] void refuse(const std::string& message) const;

  /// Calls `read`, and puts any `Error` from it at this entry.
  template <class Read, class... Argument>
  auto at_this_line(const Read& read, Argument&&... arguments) const try {
    return read(arguments...);
  } catch (const Error& error) {
    if (error.position().line != 0) throw;
    refuse(error.message());
  }
};

/// Throws `Error` with a position in `file`.
TomlEntry parse_toml(std::string_view text, const std::string& file);

}  // namespace waygrid::detail
