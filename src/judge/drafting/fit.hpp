// The likeliest way to read some samples, and what they then hold.
#pragma once

#include "judge/drafting/draft_file.hpp"
#include "judge/problems/problem.hpp"

namespace waygrid::detail {

struct Fit {
  Problem problem{};  ///< Only its layout, a fixed size, and whether its symbols are numbers.
  std::vector<std::string> numbers{};
  std::vector<std::string> listed{};  ///< The cells that are given by row and column.
  std::vector<std::string> doubts{};  ///< About the layout, as comments.
  std::vector<Instance> cases{};
  std::int64_t most_cases = 1;  ///< In one sample.

  /// Both give the name, which they make up if it is empty.
  std::string add_number(std::string name = {});
  std::string add_listed(std::string name = {});

  /// Fills `cases`, with the reader that the finished file will have. Throws `Error`.
  void read(std::span<const Sample> samples);

  /// The symbol that each case has on all of a place; empty if they differ.
  std::string symbol_at(const Place& place) const;
  /// The same round a map that has an inside, and on both the top left and the bottom right.
  std::string symbol_on_borders() const;
  std::string symbol_on_corners() const;
};

/// Both throw `Error`, naming the sample that spoils it, if no one layout fits them all.
Fit fit_text(std::span<const Sample> samples);
Fit fit_json(std::span<const Sample> samples);

struct SymbolGuess {
  std::string key;  ///< One symbol, or a range such as `1..9`.
  std::int32_t least_value = 0;
  Interval count{};            ///< In one map.
  std::int64_t total = 0;      ///< In all of them.
  std::string_view meaning{};  ///< `floor`, `wall` or none.
};

/// The commonest come first, but floor and wall before all.
std::vector<SymbolGuess> guess_symbols(const Fit& fit);

}  // namespace waygrid::detail
