// A grid that is shared by Python's threads, and by the results that were found on it.
//
// Everything here happens under the GIL but the work itself, which holds on to the grid as it was
// when the work began. A change that comes meanwhile is made to a copy, so nothing waits.
//
// A result keeps the grid as it was too, with no copy for each result or each edit. While some
// result lives, an edit notes what its cell held. Only a picture then copies the grid, and takes
// the edits back.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "gil.hpp"
#include "waygrid/error.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail::python {

/// A run of edits. One that is full is left with a copy of the grid, so an old result holds a
/// bounded amount of memory, and each edit pays for a few bytes of that copy.
struct Era {
  struct Undo {
    Cell cell;
    Terrain terrain;
    PuzzleCell puzzle;
    std::int32_t cost;
  };

  std::shared_ptr<Grid> grid;  ///< After the edits.
  std::vector<Undo> undo{};
};

struct Snapshot {
  std::shared_ptr<const Era> era;
  std::size_t edits_before;
  std::optional<Route::Kept> kept{};  ///< By a route that was found on it.

  std::shared_ptr<Grid> grid() const {
    if (edits_before == era->undo.size()) return era->grid;
    auto then = std::make_shared<Grid>(*era->grid);
    for (std::size_t edit = era->undo.size(); edit-- > edits_before;) {
      const auto& [cell, terrain, puzzle, cost] = era->undo[edit];
      then->set(cell, terrain);
      then->set_cost(cell, cost);
      if (puzzle.kind != PuzzleCell::Kind::None) then->set_puzzle(cell, puzzle);
    }
    return then;
  }
};

class SharedGrid {
 public:
  explicit SharedGrid(Grid grid) : SharedGrid(std::make_shared<Grid>(std::move(grid))) {}
  explicit SharedGrid(std::shared_ptr<Grid> grid)
      : era_(std::make_shared<Era>(Era{std::move(grid)})) {}
  SharedGrid(SharedGrid&&) noexcept = default;

  const Grid& now() const { return *era_->grid; }
  Snapshot snapshot() const { return {era_, era_->undo.size()}; }

  /// The caller may change this one cell or, with none, any.
  Grid& to_change(std::optional<Cell> cell = std::nullopt) {
    if (era_->grid.use_count() > 1) era_->grid = std::make_shared<Grid>(now());
    Grid& grid = *era_->grid;
    if (era_.use_count() == 1) {
      era_->undo.clear();
    } else if (cell &&
               std::ssize(era_->undo) <= 64 + std::int64_t{grid.rows()} * grid.cols() / 64) {
      const auto cost = static_cast<std::int32_t>(grid.cost(*cell));
      era_->undo.push_back({*cell, grid.at(*cell), grid.puzzle(*cell), cost});
    } else {
      const auto copy = std::make_shared<Grid>(grid);
      std::exchange(era_, std::make_shared<Era>(Era{era_->grid}))->grid = copy;
    }
    return grid;
  }

  /// Calls `work(grid)` without the GIL.
  template <class Work>
  auto study(const Work& work) const {
    const std::shared_ptr<const Grid> held = era_->grid;
    return without_gil([&] { return work(*held); });
  }

  /// Calls `work(solver, grid)` without the GIL, with a solver that nobody else is using.
  template <class Work>
  auto search(const Work& work) {
    if (idle_.empty()) idle_.emplace_back();
    Solver solver = std::move(idle_.back());
    idle_.pop_back();
    try {
      auto result = study([&](const Grid& grid) { return work(solver, grid); });
      idle_.push_back(std::move(solver));
      return result;
    } catch (const Error&) {  // A frame that misses its deadline is not to lose the buffers too.
      idle_.push_back(std::move(solver));
      throw;
    }
  }

 private:
  std::shared_ptr<Era> era_;
  std::vector<Solver> idle_;  // Their buffers make the next search cheap, and go with the grid.
};

}  // namespace waygrid::detail::python
