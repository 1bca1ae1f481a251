// A level's settings by name, as a plain-text file and the command's flags both give them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "waygrid/level.hpp"

namespace waygrid::detail {

/// Each member is empty unless it was given.
struct Settings {
  std::optional<Rules> move;  ///< Only which rule it is counts.
  std::optional<std::int64_t> breaks;
  std::optional<std::int64_t> fire_every;
  std::optional<std::int64_t> wait;
  std::optional<bool> safe_goals;
  std::optional<bool> catch_goals;
  std::optional<std::vector<Cell>> starts;
  std::optional<std::vector<Cell>> goals;
  bool to_edge = false;
  std::optional<std::vector<Cell>> fires;

  /// Takes one `name: value`. `from`, `to` and `fire` add up. Throws `Error`, with no position.
  void set(std::string_view name, std::string_view value);

  /// Lays the settings over `query`; cells replace all of their kind. Throws `Error` for a setting
  /// that the resulting rule does not take.
  void apply_to(Query& query) const;
};

/// Whether `Settings::set` knows the name, in any case and with `_` or a space for `-`.
bool is_setting(std::string_view name);

/// `ROW,COL`, with or without spaces and brackets. Throws `Error`, with no position.
Cell parse_cell(std::string_view text);

}  // namespace waygrid::detail
