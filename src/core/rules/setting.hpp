// What a row of the table of settings holds, and how its value is read and written as text.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/rules/rule_set.hpp"

namespace waygrid::detail {

/// A set of `Move`s.
using Moves = unsigned;
constexpr Moves only(Move move) { return 1U << static_cast<unsigned>(move); }

/// `walk`, `slide`
std::vector<std::string_view> names_in(Moves moves);

/// Throws `Error` unless the feature called `name`, which belongs to `moves`, suits `move`.
void require_taken(std::string_view name, Moves moves, Move move);

struct Setting {
  enum class Type : std::uint8_t { Count, Switch, Choice, Letters, Cells, Texts };

  /// Where a setting lies in a `Query`, which also gives its type and its default. Any value but a
  /// list travels as a number: a choice as its place among the `choices`, and letters
  /// as a `LetterSet`.
  struct Member {
    Type type;
    bool is_in_rules;  ///< Or else it is a member of `Query` itself.
    bool (*is_default)(const Query&) = nullptr;
    std::int64_t (*get)(const Query&) = nullptr;  ///< Under another rule, this gives the default
    void (*set)(Query&, std::int64_t) = nullptr;  ///< and this does nothing.
    std::vector<Cell> Query::*cells = nullptr;
    std::vector<std::string> Query::*texts = nullptr;
  };

  static constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

  /// The value of a count that is optional, and is not given.
  static constexpr std::int64_t kAbsent = std::numeric_limits<std::int64_t>::min();

  std::string_view name;
  std::string_view keyword{};  ///< Its `keyword_name`, unless that is the name with `_` for `-`.
  Member member;
  Moves moves = only(Move::Walk);  ///< The rules that take it.
  std::int64_t least = 0;
  std::int64_t most = kLargest;
  bool saturates = false;         ///< Any number past `most` means the same as `most`.
  bool is_only_for_play = false;  ///< Neither a judge's problem nor a generated level may have it.
  std::span<const std::string_view> choices{};
  std::string_view role{};  ///< What one of its cells is called.
  char symbol = '\0';       ///< Its cells' mark on a map. Those that have one must lie on floor.
  std::string_view help;
  std::string_view label{};   ///< Beside its control in the playground.
  std::string_view phrase{};  ///< In a level's summary. `{}` is the value and `{s}` a plural's end.
  std::string_view phrase_with_name{};  ///< Where the fire has a name, which a second `{}` takes.

  constexpr Type type() const { return member.type; }
  /// Whether it may be given many times, and has no number for its value.
  constexpr bool is_list() const { return type() >= Type::Cells; }
  /// Whether it says how the runner moves, and not what is asked about a map.
  constexpr bool is_of_the_rules() const { return member.is_in_rules || name == "move"; }
  std::int64_t default_value() const { return member.get(Query{}); }

  /// As C++ and Python call it.
  std::string keyword_name() const;

  /// Both throw `Error`, with no position.
  std::int64_t parse(std::string_view text) const;
  void require_in_range(std::int64_t value) const;
  /// As `parse` reads it.
  std::string format(std::int64_t value) const;
};

constexpr std::string_view name_of(Setting::Type type) {
  return std::array{
      "count", "switch", "choice", "letters", "cells", "texts"}[static_cast<std::size_t>(type)];
}

template <class Value>
std::int64_t to_number(const Value& value) {
  if constexpr (std::is_same_v<Value, std::string>) {
    return value.empty() ? 0 : letter_set_of(value);
  } else if constexpr (std::is_same_v<Value, std::optional<std::int64_t>>) {
    return value.value_or(Setting::kAbsent);
  } else {
    return static_cast<std::int64_t>(value);
  }
}

template <class Value>
Value from_number(std::int64_t number) {
  if constexpr (std::is_same_v<Value, std::string>) {
    return letters_in(static_cast<LetterSet>(number));
  } else if constexpr (std::is_same_v<Value, std::optional<std::int64_t>>) {
    return number == Setting::kAbsent ? Value() : number;
  } else {
    return static_cast<Value>(number);
  }
}

template <class Owner, class Value>
Owner owner_of(Value Owner::*);

template <class Value>
constexpr Setting::Type type_of() {
  if (std::is_same_v<Value, std::vector<Cell>>) return Setting::Type::Cells;
  if (std::is_same_v<Value, std::vector<std::string>>) return Setting::Type::Texts;
  if (std::is_same_v<Value, std::string>) return Setting::Type::Letters;
  if (std::is_same_v<Value, bool>) return Setting::Type::Switch;
  return std::is_enum_v<Value> ? Setting::Type::Choice : Setting::Type::Count;
}

/// The query itself or its rule. Null if it has another rule.
template <class Owner, class AnyQuery>
auto* part_of(AnyQuery& query) {
  if constexpr (std::is_same_v<Owner, Query>) return &query;
  if constexpr (!std::is_same_v<Owner, Query>) return std::get_if<Owner>(&query.rules);
}

/// For a member of `Query`, or of one of the `Rules`.
template <auto Pointer>
constexpr Setting::Member member() {
  using Owner = decltype(owner_of(Pointer));
  using Value = std::remove_cvref_t<decltype(Owner{}.*Pointer)>;
  constexpr Setting::Type kType = type_of<Value>();
  Setting::Member made{kType, !std::is_same_v<Owner, Query>};
  if constexpr (kType == Setting::Type::Cells) made.cells = Pointer;
  if constexpr (kType == Setting::Type::Texts) made.texts = Pointer;
  if constexpr (kType >= Setting::Type::Cells) {
    made.is_default = [](const Query& query) { return (query.*Pointer).empty(); };
  } else {
    made.is_default = [](const Query& query) {
      // A whole `Query` is too dear to make here, and its own settings are all empty by default.
      const Value usual = std::is_same_v<Owner, Query> ? Value{} : Owner{}.*Pointer;
      const Owner* const owner = part_of<Owner>(query);
      return owner == nullptr || to_number(owner->*Pointer) == to_number(usual);
    };
    made.get = [](const Query& query) {
      const Owner* const owner = part_of<Owner>(query);
      return to_number(owner != nullptr ? owner->*Pointer : Owner{}.*Pointer);
    };
    made.set = [](Query& query, std::int64_t value) {
      if (Owner* const owner = part_of<Owner>(query)) owner->*Pointer = from_number<Value>(value);
    };
  }
  return made;
}

/// Which of the `Rules` it is. Setting that gives the rule's defaults.
inline constexpr Setting::Member kChoiceOfRule{
    Setting::Type::Choice, false, [](const Query& query) { return query.rules.index() == 0; },
    [](const Query& query) { return static_cast<std::int64_t>(query.rules.index()); },
    [](Query& query, std::int64_t index) {
      query.rules = std::array<Rules, 3>{Walk{}, Slide{}, Skate{}}[static_cast<std::size_t>(index)];
    }};

}  // namespace waygrid::detail
