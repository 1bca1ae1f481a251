// What arrows, keys, doors and portals look like. The shape gives the kind, and the letter says
// which belong together. Each letter has a colour too, but colours repeat.
#pragma once

#include "render/icon_pen.hpp"
#include "waygrid/grid.hpp"

namespace waygrid::detail::drawing {

Ink ink_of(PuzzleCell puzzle);

/// A key that `is_held`, and its door, are hollow. With no letter, the icon suits a legend.
void draw_puzzle_icon(const IconPen& pen, PuzzleCell puzzle, bool is_held);

}  // namespace waygrid::detail::drawing
