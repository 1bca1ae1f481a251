#include "core/world/planes.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

#include "core/text/messages.hpp"
#include "core/world/compiler.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {

void require_size_within_limits(std::int64_t rows, std::int64_t cols, const Position& position) {
  // WebAssembly has 2 GB of memory, and counts bytes in 32 bits.
#ifdef __wasm32__
  constexpr std::int64_t kMostCells = std::int64_t{1} << 25;
#else
  constexpr std::int64_t kMostCells = Grid::kMaxCells;
#endif
  if (rows < 1 || cols < 1) {
    throw Error(fill_in("a map of {} x {} has no cells; each side must be at least 1", rows, cols),
                position);
  }
  if (rows > Grid::kMaxSide || cols > Grid::kMaxSide || rows * cols > kMostCells) {
    throw Error(fill_in("a map of {} x {} is past the limit of {} cells a side and {} in all", rows,
                        cols, Grid::kMaxSide, kMostCells),
                position, Error::Kind::PastLimit);
  }
}

Planes::Planes(std::int32_t rows, std::int32_t cols, Terrain fill) : tiling_(0, cols) {
  resize(rows);
  const auto fill_plane = [this](ZeroedArray<Tile>& plane) {
    for (std::int32_t row = 0; row < tiling_.rows(); row += kTileSide) {
      const int height = std::min(kTileSide, tiling_.rows() - row);
      std::fill_n(bytes_of(plane, row), tiling_.cols(),
                  static_cast<std::uint8_t>((1 << height) - 1));
    }
  };
  if (is_standable(fill)) fill_plane(open_);
  if (fill == Terrain::Wall) fill_plane(wall_);
  if (is_rough_or_pit(fill)) {
    fill_plane(special_);
    special_count_ = std::int64_t{tiling_.rows()} * tiling_.cols();
  }
}

Grid Planes::into_grid() && { return Grid(std::make_unique<Planes>(std::move(*this))); }

void Planes::resize(std::int32_t rows) {
  tiling_ = Tiling(rows, tiling_.cols());
  if (has_costs()) surcharges_.grow(surcharge_count());
  const std::size_t tiles = tiling_.tile_count();
  if (tiles <= open_.size()) return;
  for (ZeroedArray<Tile>* plane : {&open_, &wall_}) {
    plane->grow(tiles);
    plane->prepare_to_fill();
  }
  if (has_puzzle_cells()) puzzle_cells_.grow(tiles);
  if (has_rough_or_pits()) {
    special_.grow(tiles);
  } else {
    special_.renew_if_under(tiles);  // Copying it would touch it.
  }
}

void Planes::set(Cell cell, Terrain terrain) {
  if (terrain != at(cell)) edits_.record(cell, tiling_.tile_count());
  set_terrain(cell, terrain);
  if (has_puzzle_cells() && is_puzzle_cell(cell)) set_puzzle(cell, {});
}

WAYGRID_INLINE inline void Planes::set_terrain(Cell cell, Terrain terrain) noexcept {
  const TileId tile = tiling_.tile_of(cell);
  const Tile bit = bit_of(cell);
  const auto put = [bit](Tile& cells, bool member) { cells = member ? cells | bit : cells & ~bit; };
  if (const bool special = is_rough_or_pit(terrain); special != is_rough_or_pit(at(cell))) {
    put(special_[tile], special);
    special_count_ += special ? 1 : -1;
  }
  put(open_[tile], is_standable(terrain));
  put(wall_[tile], terrain == Terrain::Wall);
}

void Planes::set_puzzle(Cell cell, PuzzleCell puzzle) {
  if (puzzle == puzzle_at(cell)) return;
  edits_.record(cell, tiling_.tile_count());
  puzzle_cells_.grow(open_.size());
  puzzle_.set(cell, puzzle, tiling_.rows(), tiling_.cols());
  Tile& cells = puzzle_cells_[tiling_.tile_of(cell)];
  cells = puzzle.kind != PuzzleKind::None ? cells | bit_of(cell) : cells & ~bit_of(cell);
  if (puzzle.kind != PuzzleKind::None) set_terrain(cell, Terrain::Floor);
}

void Planes::set_cost(Cell cell, std::int64_t cost) {
  const std::int64_t before = cost_at(cell);
  if (cost == before) return;
  edits_.record(cell, tiling_.tile_count());
  if (!has_costs()) surcharges_.renew_if_under(surcharge_count());
  surcharges_[surcharge_index(cell)] = static_cast<std::uint16_t>(cost - 1);
  const auto tally = [this](std::int64_t each, int change) {
    if (each == 1) return;
    costly_count_ += change;
    const int top_bit = 15 - std::countl_zero(static_cast<std::uint16_t>(each - 1));
    costly_by_top_bit_[static_cast<std::size_t>(top_bit)] += change;
  };
  tally(before, -1);
  tally(cost, 1);
}

std::int64_t Planes::cost_ceiling() const {
  std::size_t bits = has_costs() ? costly_by_top_bit_.size() : 0;
  while (bits != 0 && costly_by_top_bit_[bits - 1] == 0) --bits;
  return std::int64_t{1} << bits;
}

bool Planes::operator==(const Planes& other) const {
  const auto same = [this](const Tile* ours, const Tile* theirs) {
    return std::equal(ours, ours + tiling_.tile_count(), theirs);
  };
  const auto same_puzzle_cells = [&] {
    bool are_same = true;
    for_each_cell(tiling_.rows(), tiling_.cols(),
                  [&](Cell cell) { are_same &= puzzle_at(cell) == other.puzzle_at(cell); });
    return are_same;
  };
  return tiling_.rows() == other.tiling_.rows() && tiling_.cols() == other.tiling_.cols() &&
         same(open(), other.open()) && same(wall(), other.wall()) &&
         same(special(), other.special()) && costly_count_ == other.costly_count_ &&
         (!has_costs() || std::equal(surcharges_.data(), surcharges_.data() + surcharge_count(),
                                     other.surcharges_.data())) &&
         ((!has_puzzle_cells() && !other.has_puzzle_cells()) || same_puzzle_cells());
}

}  // namespace waygrid::detail
