#include "judge/drafting/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace waygrid::detail {

bool is_cell_in_each(std::span<const SampleCase> cases, std::size_t row, std::size_t col,
                     std::int64_t count_from) {
  return std::all_of(cases.begin(), cases.end(), [&](const SampleCase& seen) {
    return Interval{count_from, count_from + seen.rows - 1}.contains(seen.numbers[row]) &&
           Interval{count_from, count_from + seen.cols - 1}.contains(seen.numbers[col]);
  });
}

std::string Fit::add_number(std::string name) {
  if (name.empty()) name = numbers.empty() ? "K" : fmt::format("K{}", numbers.size() + 1);
  return numbers.emplace_back(std::move(name));
}

std::string Fit::add_listed(std::string name) {
  if (name.empty() && listed.size() < 2) name = listed.empty() ? "start" : "goal";
  if (name.empty()) name = fmt::format("cell{}", listed.size() + 1);
  return listed.emplace_back(std::move(name));
}

}  // namespace waygrid::detail
