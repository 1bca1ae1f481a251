#include "judge/inputs/conform.hpp"

#include <numeric>
#include <set>

#include "core/world/each_cell.hpp"
#include "core/world/puzzle_layer.hpp"
#include "core/world/terrain.hpp"
#include "generate/random.hpp"
#include "judge/problems/regions.hpp"
#include "judge/problems/violation.hpp"

namespace waygrid::detail {
namespace {

struct Mender {
  const Problem& problem;
  Instance& instance;
  Palette palette = palette_of(problem);
  std::int32_t floor = palette.floor->first();
  std::vector<bool> is_promised = std::vector<bool>(instance.cells.size());
  std::vector<std::int64_t> counts{};

  void mend() {
    const Promises& promises = problem.generated;
    bring_cells_into_range();
    for (const Promises::Holding& holding : promises.holdings) {
      for (const std::size_t place : cells_at(holding.place, instance)) {
        instance.cells.at(place) = holding.symbol;
        is_promised[place] = true;
      }
    }
    for (const Promises::Regions& regions : promises.regions) mend_regions(regions);
    if (promises.enclosed) enclose(*promises.enclosed);
    if (promises.paired_keys) pair_keys();
    mend_counts();
  }

  // A symbol's range may end at a number, which may have been lowered.
  void bring_cells_into_range() {
    for (const Symbol& symbol : problem.symbols) {
      if (symbol.values.most.name.empty()) continue;
      const std::int64_t last = symbol.values.most.in(instance);
      const std::int64_t largest = problem.limits.largest(symbol.values.most);
      for (std::int32_t& value : instance.cells) {
        if (value <= last || value < symbol.first() || value > largest) continue;
        value = last < symbol.first() ? floor : static_cast<std::int32_t>(last);
      }
    }
  }

  // Keeps the largest, or adds a cell at either end of the map.
  void mend_regions(const Promises::Regions& promise) {
    const auto first = static_cast<std::int32_t>(promise.of.values.front().least);
    const Symbol* const symbol = problem.symbol_of(first, instance);
    std::vector<Region> regions = regions_under(promise, instance);
    if (symbol == nullptr) return;
    std::stable_sort(regions.begin(), regions.end(), [](const Region& left, const Region& right) {
      return left.size() > right.size();
    });
    const std::int32_t other = promise.of.contains(floor) ? palette.wall->first() : floor;
    // Cutting a region's end keeps it joined, which thinning it for the symbol's count would not.
    std::int64_t room = symbol->count.most.in(instance);
    for (std::int64_t number = 1; const Region& region : regions) {
      if (number++ > promise.count.most) room = 0;
      for (const std::size_t place : region) {
        if (room-- <= 0) instance.cells[place] = other;
      }
    }
    const std::int64_t lacking = promise.count.least - std::ssize(regions);
    const auto front = std::find(is_promised.begin(), is_promised.end(), false);
    if (lacking <= 0 || front == is_promised.end()) return;
    instance.cells.begin()[front - is_promised.begin()] = first;
    const auto back = std::find(is_promised.rbegin(), is_promised.rend(), false);
    if (lacking > 1) instance.cells.rbegin()[back - is_promised.rbegin()] = first;
  }

  void enclose(const SymbolSet& symbols) {
    for (const std::size_t gap : gaps_in_enclosures(problem, symbols, instance)) {
      instance.cells[gap] = problem.symbol_for(kPlainWall)->first();
    }
  }

  // Keeps one pair of each letter that has both, under the first letters.
  void pair_keys() {
    const Symbol& keys = *problem.symbol_for({.puzzle = {PuzzleKind::Key}});
    const Symbol& doors = *problem.symbol_for({.puzzle = {PuzzleKind::Door}});
    std::vector<std::int32_t>& cells = instance.cells;
    std::int32_t pairs = 0;
    for (std::int32_t letter = 0; keys.first() + letter <= keys.values.most.constant; ++letter) {
      const auto key = std::find(cells.begin(), cells.end(), keys.first() + letter);
      const auto door = std::find(cells.begin(), cells.end(), doors.first() + letter);
      std::replace(key, cells.end(), keys.first() + letter, floor);
      std::replace(door, cells.end(), doors.first() + letter, floor);
      if (key == cells.end() || door == cells.end()) continue;
      *key = keys.first() + pairs;
      *door = doors.first() + pairs++;
    }
    if (pairs != 0) return;
    counts = symbol_counts(problem, instance);
    add(keys, 1);
    add(doors, 1);
  }

  void mend_counts() {
    counts = symbol_counts(problem, instance);
    for (const Symbol& symbol : problem.symbols) {
      const Symbol& filler = &symbol == palette.floor ? *palette.wall : *palette.floor;
      const std::int64_t excess = count_of(symbol) - symbol.count.most.in(instance);
      if (excess > 0) turn(symbol, filler, excess);
    }
    for (const Symbol& symbol : problem.symbols) {
      add(symbol, symbol.count.least.in(instance)-count_of(symbol));
    }
  }

  // Floor gives way first, and then whatever else can be spared.
  void add(const Symbol& symbol, std::int64_t count) {
    const auto take_from = [&](const Symbol& other) {
      const std::int64_t spare = count_of(other) - other.count.least.in(instance);
      if (count > 0 && spare > 0 && &other != &symbol)
        count -= turn(other, symbol, std::min(count, spare));
    };
    take_from(*palette.floor);
    take_from(*palette.wall);
    for (const Symbol& other : problem.symbols) {
      if (!problem.generated.paired_keys || !other.meaning ||
          !has_letter(other.meaning->puzzle.kind))
        take_from(other);
    }
  }

