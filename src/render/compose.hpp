// From a timeline to a scene: the one place that decides what pictures look like.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "render/heat_layer.hpp"
#include "render/icons.hpp"
#include "render/scene.hpp"
#include "render/timeline.hpp"

namespace waygrid::detail::drawing {

/// How large a format likes its map.
struct Sizing {
  std::int32_t most_blocks;  ///< A longer side than this is scaled down.
  int side;                  ///< The longer side's pixels, roughly,
  int largest_block;         ///< unless that would make a block larger than this.

  std::int32_t scale_for(const Grid& grid) const {
    return scale_to_fit(grid, most_blocks, most_blocks);
  }
  int block_for(const Timeline& timeline) const;
};

inline constexpr Sizing kPngSizing{2048, 1400, 56};

struct Composition {
  std::vector<std::int64_t> frames;  ///< One for each shot, ascending.
  int block;                         ///< Pixels on a block's side.
  const HeatLayer* heat = nullptr;   ///< Shown in place of the fire.
};

/// The pixels between the map and the edge of the scene, on each side.
int margin_for(int block);

struct MapScene {
  Scene scene;
  std::set<Icon> legend;   ///< What appears in it.
  std::int64_t most_cost;  ///< Of the floor that is shaded by its cost.
};

/// The map alone, in its margin, in the middle of a scene at least `least_width` wide.
MapScene compose_map(const Timeline& timeline, const Composition& composition, int least_width = 0);

/// The map above a caption and a legend. The caption is the timeline's unless one is given.
Scene compose_picture(const Timeline& timeline, const Composition& composition,
                      const std::string& caption = {});

}  // namespace waygrid::detail::drawing
