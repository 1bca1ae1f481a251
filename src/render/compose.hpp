// From a timeline to a scene: the one place that decides what pictures look like.
#pragma once

#include "render/canvas.hpp"

namespace waygrid::detail::drawing {

/// How large a format likes its map.
struct Sizing {
  std::int32_t most_blocks;  ///< A longer side than this is scaled down.
  int side;                  ///< The longer side's pixels, roughly,
  int largest_block;         ///< unless that would make a block larger than this.

  std::int32_t scale_for(const Grid& grid) const {
    return pieces_of(std::max(grid.rows(), grid.cols()), most_blocks);
  }
  int block_for(const Timeline& timeline) const {
    const std::int32_t blocks = std::max(timeline.rows, timeline.cols);
    return std::clamp((side + blocks / 2) / blocks, 1, largest_block);
  }
};

inline constexpr Sizing kPngSizing{2048, 1400, 56};

/// The pixels between the map and the edge of the scene, on each side.
inline int margin_for(int block) { return std::max(16, block * 3 / 4); }

/// The map alone, in its margin, in the middle of a scene at least `least_width` wide.
Canvas compose_map(const Timeline& timeline, const Composition& composition, int least_width = 0);

/// The map above a caption and a legend. The caption is the timeline's unless one is given.
Scene compose_picture(const Timeline& timeline, const Composition& composition,
                      const std::string& caption = {});

}  // namespace waygrid::detail::drawing
