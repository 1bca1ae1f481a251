// The pieces of messages for people.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "waygrid/error.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

/// A text, a character or a whole number.
struct Filling {
  Filling(std::string_view words) : text(words) {}
  Filling(char character) : text(1, character) {}
  template <std::integral Number>
  Filling(Number number) : text(std::to_string(number)) {}
  Filling(double number) = delete;  ///< See `cost_in_words`.

  std::string text;
};

std::string fill_in_list(std::string_view pattern, std::initializer_list<Filling> fillings);

/// `pattern` with the next of the values in place of each `{}`: the little of fmt::format that the
/// core needs, since it links no library.
template <class... Value>
std::string fill_in(std::string_view pattern, const Value&... values) {
  return fill_in_list(pattern, {Filling(values)...});
}

/// The user's text in quotes, cut short and with what cannot be seen escaped, fit for a message.
std::string in_quotes(std::string_view text);

/// A text with what cannot be seen escaped, so that it is safe on a terminal.
/// It is cut short after about `longest` bytes.
std::string printable(std::string_view text, std::size_t longest = std::string::npos);

/// An option's value is cut short after this many bytes.
constexpr std::size_t kLongestAdvice = 200;

/// `FILE:LINE:COLUMN: `, less the parts that do not apply.
std::string prefix_for(const Position& position);

/// What a query calls its fire.
inline std::string_view name_of_fire(const Query& query) {
  return query.fire_name.empty() ? std::string_view("fire") : query.fire_name;
}

/// Words that fire has for itself, such as `burning`, and a pattern for any other name.
struct FirePhrase {
  constexpr FirePhrase(const char* for_fire, const char* pattern = "")
      : plain(for_fire), named(pattern) {}

  std::string_view plain;
  std::string_view named;

  std::string in(const Query& query) const;
};

constexpr FirePhrase kBurns{"burns", "is reached by the {}"};
constexpr FirePhrase kBurning{"burning", "reached by the {}"};
constexpr FirePhrase kHotWall{"hot wall", "wall beside the {}"};

/// `'a', 'b', 'c' and 7 more`, or `none`.
std::string quoted_list(const std::vector<std::string>& names, std::size_t most = 20);

/// The text as one word for a shell, in quotes if it needs them.
std::string shell_word(std::string_view text);

/// `a`, `a or b`, `a, b or c`
std::string listed(std::span<const std::string_view> words, std::string_view conjunction);

/// `12`, `3.41421`
std::string cost_in_words(double cost);

/// `1 row`, `2 rows`
std::string counted(std::int64_t count, std::string_view noun);

/// `(row, col)`
std::string to_string(Cell cell);

/// Says that the `role` (a start, a goal, a fire) at `cell` is not on the map.
std::string outside_message(const Grid& grid, std::string_view role, Cell cell);

inline void require_inside(const Grid& grid, std::string_view role, Cell cell) {
  if (!grid.contains(cell)) throw Error(outside_message(grid, role, cell));
}

}  // namespace waygrid::detail
