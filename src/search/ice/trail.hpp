// How each stop on the ice was first reached, from which the route is read back.
#pragma once

#include <array>

#include "search/arrows.hpp"
#include "search/finish.hpp"
#include "search/tile_store.hpp"
#include "waygrid/route.hpp"

namespace waygrid {

class IceTrail {
 public:
  struct Notes {
    Arrows arrows;
    Tile stepped;  ///< Reached by a step, and not by a slide.
    /// The cells that a slide began on: along the columns, and along the rows.
    std::array<Tile, 2> kicks;
  };

  Notes* begin(TileStore& store) { return notes_ = store.lend<Notes>(); }
  Route read_back(const Tiling& tiling, const Finish& finish) const;

 private:
  Notes* notes_ = nullptr;
};

constexpr std::size_t axis_of(Direction way) { return is_vertical(way) ? 0 : 1; }

}  // namespace waygrid
