#include "search/walk/trail.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <string>
#include <utility>

#include "search/bits.hpp"

namespace waygrid {
namespace {

constexpr std::size_t kNoNode = std::numeric_limits<std::size_t>::max();

Direction way_off_the_map(const Tiling& tiling, Cell cell) {
  if (cell.row == 0) return Direction::Up;
  if (cell.row == tiling.rows() - 1) return Direction::Down;
  return cell.col == 0 ? Direction::Left : Direction::Right;
}

}  // namespace

void WalkTrail::begin(const Tiling& tiling, std::int64_t breaks, bool is_limited) {
  is_limited_ = is_limited;
  tile_count_ = tiling.tile_count();
  dense_layers_ = breaks <= RowLedger::kMostBreaks ? breaks + 1 : 1;
  dense_.renew_if_under(tile_count_ * static_cast<std::size_t>(dense_layers_));
  if (is_limited && breaks >= dense_layers_) newest_.renew_if_under(tile_count_);
  nodes_.clear();
}

Arrows& WalkTrail::sparse_arrows(TileId tile, Layer layer) {
  std::size_t& newest = newest_[tile];
  // An index left by an earlier search cannot lead to a node of this tile, since it has none yet.
  if (newest >= nodes_.size() || nodes_[newest].tile != tile) newest = kNoNode;
  for (std::size_t node = newest; node != kNoNode; node = nodes_[node].older) {
    if (nodes_[node].layer == layer) return nodes_[node].arrows;
  }
  nodes_.push_back({{}, tile, static_cast<std::uint32_t>(layer), newest});
  newest = nodes_.size() - 1;
  return nodes_.back().arrows;
}

Route WalkTrail::read_back(const Planes& planes, const Finish& finish, bool step_off) {
  const Tiling& tiling = planes.tiling();
  auto left = static_cast<std::size_t>(finish.moves);
  std::string letters(left + (step_off ? 1 : 0), letter_of(way_off_the_map(tiling, finish.cell)));
  std::vector<Cell> broken(static_cast<std::size_t>(finish.breaks));
  Layer layer = finish.breaks;
  Cell cell = finish.cell;
  while (left > 0) {
    const TileId tile = tiling.tile_of(cell);
    const Tile bit = bit_of(cell);
    const Arrows arrows = Pen(*this, layer).arrows(tile);
    const Direction way = arrows.at(bit);
    const Tile open = layer > 0 ? planes.open()[tile] : kWholeTile;
    if ((open & bit) == 0) broken[static_cast<std::size_t>(--layer)] = cell;

    // Long routes are mostly straight, so a whole line of the tile is taken at once.
    const Tile line = line_through(bit, way);
    if ((line & ~(arrows.pointing(way) & open)) == 0 && left >= kTileSide) {
      const int place = (is_vertical(way) ? cell.row : cell.col) % kTileSide;
      const Cell step = neighbour({}, way);
      const int steps = step.row + step.col > 0 ? place + 1 : kTileSide - place;
      std::memset(&letters[left - kTileSide], letter_of(way), kTileSide);
      left -= static_cast<std::size_t>(steps);
      cell = {cell.row - step.row * steps, cell.col - step.col * steps};
    } else {
      letters[--left] = letter_of(way);
      cell = neighbour(cell, opposite(way));
    }
  }
  return {cell, finish.cell, std::move(letters), std::move(broken)};
}

}  // namespace waygrid
