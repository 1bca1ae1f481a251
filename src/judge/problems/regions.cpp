#include "judge/problems/regions.hpp"

#include <numeric>

namespace waygrid::detail {
namespace {

std::vector<Region> regions_of(const SymbolSet& symbols, const Instance& instance,
                               bool with_corners) {
  const auto is_among = [&symbols](std::int32_t value) { return symbols.contains(value); };
  return regions_by(instance, is_among, with_corners);
}

std::vector<std::int64_t> sorted_sizes(const Problem& problem, const RegionMeasure& measure,
                                       const Instance& instance) {
  const std::int32_t zero = problem.has_numeric_symbols ? 0 : '0';
  std::vector<std::int64_t> sizes;
  for (const SymbolSet& kind : measure.kinds) {
    for (const Region& region : regions_of(kind, instance, measure.with_corners)) {
      std::int64_t& size = sizes.emplace_back();
      for (const std::size_t place : region) {
        size += measure.adds_values ? instance.cells[place] - zero : 1;
      }
    }
  }
  std::sort(sizes.begin(), sizes.end());
  return sizes;
}

}  // namespace

std::vector<Region> regions_under(const Promises::Regions& promise, const Instance& instance) {
  std::vector<Region> regions = regions_of(promise.of, instance, false);
  std::erase_if(regions,
                [&](const Region& region) { return std::ssize(region) < promise.least_size; });
  return regions;
}

std::vector<std::size_t> gaps_in_enclosures(const Problem& problem, const SymbolSet& enclosed,
                                            const Instance& instance) {
  const std::int32_t wall = problem.symbol_for(kPlainWall)->first();
  const auto is_enclosed = [&](std::size_t place) {
    return enclosed.contains(instance.cells[place]);
  };
  std::vector<std::size_t> gaps;
  for (const Region& region :
       regions_by(instance, [wall](std::int32_t value) { return value != wall; })) {
    if (!any_of(region, is_enclosed)) continue;
    for (const std::size_t place : region) {
      if (instance.is_on_border(instance.cell_at(place))) gaps.push_back(place);
    }
  }
  return gaps;
}

std::vector<std::int64_t> measure_regions(const Problem& problem, const Instance& instance) {
  using Figure = RegionMeasure::Figure;
  std::vector<std::int64_t> numbers;
  for (const RegionMeasure& measure : problem.region_measures) {
    const std::vector<std::int64_t> sizes = sorted_sizes(problem, measure, instance);
    for (const Figure figure : measure.figures) {
      if (figure == Figure::Count) {
        numbers.push_back(std::ssize(sizes));
      } else if (figure == Figure::Largest) {
        numbers.push_back(sizes.empty() ? 0 : sizes.back());
      } else if (figure == Figure::SumOfSquares) {
        numbers.push_back(
            std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), std::int64_t{0}));
      } else {
        numbers.insert(numbers.end(), sizes.begin(), sizes.end());
      }
    }
  }
  return numbers;
}

}  // namespace waygrid::detail
