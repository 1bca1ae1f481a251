#include "judge/problems/problem_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/rules/settings.hpp"
#include "core/text/words.hpp"

namespace waygrid::detail {
namespace {

// Small enough that no sum of terms overflows, and that a cell's value has 32 bits.
constexpr std::int64_t kLargestConstant = 1'000'000'000'000'000'000;
constexpr std::int64_t kLargestOffset = 2'000'000'000;

constexpr std::array<std::string_view, 5> kScalars{"int", "long", "bool", "char", "string"};

struct NamedPlace {
  std::string_view name;
  Place::Kind kind;
  Cell cell{};
};

constexpr std::array<NamedPlace, 8> kPlaces{{
    {"top-left", Place::Kind::Fixed, {0, 0}},
    {"top-right", Place::Kind::Fixed, {0, -1}},
    {"bottom-left", Place::Kind::Fixed, {-1, 0}},
    {"bottom-right", Place::Kind::Fixed, {-1, -1}},
    {"border", Place::Kind::Border},
    {"other-border", Place::Kind::OtherBorder},
    {"edge", Place::Kind::Edge},
    {"any-key", Place::Kind::AnyKey},
}};

std::int64_t parse_constant(std::string_view text, std::int64_t largest) {
  const std::optional<std::int64_t> number = parse_integer(text);
  if (number && *number >= -largest && *number <= largest) return *number;
  throw Error(
      fmt::format("found {0}; expected a whole number from -{1} to {1}", in_quotes(text), largest));
}

Term parse_term(std::string_view text, const Limits& limits) {
  std::string packed(text);
  std::erase(packed, ' ');
  if (packed.empty() || packed.find_first_of("+-0123456789") == 0) {
    return {parse_constant(trim_blanks(text), kLargestConstant)};
  }
  const std::size_t sign = packed.find_first_of("+-");
  const std::string name = packed.substr(0, sign);
  if (!is_size_name(name) && limits.find(name) == nullptr) {
    throw Error(fmt::format(
        "unknown name {}; expected a number, rows, cols, layers, cells or an earlier number's name",
        in_quotes(name)));
  }
  return {sign == std::string::npos ? 0 : parse_constant(packed.substr(sign), kLargestOffset),
          name};
}

Signature::Parameter parse_declaration(std::string_view text) {
  text = trim_blanks(text);
  const std::string_view word = text.substr(0, text.find_first_of(" ["));
  const auto* const scalar = std::find(kScalars.begin(), kScalars.end(), lower_case(word));
  if (scalar == kScalars.end()) {
    throw Error(fmt::format("unknown type {}; expected {}, maybe with [] or [][] after it",
                            in_quotes(word), listed(kScalars, "or")));
  }
  Signature::Type type{static_cast<Signature::Type::Scalar>(scalar - kScalars.begin())};
  for (text.remove_prefix(word.size()); type.depth < 2 && text.starts_with("[]"); ++type.depth) {
    text.remove_prefix(2);
  }
  require_identifier(trim_blanks(text));
  return {type, std::string(trim_blanks(text))};
}

}  // namespace

bool is_word_letter(char symbol) {
  return (symbol >= '0' && symbol <= '9') || symbol == '_' ||
         ((symbol | ' ') >= 'a' && (symbol | ' ') <= 'z');
}

bool is_size_name(std::string_view name) {
  return name == "rows" || name == "cols" || name == "layers" || name == "side" || name == "cells";
}

void require_identifier(std::string_view name) {
  if (!name.empty() && name.front() > '9' && all_of(name, is_word_letter)) return;
  throw Error("found " + in_quotes(name) + "; expected a name of letters, digits and _");
}

Range parse_term_range(std::string_view text, const Limits& limits) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos && text.find_first_of("-~", 1) != std::string_view::npos &&
      text.find_first_of("0123456789") == 0) {
    throw Error(fmt::format("found {}; expected a range with two dots, such as \"1..100\"",
                            in_quotes(text)));
  }
  Range range{parse_term(text.substr(0, dots), limits)};
  if (dots == std::string_view::npos) return {range.least, range.least};
  if (const std::string_view top = trim_blanks(text.substr(dots + 2)); !top.empty()) {
    range.most = parse_term(top, limits);
  }
  if (range.least.name.empty() && range.least.constant > limits.largest(range.most)) {
    throw Error(
        fmt::format("the range {} is empty; expected its least value first", in_quotes(text)));
  }
  return range;
}

Interval read_size_range(const TomlEntry& entry, const Limits& limits, std::int64_t largest) {
  const auto [least, most] = entry.at_this_line(parse_term_range, entry.text(), limits);
  if (least.name.empty() && most.name.empty() && least.constant >= 1 && most.constant <= largest) {
    return {least.constant, most.constant};
  }
  entry.refuse(
      fmt::format("{} is {}; expected a range of numbers {}", entry.key, in_quotes(entry.text()),
                  largest == kUnbounded ? "from 1" : fmt::format("within 1..{}", largest)));
}

