#include "judge/problems/violation.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/messages.hpp"
#include "core/world/puzzle_layer.hpp"
#include "judge/problems/level_of.hpp"
#include "judge/problems/problem_syntax.hpp"
#include "judge/problems/regions.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {
namespace {

using Found = std::optional<Violation>;

Found at_cell(std::size_t place, std::string message) {
  return Violation{std::move(message), {}, place};
}

// Of the whole map, at whose first cell it points.
Found wrong_count(std::string_view found, std::string_view wanted) {
  return at_cell(0, fmt::format("this map has {}; expected {}", found, wanted));
}

std::string shown_value(const Problem& problem, std::int64_t value) {
  return in_quotes(problem.spelling(value));
}

std::string shown_symbol(const Problem& problem, const Symbol& symbol, const Instance& instance) {
  const std::string first = shown_value(problem, symbol.first());
  const std::int64_t last = symbol.values.most.in(instance);
  return last <= symbol.first() ? first : first + " to " + shown_value(problem, last);
}

Found unknown_symbol(const Problem& problem, const Instance& instance, std::size_t place) {
  std::string message = "unknown symbol " + shown_value(problem, instance.cells[place]);
  for (const Symbol& known : problem.symbols) {
    const char* const gap = &known == &problem.symbols.back() ? " or " : ", ";
    message += (&known == problem.symbols.data() ? "; expected " : gap) +
               shown_symbol(problem, known, instance);
  }
  return at_cell(place, message);
}

Found count_violation(const Problem& problem, const Symbol& symbol, std::int64_t count,
                      const Instance& instance) {
  const Interval wanted = symbol.count.in(instance);
  if (wanted.contains(count)) return std::nullopt;
  const std::string shown = shown_symbol(problem, symbol, instance);
  const char* const role = symbol.is(Role::Start) ? "start" : symbol.is(Role::Goal) ? "goal" : "";
  const std::string word = symbol.word.empty() ? role : symbol.word;
  return wanted.least == 1 && !word.empty()
             ? wrong_count("no " + word, (wanted.most == 1 ? "one " : "at least one ") + shown)
             : wrong_count(fmt::format("{} of {}", count, shown), to_string(wanted));
}

Found symbol_violation(const Problem& problem, const Instance& instance) {
  const std::vector<Symbol>& symbols = problem.symbols;
  std::vector<std::int64_t> room(symbols.size());
  for (std::size_t kind = 0; kind < room.size(); ++kind)
    room[kind] = symbols[kind].count.most.in(instance);
  std::vector<std::int64_t> counts(room.size());
  for (std::size_t place = 0; place < instance.cells.size(); ++place) {
    const Symbol* const symbol = problem.symbol_of(instance.cells[place], instance);
    if (symbol == nullptr) return unknown_symbol(problem, instance, place);
    const auto kind = static_cast<std::size_t>(symbol - symbols.data());
    if (++counts[kind] <= room[kind]) continue;
    const std::string shown = shown_symbol(problem, *symbol, instance);
    if (room[kind] == 1) return at_cell(place, "a second " + shown + "; expected only one");
    return at_cell(place, fmt::format("one {} too many; expected at most {}", shown, room[kind]));
  }
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    if (Found found = count_violation(problem, symbols[kind], counts[kind], instance)) return found;
  }
  return std::nullopt;
}

Found holding_violation(const Problem& problem, const Promises::Holding& holding,
                        const Instance& instance) {
  const auto& [where, symbol] = holding;
  for (const std::size_t place : cells_at(where, instance)) {
    if (place >= instance.cells.size()) return Violation{name_of(where) + " is outside the map"};
    if (instance.cells[place] == symbol) continue;
    std::string name = name_of(where);
    if (where.kind == Place::Kind::Fixed && (where == problem.from || where == problem.to)) {
      name = fmt::format("the {}, {},", where == problem.from ? "start" : "goal", name);
    }
    std::string found = shown_value(problem, instance.cells[place]);
    if (where.kind == Place::Kind::Border) {
      if (problem.symbol_of(symbol, instance)->meaning == kPlainWall) found = "open";
      found += " here";
    }
    return at_cell(place,
                   fmt::format("{} is {}; expected {}", name, found, shown_value(problem, symbol)));
  }
  return std::nullopt;
}

Found out_of_range(std::string_view words, const std::string& name, Interval allowed,
                   const Instance& instance) {
  const std::int64_t value = instance.number(name);
  if (allowed.contains(value)) return std::nullopt;
  return Violation{fmt::format("{} is {}; expected {}", words, value, to_string(allowed)), name};
}

Found equal_cells_violation(const Instance& instance) {
  for (auto first = instance.listed.begin(); first != instance.listed.end(); ++first) {
    for (auto second = std::next(first); second != instance.listed.end(); ++second) {
      if (first->second != second->second) continue;
      return Violation{fmt::format("the {} and the {} are the same cell; expected them to differ",
                                   first->first, second->first),
                       first->first + ".row"};
    }
  }
  return std::nullopt;
}

Found pairing_violation(const Problem& problem, const Instance& instance) {
  const Symbol& keys = *problem.symbol_for({.puzzle = {PuzzleKind::Key}});
  const Symbol& doors = *problem.symbol_for({.puzzle = {PuzzleKind::Door}});
  const auto count = [&instance](std::int32_t value) { return occurrences(instance.cells, value); };
  bool has_ended = false;
  for (std::int32_t letter = 0; keys.first() + letter <= keys.values.most.constant; ++letter) {
    const std::int32_t key = keys.first() + letter;
    const std::int32_t door = doors.first() + letter;
    has_ended |= letter > 0 && count(key) == 0;
    const std::int64_t wanted = has_ended ? 0 : 1;
    if (count(key) == wanted && count(door) == wanted) continue;
    return wrong_count(fmt::format("{} of {} and {} of {}", count(key), shown_value(problem, key),
                                   count(door), shown_value(problem, door)),
                       "the first few letters once each as a key and a door, and no others");
  }
  return std::nullopt;
}

