// The tables `[symbols]`, `[promises]` and `[generate]`: what a map holds.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/words.hpp"
#include "core/world/puzzle_layer.hpp"
#include "judge/problems/problem_file.hpp"
#include "judge/problems/problem_syntax.hpp"

namespace waygrid::detail {
namespace {

/// A legend's meaning, or `end`. False, with the symbol unchanged, if the text is neither.
bool take_meaning(std::string_view text, Symbol& symbol) {
  const std::vector<std::string_view> words = split_words(text);
  if (words.empty()) return false;
  const NamedMeaning* const named = first_with(kMeanings, &NamedMeaning::name, words.front());
  const bool is_end = words.front() == "end";
  if (named == nullptr && !is_end && words.front() != "cost") return false;

  Meaning meaning = named == nullptr ? kPlainFloor : named->meaning;
  std::size_t next = words.front() == "cost" ? 0 : 1;
  if (has_letter(meaning.puzzle.kind) && next < words.size() && words[next].size() == 1) {
    meaning.puzzle.letter = words[next++].front();
  }
  if (next < words.size() && words[next] == "cost") {
    meaning.cost = kOwnNumber;
    if (++next < words.size()) {
      const std::int64_t cost = parse_integer(words[next++]).value_or(0);
      if (cost < 1 || cost > Grid::kMaxCost) {
        throw Error(fmt::format("found {}; expected a whole cost from 1 to {}", in_quotes(text),
                                Grid::kMaxCost));
      }
      meaning.cost = static_cast<std::int32_t>(cost);
    }
  }
  if (next != words.size()) return false;
  symbol.meaning = meaning;
  symbol.is_end = is_end;
  return true;
}

void require_usable(const Symbol& symbol, const Problem& problem) {
  const Meaning& meaning = *symbol.meaning;
  const auto are_within = [&](std::int64_t least, std::int64_t most) {
    return symbol.first() >= least && problem.limits.largest(symbol.values.most) <= most;
  };
  if (meaning.cost == kOwnNumber &&
      !(problem.has_numeric_symbols && are_within(1, Grid::kMaxCost))) {
    throw Error(
        fmt::format("a bare cost needs symbols that are numbers from 1 to {}", Grid::kMaxCost));
  }
  const bool are_letters =
      !problem.has_numeric_symbols && (are_within('a', 'z') || are_within('A', 'Z'));
  const char letter = meaning.puzzle.letter;
  if (has_letter(meaning.puzzle.kind) &&
      (letter == '\0' ? !are_letters : letter < 'a' || letter > 'z')) {
    throw Error(
        "a key, door or portal needs a letter from a to z, as in \"key a\", unless its symbol is "
        "one");
  }
  if (symbol.is(PuzzleKind::Portal) && (!symbol.is_single() || symbol.count != Range{{2}, {2}})) {
    throw Error("a portal must be one symbol with count = 2");
  }
}

void add_symbol(const TomlEntry& entry, Problem& problem) {
  const Limits& limits = problem.limits;
  Symbol symbol{parse_symbol_values(entry.key, problem)};
  if (entry.kind == TomlEntry::Kind::Table) {
    entry.allow_only({"is", "name", "count"});
    if (const TomlEntry& is = entry["is"]; is && !take_meaning(is.text(), symbol)) {
      is.refuse(
          "unknown meaning " + in_quotes(is.text()) +
          "; expected a legend's, such as floor, wall, start, goal, fire, key or door, or end");
    }
    symbol.word = printable(entry["name"].text());
    if (const TomlEntry& count = entry["count"])
      symbol.count = count.at_this_line(parse_term_range, count.text(), limits);
  } else if (!take_meaning(entry.text(), symbol)) {
    symbol.word = printable(entry.text());
  }
  if (const Term& least = symbol.count.least;
      least.name.empty() && least.constant > limits.largest({0, "cells"})) {
    throw Error("no map has room for so many of this symbol");
  }
  if (symbol.meaning) require_usable(symbol, problem);
  for (const Symbol& other : problem.symbols) {
    const std::int32_t shared = std::max(symbol.first(), other.first());
    if (shared <= std::min(limits.largest(symbol.values.most), limits.largest(other.values.most))) {
      throw Error(in_quotes(problem.spelling(shared)) + " is described twice");
    }
  }
  problem.symbols.push_back(std::move(symbol));
}

void read_symbols(const TomlEntry& table, Problem& problem) {
  const std::vector<TomlEntry>& entries = table.entries();
  if (entries.empty()) table.refuse(R"(there are no symbols; expected lines such as "#" = "wall")");
  const auto is_numeric = [](const TomlEntry& entry) {
    return parse_integer(entry.key.substr(0, entry.key.find(".."))).has_value();
  };
  if (!problem.layout.function) problem.has_numeric_symbols = all_of(entries, is_numeric);
  for (const TomlEntry& entry : entries) entry.at_this_line(add_symbol, entry, problem);
}

Promises::Holding read_holding(const TomlEntry& entry, const Problem& problem) {
  const std::string& key = entry.key;
  if (key.find(',') == std::string::npos && key != "border" && !key.starts_with("top-") &&
      !key.starts_with("bottom-") && !contains(problem.limits.listed, key)) {
    throw Error("unknown promise " + in_quotes(key) +
                "; expected route, distinct-cells, paired-keys, "
                "one-piece, regions, enclosed, border, a corner such as top-left, or a cell");
  }
  const Place place = parse_place(key, problem.limits);
  const std::string& text = entry.text();
  std::int64_t value = text.size() == 1 ? text.front() : kUnbounded;
  if (problem.has_numeric_symbols) value = parse_integer(text).value_or(kUnbounded);
  for (const Symbol& symbol : problem.symbols) {
    const Term& most = symbol.values.most;
    if (Interval{symbol.first(), most.name.empty() ? most.constant : symbol.first()}.contains(
            value)) {
      return {place, static_cast<std::int32_t>(value)};
    }
  }
  throw Error(in_quotes(text) + " is not in [symbols]");
}

void require_keys_and_doors(const Problem& problem) {
  const Symbol* const keys = problem.symbol_for({.puzzle = {PuzzleKind::Key}});
  const Symbol* const doors = problem.symbol_for({.puzzle = {PuzzleKind::Door}});
  if (keys == nullptr || doors == nullptr || (keys->first() | ' ') != (doors->first() | ' ') ||
      (keys->values.most.constant | ' ') != (doors->values.most.constant | ' ')) {
    throw Error(R"(paired-keys needs symbols such as "a..f" = "key" and "A..F" = "door")");
  }
}

void add_promise(const TomlEntry& entry, const Problem& problem, Promises& promises) {
  if (entry.key == "route") {
    promises.route |= entry.flag();
  } else if (entry.key == "distinct-cells") {
    promises.distinct_cells |= entry.flag();
  } else if (entry.key == "paired-keys") {
    promises.paired_keys |= entry.flag();
    if (promises.paired_keys) require_keys_and_doors(problem);
  } else if (entry.key == "one-piece") {
    promises.regions.push_back({read_symbol_set(entry, problem), {0, 1}});
  } else if (entry.key == "regions") {
    for (const TomlEntry& table : entry.items()) {
      table.allow_only({"of", "count", "least-size"});
      promises.regions.push_back(
          {read_symbol_set(table.required("of", R"("1")"), problem),
           read_size_range(table.required("count", R"("2..")"), problem.limits),
           table["least-size"] ? table["least-size"].count(Grid::kMaxCells) : 1});
    }
  } else if (entry.key == "enclosed") {
    promises.enclosed = read_symbol_set(entry, problem);
    if (problem.symbol_for(kPlainWall) == nullptr) throw Error("no symbol is a wall");
  } else {
    promises.holdings.push_back(read_holding(entry, problem));
  }
}

}  // namespace

void read_symbol_tables(const TomlEntry& file, Problem& problem) {
  // Its cells take memory however short the list is.
  constexpr std::int64_t kLargestListedMap = 100'000'000;
  Layout& layout = problem.layout;
  if (layout.has_grid) {
    read_symbols(file.required("symbols"), problem);
  } else if (file["symbols"]) {
    file["symbols"].refuse("there are symbols, but no grid among the input's lines");
  } else if (layout.list) {
    if (problem.limits.largest({0, "cells"}) > kLargestListedMap) {
      file["limits"].refuse(
          fmt::format("a map that is only a list may have at most {} cells", kLargestListedMap));
    }
    layout.has_grid = layout.list->draws_map = problem.has_numeric_symbols = true;
    problem.symbols = {{.values = {{0}, {0}}, .meaning = kPlainFloor},
                       {.values = {{1}, {1}}, .meaning = kPlainWall}};
  }
  for (const TomlEntry& entry : file["promises"].entries())
    entry.at_this_line(add_promise, entry, problem, problem.promises);
  problem.generated = problem.promises;
  for (const TomlEntry& entry : file["generate"].entries())
    entry.at_this_line(add_promise, entry, problem, problem.generated);
}

}  // namespace waygrid::detail
