// The one place where a meaning becomes part of a level, for every format.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/world/meaning.hpp"
#include "core/world/planes.hpp"
#include "io/stream/input.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

class LevelBuilder {
 public:
  LevelBuilder(std::int32_t rows, std::int32_t cols, Terrain fill = Terrain::Bedrock)
      : planes_(rows, cols, fill) {}

  void place(Cell cell, const Meaning& meaning) {
    planes_.set(cell, meaning.terrain);
    if (meaning.puzzle.kind != PuzzleKind::None) planes_.set_puzzle(cell, meaning.puzzle);
    planes_.set_cost(cell, meaning.cost);
    if (meaning.role != Role::None) cells_with(meaning.role).push_back(cell);
  }

  /// Takes back all that was placed in `row`, which must be the last row that has anything.
  void clear_row(std::int32_t row) {
    for (std::int32_t col = 0; col < planes_.tiling().cols(); ++col)
      place({row, col}, {Terrain::Bedrock});
    for (std::vector<Cell>* placed : {&query_.starts, &query_.goals, &query_.fires}) {
      while (!placed->empty() && placed->back().row == row) placed->pop_back();
    }
  }

  /// The starts, the goals or the fires.
  std::vector<Cell>& cells_with(Role role) {
    return role == Role::Start ? query_.starts : role == Role::Goal ? query_.goals : query_.fires;
  }

  /// For formats in which a few bytes can stand for many cells: throws `Error` once the starts,
  /// goals and fires are so many that their lists would dwarf the grid.
  void require_few_roles(const Position& position) const {
    constexpr std::size_t kMost = 1 << 22;
    if (query_.starts.size() + query_.goals.size() + query_.fires.size() > kMost)
      throw past_limit("the starts, goals and fires add up", kMost, "cells", position);
  }

  /// For `kPlainFloor` and `kPlainWall` in bulk, and for adding rows.
  Planes& planes() { return planes_; }
  const Planes& planes() const { return planes_; }

  Level finish() && { return {std::move(planes_).into_grid(), std::move(query_)}; }

 private:
  Planes planes_;
  Query query_;
};

}  // namespace waygrid::detail
