// A frame as lines of text. Every mark has its own ASCII symbol, so colour only adds to it.
#pragma once

#include "render/timeline.hpp"

namespace waygrid::detail {

/// The room that a picture has, in characters, and whether it may use a terminal's colours.
struct TextStyle {
  std::int32_t rows = 60;
  std::int32_t cols = 100;
  bool colour = false;
};

/// Whether there is room for a character for each cell, or with puzzle cells for two.
bool fits_as_text(const Grid& grid, const TextStyle& style);

/// The scale at which the map has room: 1 if it fits.
std::int32_t text_scale(const Grid& grid, const TextStyle& style);

/// The map with the route so far, and a legend. Cells are two characters wide where there is room.
std::string text_frame(const Timeline& timeline, std::int64_t frame, const TextStyle& style);

/// The same for frames in ascending order, going through the moves only once.
std::vector<std::string> text_frames(const Timeline& timeline,
                                     const std::vector<std::int64_t>& frames,
                                     const TextStyle& style);

/// The last frame. A map that does not fit is scaled down.
std::string text_picture(const Level& level, const std::optional<Attempt>& attempt,
                         const TextStyle& style = {});

/// The level with a mark on each cell where a slider is stuck.
std::string stuck_picture(const Level& level, const std::vector<Cell>& stuck,
                          const TextStyle& style);

}  // namespace waygrid::detail