Found regions_violation(const Promises::Regions& promise, const Instance& instance) {
  const std::vector<Region> regions = regions_under(promise, instance);
  if (promise.count.contains(std::ssize(regions))) return std::nullopt;
  const std::string symbols = in_quotes(promise.of.text);
  return promise.count.most == 1 && !regions.empty()
             ? at_cell(regions[1].front(), "a second piece of " + symbols + "; expected only one")
             : wrong_count(counted(std::ssize(regions), "region") + " of " + symbols,
                           to_string(promise.count));
}

Found enclosure_violation(const Problem& problem, const SymbolSet& enclosed,
                          const Instance& instance) {
  const std::vector<std::size_t> gaps = gaps_in_enclosures(problem, enclosed, instance);
  if (gaps.empty()) return std::nullopt;
  return at_cell(gaps[0], in_quotes(enclosed.text) + " can reach the border here; expected a wall");
}

}  // namespace

std::string to_string(Interval interval) {
  if (interval.least == interval.most) return std::to_string(interval.least);
  if (interval.most == kUnbounded) return fmt::format("{} or more", interval.least);
  return fmt::format("{} to {}", interval.least, interval.most);
}

Found size_violation(const Problem& problem, const Instance& instance) {
  const Limits& limits = problem.limits;
  Found found = out_of_range("the number of layers", "layers", limits.layers, instance);
  if (!found) found = out_of_range("the number of rows", "rows", limits.rows, instance);
  if (!found) found = out_of_range("the number of columns", "cols", limits.cols, instance);
  if (!found) found = out_of_range("the number of cells", "cells", limits.cells, instance);
  if (found || !limits.is_square || instance.rows == instance.cols) return found;
  return Violation{
      fmt::format("the map is {} x {}; expected a square", instance.rows, instance.cols), "cols"};
}

Found listed_violation(const Problem& problem, const Instance& instance) {
  const std::int32_t first = problem.layout.count_from;
  for (const std::string& name : problem.limits.listed) {
    const Cell cell = instance.listed.at(name);
    if (instance.contains(cell)) continue;
    return Violation{
        fmt::format("the {0} '{1} {2}' is outside the map; expected '{3} {3}' to '{4} {5}'", name,
                    cell.row + first, cell.col + first, first, instance.rows - 1 + first,
                    instance.cols - 1 + first),
        name + (instance.contains({cell.row, 0}) ? ".col" : ".row")};
  }
  return std::nullopt;
}

Found sense_violation(const Problem& problem, const Instance& instance) {
  if (Found found = listed_violation(problem, instance)) return found;
  if (Found found = symbol_violation(problem, instance)) return found;
  for (const Place* const end : {&problem.from, &problem.to}) {
    if (!end->is_one_cell() || instance.contains(end->in(instance))) continue;
    return Violation{name_of(*end) + " is outside the map"};
  }
  for (const Promises::Holding& holding : problem.promises.holdings) {
    if (!holding.place.is_one_cell()) continue;
    if (Found found = holding_violation(problem, holding, instance)) return found;
  }
  return std::nullopt;
}

Found any_violation(const Problem& problem, const Promises& promises, const Instance& instance) {
  Found found = size_violation(problem, instance);
  for (const Limits::Number& number : problem.limits.numbers) {
    const char* const words =
        &number == problem.given_breaks() ? "the number of breaks" : number.name.c_str();
    if (!found) found = out_of_range(words, number.name, number.range.in(instance), instance);
  }
  if (!found) found = sense_violation(problem, instance);
  for (const Promises::Holding& holding : promises.holdings) {
    if (!found) found = holding_violation(problem, holding, instance);
  }
  if (!found && promises.distinct_cells) found = equal_cells_violation(instance);
  if (!found && promises.paired_keys) found = pairing_violation(problem, instance);
  for (const Promises::Regions& regions : promises.regions) {
    if (!found) found = regions_violation(regions, instance);
  }
  if (!found && promises.enclosed)
    found = enclosure_violation(problem, *promises.enclosed, instance);
  if (found || !promises.route) return found;
  const Level level = level_of(problem, instance);
  return Solver().cost(level.grid, level.query) ? std::nullopt : wrong_count("no route", "one");
}

std::vector<std::int64_t> symbol_counts(const Problem& problem, const Instance& instance) {
  std::vector<std::int64_t> counts(problem.symbols.size());
  for (const std::int32_t value : instance.cells) {
    ++counts[static_cast<std::size_t>(problem.symbol_of(value, instance) - problem.symbols.data())];
  }
  return counts;
}

std::vector<std::size_t> cells_at(const Place& place, const Instance& instance) {
  if (place.is_one_cell()) {
    const Cell cell = place.in(instance);
    return {instance.contains(cell) ? instance.index(cell) : instance.cells.size()};
  }
  std::vector<std::size_t> border;
  for (std::int32_t row = 0; row < instance.layers * instance.rows; ++row) {
    const bool is_whole = row % instance.rows == 0 || (row + 1) % instance.rows == 0;
    const std::int32_t step = is_whole ? 1 : std::max(instance.cols - 1, 1);
    for (std::int32_t col = 0; col < instance.cols; col += step)
      border.push_back(instance.index({row, col}));
  }
  return border;
}

}  // namespace waygrid::detail
