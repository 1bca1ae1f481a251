// The terrain as a slider meets it. A slide goes on over *ice*, and ends on a *brake*. It leaves a
// cell if the next is *enterable*: ice, a brake, or a pit, where it is lost.
#pragma once

#include "search/goals.hpp"

namespace waygrid {

/// Nothing but ice and walls.
struct PlainRink {
  const Tile* open;

  Tile ice(TileId tile) const { return open[tile]; }
  static Tile brakes(TileId /*tile*/) { return 0; }
  Tile enterable(TileId tile) const { return open[tile]; }
};

/// With pits, rough floor, and goals that catch.
struct RoughRink {
  const Tile* open;
  const Tile* special;
  const Goals* catching;

  Tile ice(TileId tile) const { return open[tile] & ~brakes(tile); }
  Tile brakes(TileId tile) const {
    return (open[tile] & special[tile]) | (catching != nullptr ? catching->in(tile) : 0);
  }
  Tile enterable(TileId tile) const { return open[tile] | special[tile]; }
};

}  // namespace waygrid