  // Returns how many cells it could turn.
  std::int64_t turn(const Symbol& from, const Symbol& to, std::int64_t count) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < instance.cells.size(); ++place) {
      if (!is_promised[place] && problem.symbol_of(instance.cells[place], instance) == &from) {
        places.push_back(place);
      }
    }
    // Seeded by the map, so that the same case is always mended in the same way.
    Random(std::accumulate(places.begin(), places.end(), std::uint64_t{0})).shuffle(places);
    count = std::min<std::int64_t>(count, std::ssize(places));
    places.resize(static_cast<std::size_t>(count));
    for (const std::size_t place : places) instance.cells[place] = to.first();
    count_of(from) -= count;
    count_of(to) += count;
    return count;
  }

  std::int64_t& count_of(const Symbol& symbol) {
    return counts[static_cast<std::size_t>(&symbol - problem.symbols.data())];
  }
};

// Rectangles grow sideways and then down for as far as the cells are 1, so some overlap.
std::vector<Box> traced(const Instance& instance, bool as_rectangles) {
  const auto is_set = [&](Cell cell) { return instance.contains(cell) && instance[cell] == 1; };
  std::vector<Box> boxes;
  Instance left = instance;
  for_each_cell(instance.rows, instance.cols, [&](Cell cell) {
    if (left[cell] == 0) return;
    Box& box = boxes.emplace_back(Box{cell, cell});
    if (!as_rectangles) return;
    while (is_set({cell.row, box.first.col - 1})) --box.first.col;
    while (is_set({cell.row, box.last.col + 1})) ++box.last.col;
    const std::int32_t width = box.last.col - box.first.col + 1;
    for (Cell start = box.first; start.row < instance.rows; ++start.row) {
      const std::int32_t* const row = &instance.cells[instance.index(start)];
      if (std::count(row, row + width, 1) != width) break;
      std::fill_n(&left[start], width, 0);
      box.last.row = start.row;
    }
  });
  return boxes;
}

// Gives a case a list of an allowed length, and returns false if the map has no room for one. A
// list that stands for the map is traced from the cells, so it takes any shape that a grid can.
bool mend_list(const Problem& problem, Instance& instance) {
  const Layout::List& layout = *problem.layout.list;
  std::vector<Box>& list = instance.list;
  std::int64_t& length = instance.numbers[layout.length];
  // Seeded by the map, so that the same case is always mended in the same way.
  Random random(std::accumulate(instance.cells.begin(), instance.cells.end(), std::uint64_t{0}));
  std::set<Cell> taken;
  if (layout.draws_map) {
    list = traced(instance, layout.has_rectangles());
    random.shuffle(list);
    const Interval allowed = problem.limits.find(layout.length)->range.in(instance);
    length = std::clamp<std::int64_t>(std::ssize(list), allowed.least, allowed.most);
  }
  if (length < 0 || (length > instance.cell_count() && !layout.has_rectangles())) return false;
  if (!layout.has_rectangles() && (!layout.draws_map || std::ssize(list) < length)) {
    std::erase_if(list, [&taken](const Box& box) { return !taken.insert(box.first).second; });
  }
  while (std::ssize(list) < length) {
    const Cell first{random.below(instance.rows), random.below(instance.cols)};
    const Cell last{random.between(first.row, instance.rows - 1),
                    random.between(first.col, instance.cols - 1)};
    if (layout.has_rectangles() || taken.insert(first).second) {
      list.push_back({first, layout.has_rectangles() && !layout.draws_map ? last : first});
    }
  }
  list.resize(static_cast<std::size_t>(length));
  if (layout.draws_map) instance.draw_list();
  return true;
}

}  // namespace

Palette palette_of(const Problem& problem) {
  const auto may_fill = [&problem](const Symbol& symbol) {
    return 2 * std::min(problem.limits.largest(symbol.count.most), kUnbounded / 2) >=
           problem.limits.largest({0, "cells"});
  };
  const auto blocks = [](const Symbol& symbol) {
    return symbol.meaning && !is_standable(symbol.meaning->terrain);
  };
  const auto is_open = [&](const Symbol& symbol) { return may_fill(symbol) && !blocks(symbol); };
  const Symbol* floor = problem.symbol_for(kPlainFloor);
  if (floor == nullptr) floor = first_where(problem.symbols, is_open);
  if (floor == nullptr) floor = problem.symbols.data();
  const auto is_other = [&](const Symbol& symbol) { return may_fill(symbol) && &symbol != floor; };
  const Symbol* wall = first_where(problem.symbols, blocks);
  if (wall == nullptr) wall = first_where(problem.symbols, is_other);
  return {floor, wall != nullptr ? wall : floor};
}

bool conform(const Problem& problem, Instance& instance) {
  if (size_violation(problem, instance)) return false;
  for (const Limits::Number& number : problem.limits.numbers) {
    const Interval allowed = number.range.in(instance);
    if (allowed.least > allowed.most) return false;
    std::int64_t& value = instance.numbers[number.name];
    value = std::clamp(value, allowed.least, allowed.most);
  }
  if (problem.layout.has_grid) {
    const Symbol& floor = *palette_of(problem).floor;
    if (floor.values.most.in(instance) < floor.first()) return false;
    Mender{problem, instance}.mend();
  }
  if (problem.layout.list && !mend_list(problem, instance)) return false;
  return !any_violation(problem, problem.generated, instance);
}

}  // namespace waygrid::detail
