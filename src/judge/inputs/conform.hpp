// Mends a case that was made up or cut down, so that it is one that the problem allows.
#pragma once

#include "judge/problems/problem.hpp"

namespace waygrid::detail {

/// The two symbols that maps are drawn with. They are the same one if nothing else may fill a map,
/// as where the cells are costs.
struct Palette {
  const Symbol* floor;
  const Symbol* wall;

  bool has(const Symbol* symbol) const { return symbol == floor || symbol == wall; }
};

/// For a problem with a grid.
Palette palette_of(const Problem& problem);

/// Changes as little as it can: it brings numbers into range, puts promised symbols in their
/// places, and adds or removes others until their counts are right. False if that is not enough, as
/// when a side is too short or a promised route is missing.
bool conform(const Problem& problem, Instance& instance);

}  // namespace waygrid::detail
