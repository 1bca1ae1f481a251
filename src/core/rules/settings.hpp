// Settings given by name, as a file, flags or a batch's line give them, to be laid over a query.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules/settings_table.hpp"

namespace waygrid::detail {

/// The setting of that name, in any case and with `_` or a space for `-`; null if there is none.
const Setting* find_setting(std::string_view name);

/// The same, but it throws `Error`, with no position.
const Setting& known_setting(std::string_view name);

/// One `name: value`.
struct Assignment {
  /// Throws `Error`, with no position.
  Assignment(std::string_view name, std::string_view text);

  const Setting* setting;
  std::int64_t value = 0;
  std::optional<Cell> cell;
  std::string entry;     ///< For a list of texts.
  bool is_edge = false;  ///< `to: edge`
};

class Settings {
 public:
  /// The entries of a list add up. Throws `Error`, with no position, for what contradicts an
  /// earlier assignment.
  void add(const Assignment& assignment);
  void set(std::string_view name, std::string_view text) { add({name, text}); }
  /// Forgets what was given for the setting. A list will now be empty.
  void reset(const Setting& setting);

  /// The value that was given, for a setting that is no list.
  std::optional<std::int64_t> given(std::string_view name) const;
  /// Whether anything was given for a setting that has cells.
  bool gives_cells(std::string_view name) const;

  /// A list replaces the query's whole. Throws `Error` for a setting that the resulting rule does
  /// not take.
  void apply_to(Query& query) const;

 private:
  std::array<std::optional<std::int64_t>, kSettings.size()> values_;  // 0 for a list.
  Query lists_;
};

/// `walk to the edge, break up to 2 walls, 1 fire`
std::string settings_in_words(const Query& query);

/// `ROW,COL`, with or without spaces and brackets. Throws `Error`, with no position.
Cell parse_cell(std::string_view text);

}  // namespace waygrid::detail
