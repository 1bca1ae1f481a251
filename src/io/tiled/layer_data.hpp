// The tiles of a layer, in each of Tiled's encodings.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "io/layers/document.hpp"
#include "io/layers/shape.hpp"

namespace waygrid::detail::tiled {

/// A tile's number across all of a map's tilesets; 0 is no tile.
using Gid = std::uint32_t;

/// A `Gid` whose top four bits say how the tile is flipped or turned.
using StoredTile = std::uint32_t;

constexpr Gid kLargestGid = 0x0FFF'FFFF;
constexpr StoredTile kTransposed = 0x2000'0000;

/// A rectangle of tiles that is stored as one. A layer of a fixed size is a single chunk.
struct Chunk {
  Element element;
  CellBox cells;
};

/// Throws `Error` for a size that is past the limits.
std::vector<Chunk> chunks_of(const Document& map, Element layer, bool is_infinite);

/// Takes neighbours in a row that have the same tile.
using RunVisitor = std::function<void(const CellBox&, StoredTile)>;

/// Visits the cells that have a tile, row by row. Throws `Error` as soon as it meets one tile too
/// many, and never holds them all.
void read_tiles(const Document& map, Element layer, const std::vector<Chunk>& chunks,
                const RunVisitor& visit);

}  // namespace waygrid::detail::tiled
