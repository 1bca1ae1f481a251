#include "waygrid/grid.hpp"

#include <utility>

#include "text/messages.hpp"
#include "world/planes.hpp"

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
  if (!contains(cell)) throw Error(outside_message(*this, "cell", cell));
  return planes_->at(cell);
}

void Grid::set(Cell cell, Terrain terrain) {
  if (!contains(cell)) throw Error(outside_message(*this, "cell", cell));
  planes_->set(cell, terrain);
}

bool Grid::operator==(const Grid& other) const { return *planes_ == *other.planes_; }

}  // namespace waygrid
