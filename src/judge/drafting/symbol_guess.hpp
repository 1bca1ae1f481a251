// What the cells of some samples suggest about a problem's symbols.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/drafting/fit.hpp"

namespace waygrid::detail {

struct SymbolGuess {
  std::string key;             ///< One symbol, or a range such as `1..9`.
  std::string_view meaning{};  ///< `floor`, `wall` or none.
  Interval count{};            ///< In one map.
  std::int64_t total = 0;      ///< In all of them.
};

/// The commonest come first, but floor and wall before all.
std::vector<SymbolGuess> guess_symbols(std::span<const SampleCase> cases);

/// The symbol that each case has on a place, if that is always the same.
template <class SymbolIn>
std::optional<std::string> symbol_in_each(std::span<const SampleCase> cases,
                                          const SymbolIn& symbol_in) {
  std::string first = symbol_in(cases.front());
  for (const SampleCase& seen : cases) {
    if (symbol_in(seen) != first) return std::nullopt;
  }
  return first;
}

/// The same for the whole border, and for both the top left and the bottom right.
std::optional<std::string> symbol_on_borders(std::span<const SampleCase> cases);
std::optional<std::string> symbol_on_corners(std::span<const SampleCase> cases);

}  // namespace waygrid::detail
