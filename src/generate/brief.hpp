#pragma once

#include <algorithm>

#include "generate/confines.hpp"
#include "generate/random.hpp"
#include "waygrid/generate.hpp"

namespace waygrid::detail {

/// A recipe with all that it leaves open settled, down to its rules and the number of its fires.
struct Brief : Recipe {
  /// Throws `Error` if the recipe makes no sense, or the map has no room for what must be on it.
  Brief(const Recipe& recipe, const Confines* format, Random& random);

  /// Where terrain may change and anyone may be put.
  bool is_blank(Cell cell) const {
    if (base) return std::binary_search(base->blanks.begin(), base->blanks.end(), cell);
    return std::min({cell.row, cell.col, rows - 1 - cell.row, cols - 1 - cell.col}) >= margin;
  }

  /// Why no level can have its par or its breaks, where counting shows it.
  std::optional<std::string> why_impossible() const;

  Confines confines;                                    ///< The format's, or else the recipe's own.
  std::int32_t margin = confines.is_walled_in ? 1 : 0;  ///< Of wall that must stay.
  std::size_t fixed_fires = base ? base->level.query.fires.size() : 0;  ///< They come first.
  /// The puzzle cells: each key and then its door, both ends of each portal, and then the arrows.
  std::vector<PuzzleCell> pieces;
  /// In a judge's input, a rule need matter only if the recipe gives it and demands anything.
  bool breaks_matter = true;
  bool fire_matters = true;
  double aim;  ///< The par for which a free goal is placed.
};

}  // namespace waygrid::detail
