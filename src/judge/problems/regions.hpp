// Regions: the largest sets of like cells that steps join. They are for maps of one layer.
#pragma once

#include <span>

#include "core/world/direction.hpp"
#include "judge/problems/problem.hpp"

namespace waygrid::detail {

/// Places in `Instance::cells`. Each after the first is beside an earlier one.
using Region = std::vector<std::size_t>;

template <class Visit>
void for_each_beside(const Instance& instance, Cell cell, const Visit& visit,
                     bool with_corners = false) {
  for (const Direction way : std::span(kAllDirections).first(with_corners ? 8 : 4)) {
    if (instance.contains(neighbour(cell, way))) visit(neighbour(cell, way));
  }
}

/// Cells are alike if `kind_of` gives the same for their values, and in no region if it gives 0.
template <class KindOf>
std::vector<Region> regions_by(const Instance& instance, const KindOf& kind_of,
                               bool with_corners = false) {
  std::vector<std::int32_t> kinds(instance.cells.size());  // Of the cells that are not yet taken.
  std::transform(instance.cells.begin(), instance.cells.end(), kinds.begin(), kind_of);
  std::vector<Region> regions;
  for (std::size_t seed = 0; seed < kinds.size(); ++seed) {
    const std::int32_t kind = kinds[seed];
    if (kind == 0) continue;
    kinds[seed] = 0;
    Region& region = regions.emplace_back(1, seed);
    for (std::size_t done = 0; done < region.size(); ++done) {
      const auto join = [&](Cell next) {
        if (kinds[instance.index(next)] != kind) return;
        kinds[instance.index(next)] = 0;
        region.push_back(instance.index(next));
      };
      for_each_beside(instance, instance.cell_at(region[done]), join, with_corners);
    }
  }
  return regions;
}

/// Those that count towards the promise.
std::vector<Region> regions_under(const Promises::Regions& promise, const Instance& instance);

/// The cells of the border from which one of the `enclosed` symbols can be reached.
std::vector<std::size_t> gaps_in_enclosures(const Problem& problem, const SymbolSet& enclosed,
                                            const Instance& instance);

/// The numbers that the problem's `[regions]` ask for, in order.
std::vector<std::int64_t> measure_regions(const Problem& problem, const Instance& instance);

}  // namespace waygrid::detail
