// The tiles of a layer, in each of Tiled's encodings.
#pragma once

#include <cstdint>
#include <functional>

#include "formats/tiled/document.hpp"

namespace waygrid::detail::tiled {

/// A tile's number across all of a map's tilesets; 0 is no tile.
using Gid = std::uint32_t;

/// The top four bits of a stored tile say how it is flipped or turned.
constexpr Gid kLargestGid = 0x0FFF'FFFF;

/// Calls `visit` for each of the layer's `count` tiles, row by row, without the flip bits. Throws
/// `Error` as soon as it meets one too many, and never holds them all.
void read_tiles(const Document& map, Element layer, std::int64_t count,
                const std::function<void(Gid)>& visit);

}  // namespace waygrid::detail::tiled
