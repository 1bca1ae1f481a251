// What the cells of some samples suggest about a problem's symbols.
#include <numeric>
#include <utility>

#include "judge/drafting/fit.hpp"

namespace waygrid::detail {
namespace {

// So many different numbers are heights or costs, and so many letters in a row are an alphabet.
constexpr std::size_t kNumbersInARange = 5;
constexpr std::size_t kLettersInARange = 6;

// A symbol that each map has equally often, up to this, marks something such as a start.
constexpr std::int64_t kMostMarks = 2;

bool is_mark(const SymbolGuess& symbol) {
  // Two walls in each of a few small maps are likelier than two marks that are written as bits.
  const bool is_bit = symbol.key == "0" || symbol.key == "1";
  return symbol.count.least == symbol.count.most && symbol.count.most <= (is_bit ? 1 : kMostMarks);
}

// In the order of their values.
std::vector<SymbolGuess> count_symbols(const Fit& fit) {
  std::map<std::int32_t, std::vector<std::int64_t>> counts;  // In each case that has the symbol.
  for (const Instance& seen : fit.cases) {
    std::map<std::int32_t, std::int64_t> own;
    for (const std::int32_t value : seen.cells) ++own[value];
    for (const auto& [value, count] : own) counts[value].push_back(count);
  }
  std::vector<SymbolGuess> symbols;
  for (const auto& [value, each] : counts) {
    const auto [least, most] = std::minmax_element(each.begin(), each.end());
    symbols.push_back({fit.problem.spelling(value),
                       value,
                       {each.size() == fit.cases.size() ? *least : 0, *most},
                       std::reduce(each.begin(), each.end())});
  }
  return symbols;
}

// Makes one range of the symbols among `values`, if there are enough. A mark or a background at
// either end of the range stays a symbol of its own.
void merge_into_range(std::vector<SymbolGuess>& symbols, Interval values, std::size_t enough) {
  std::int64_t cells = 0;
  for (const SymbolGuess& symbol : symbols) cells += symbol.total;
  const auto is_among = [values](const SymbolGuess& symbol) {
    return values.contains(symbol.least_value);
  };
  auto first = std::find_if(symbols.begin(), symbols.end(), is_among);
  auto last = std::find_if_not(first, symbols.end(), is_among);
  if (std::cmp_less(last - first, enough)) return;
  if (3 * first->total > cells) ++first;
  if (is_mark(last[-1]) && last[-1].least_value - 1 > last[-2].least_value) --last;
  first->key += ".." + last[-1].key;
  first->count = {};
  for (auto merged = first + 1; merged != last; ++merged) first->total += merged->total;
  symbols.erase(first + 1, last);
}

// Gives the meaning to the first of `likely` that is free, or else to the commonest symbol that is.
void give_meaning(std::vector<SymbolGuess>& symbols, std::string_view meaning,
                  std::initializer_list<std::string_view> likely) {
  const auto give_if = [&](const auto& suits) {
    const auto found = std::find_if(symbols.begin(), symbols.end(), [&](const SymbolGuess& symbol) {
      return symbol.meaning.empty() && symbol.key.find("..") == std::string::npos && suits(symbol);
    });
    if (found == symbols.end()) return false;
    found->meaning = meaning;
    found->count = {};
    std::rotate(symbols.begin(), found, found + 1);
    return true;
  };
  for (const std::string_view key : likely) {
    if (give_if([key](const SymbolGuess& symbol) { return symbol.key == key; })) return;
  }
  give_if([](const SymbolGuess& symbol) { return !is_mark(symbol); });
}

}  // namespace

std::vector<SymbolGuess> guess_symbols(const Fit& fit) {
  std::vector<SymbolGuess> symbols = count_symbols(fit);
  merge_into_range(symbols,
                   fit.problem.has_numeric_symbols ? Interval{-kUnbounded} : Interval{'0', '9'},
                   kNumbersInARange);
  merge_into_range(symbols, {'a', 'z'}, kLettersInARange);
  merge_into_range(symbols, {'A', 'Z'}, kLettersInARange);
  std::stable_sort(
      symbols.begin(), symbols.end(),
      [](const SymbolGuess& left, const SymbolGuess& right) { return left.total > right.total; });
  const std::string corner = fit.symbol_on_borders().empty() ? fit.symbol_on_corners() : "";
  give_meaning(symbols, "floor", {".", corner == "#" ? "" : corner});
  give_meaning(symbols, "wall", {"#", "X"});
  if (symbols.size() > 1 && symbols[1].meaning == "floor") std::swap(symbols[0], symbols[1]);
  for (SymbolGuess& symbol : symbols) {
    if (!is_mark(symbol)) symbol.count = {std::min<std::int64_t>(symbol.count.least, 1)};
  }
  return symbols;
}

}  // namespace waygrid::detail
