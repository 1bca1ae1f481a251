#include "waygrid/grid.hpp"

#include "core/text/messages.hpp"
#include "core/world/planes.hpp"

namespace waygrid {

using namespace detail;

namespace {

std::unique_ptr<Planes> filled_planes(std::int64_t rows, std::int64_t cols, Terrain fill) {
  require_size_within_limits(rows, cols);
  return std::make_unique<Planes>(static_cast<std::int32_t>(rows), static_cast<std::int32_t>(cols),
                                  fill);
}

}  // namespace

Grid::Grid(std::int64_t rows, std::int64_t cols, Terrain fill)
    : Grid(filled_planes(rows, cols, fill)) {}

Grid::Grid(std::unique_ptr<Planes> planes)
    : rows_(planes->tiling().rows()), cols_(planes->tiling().cols()), planes_(std::move(planes)) {}

Grid::Grid(const Grid& other) : Grid(std::make_unique<Planes>(*other.planes_)) {}
Grid::Grid(Grid&& other) noexcept = default;
Grid& Grid::operator=(const Grid& other) { return *this = Grid(other); }
Grid& Grid::operator=(Grid&& other) noexcept = default;
Grid::~Grid() = default;

Terrain Grid::at(Cell cell) const {
  require_inside(*this, "cell", cell);
  return planes_->at(cell);
}

void Grid::set(Cell cell, Terrain terrain) {
  require_inside(*this, "cell", cell);
  planes_->set(cell, terrain);
}

std::int64_t Grid::cost(Cell cell) const {
  require_inside(*this, "cell", cell);
  return planes_->cost_at(cell);
}

void Grid::set_cost(Cell cell, std::int64_t cost) {
  require_inside(*this, "cell", cell);
  if (cost < 1 || cost > kMaxCost) {
    throw Error(
        fill_in("the cost at {} is {}; it must be from 1 to {}", to_string(cell), cost, kMaxCost));
  }
  planes_->set_cost(cell, cost);
}

PuzzleCell Grid::puzzle(Cell cell) const {
  require_inside(*this, "cell", cell);
  return planes_->puzzle_at(cell);
}

void Grid::set_puzzle(Cell cell, PuzzleCell puzzle) {
  require_inside(*this, "cell", cell);
  const bool suits = has_letter(puzzle.kind) ? puzzle.letter >= 'a' && puzzle.letter <= 'z'
                                             : puzzle.letter == '\0';
  if (puzzle.kind > PuzzleKind::Portal || !suits) {
    throw Error("the puzzle cell at " + to_string(cell) +
                " makes no sense; a key, a door or a portal has a letter from a to z, and an arrow "
                "has none");
  }
  planes_->set_puzzle(cell, puzzle);
}

bool Grid::operator==(const Grid& other) const { return *planes_ == *other.planes_; }

}  // namespace waygrid
