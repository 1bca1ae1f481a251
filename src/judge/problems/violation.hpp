// Holds a case to its problem's description.
#pragma once

#include "judge/problems/problem.hpp"

namespace waygrid::detail {

/// What is wrong, and which part of the case a reader should point at.
struct Violation {
  std::string message;
  std::string number{};               ///< Its name on its line: `rows`, `K` or `start.row`.
  std::optional<std::size_t> cell{};  ///< Its place in `Instance::cells`.
};

/// `1 to 10`, `2` or `1 or more`
std::string to_string(Interval interval);

/// The sizes against the limits. The case needs nothing else yet.
std::optional<Violation> size_violation(const Problem& problem, const Instance& instance);

/// That each listed cell is on the map.
std::optional<Violation> listed_violation(const Problem& problem, const Instance& instance);

/// What leaves a case with no sense: a listed cell off the map, an unknown symbol, a wrong count of
/// one, or an end on the wrong symbol.
std::optional<Violation> sense_violation(const Problem& problem, const Instance& instance);

/// The first of all of those, of the numbers' ranges and of `promises`.
std::optional<Violation> any_violation(const Problem& problem, const Promises& promises,
                                       const Instance& instance);

/// How many cells hold each of the problem's symbols.
std::vector<std::int64_t> symbol_counts(const Problem& problem, const Instance& instance);

/// The places in `Instance::cells` of a corner, a listed cell or the border of each layer.
std::vector<std::size_t> cells_at(const Place& place, const Instance& instance);

}  // namespace waygrid::detail