Range parse_symbol_values(std::string_view key, const Problem& problem) {
  if (problem.has_numeric_symbols) {
    Range values = parse_term_range(key, problem.limits);
    const std::int64_t most = problem.limits.largest(values.most);
    if (!values.least.name.empty() || values.least.constant < -kLargestOffset ||
        most > kLargestOffset) {
      throw Error(
          fmt::format("found {0}; expected a number or a range of numbers, from -{1} to {1}",
                      in_quotes(key), kLargestOffset));
    }
    const bool is_packed = !problem.layout.is_spaced && !problem.layout.function;
    if (is_packed && (values.least.constant < 0 || most > 9)) {
      throw Error(fmt::format("{} does not fit packed rows; expected digits, or cells = \"spaced\"",
                              in_quotes(key)));
    }
    return values;
  }
  const bool is_range = key.size() == 4 && key.substr(1, 2) == "..";
  if ((key.size() != 1 && !is_range) || key.front() <= ' ' || key.back() > '~' ||
      key.front() > key.back()) {
    throw Error(fmt::format(
        "found the symbol {}; expected one visible ASCII character or a range such as \"a..f\", "
        "unless every symbol is a number",
        in_quotes(key)));
  }
  return {{key.front()}, {key.back()}};
}

SymbolSet read_symbol_set(const TomlEntry& entry, const Problem& problem) {
  SymbolSet set{entry.text()};
  if (problem.limits.layers.most != 1) entry.refuse("regions are for a map of one layer");
  std::string_view text = entry.text();
  do {
    const std::string_view key = text.substr(0, text.find(' '));
    const Range values = entry.at_this_line(parse_symbol_values, key, problem);
    const auto holds_first = [&](const Symbol& symbol) {
      return Interval{symbol.first(), problem.limits.largest(symbol.values.most)}.contains(
          values.least.constant);
    };
    if (!any_of(problem.symbols, holds_first)) {
      entry.refuse(in_quotes(key) + " is not in [symbols]");
    }
    set.values.push_back({values.least.constant, problem.limits.largest(values.most)});
    text = trim_blanks(text.substr(key.size()));
  } while (!text.empty());
  return set;
}

Place parse_place(std::string_view text, const Limits& limits) {
  if (contains(limits.listed, text)) return {Place::Kind::Listed, {}, std::string(text)};
  std::vector<std::string_view> names(limits.listed.begin(), limits.listed.end());
  for (const NamedPlace& place : kPlaces) {
    if (place.name == text) return {place.kind, place.cell};
    names.push_back(place.name);
  }
  if (text.find(',') == std::string_view::npos) {
    names.emplace_back("ROW,COL");
    throw Error(fmt::format("unknown place {}; expected {}", in_quotes(text), listed(names, "or")));
  }
  const Cell cell = parse_cell(text);
  if (cell.row >= limits.rows.least || cell.row < -limits.rows.least ||
      cell.col >= limits.cols.least || cell.col < -limits.cols.least) {
    throw Error(fmt::format("the cell {} is outside the smallest map, which is {} x {}",
                            in_quotes(text), limits.rows.least, limits.cols.least));
  }
  return {Place::Kind::Fixed, cell};
}

std::string name_of(const Place& place) {
  if (place.kind == Place::Kind::Listed) return "the " + place.name;
  for (const NamedPlace& known : kPlaces) {
    if (known.kind != place.kind || known.cell != place.cell) continue;
    std::string name = fmt::format("the {}", known.name);
    std::replace(name.begin(), name.end(), '-', ' ');
    return name;
  }
  return "the cell " + to_string(place.cell);
}

Signature parse_signature(std::string_view text) {
  text = trim(text);
  const std::size_t bracket = text.find('(');
  if (bracket == std::string_view::npos || !text.ends_with(')')) {
    throw Error(fmt::format("found {}; expected a function such as \"int solution(int[][] grid)\"",
                            in_quotes(text)));
  }
  Signature::Parameter head = parse_declaration(text.substr(0, bracket));
  Signature signature{head.type, std::move(head.name), {}};
  for (std::string_view rest = text.substr(bracket + 1); !rest.empty();) {
    const std::size_t end = std::min(rest.find(','), rest.size() - 1);
    signature.parameters.push_back(parse_declaration(rest.substr(0, end)));
    rest.remove_prefix(end + 1);
  }
  return signature;
}

std::string name_of(Signature::Type type) {
  if (type.depth > 0) return name_of(Signature::Type{type.scalar, type.depth - 1}) + "[]";
  return std::string(kScalars.at(static_cast<std::size_t>(type.scalar)));
}

bool is_grid(Signature::Type type) {
  using Scalar = Signature::Type::Scalar;
  if (type.scalar == Scalar::String) return type.depth == 1;
  return type.depth == 2 && (type.scalar == Scalar::Int || type.scalar == Scalar::Char);
}

}  // namespace waygrid::detail
