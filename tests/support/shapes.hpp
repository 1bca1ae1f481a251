// Maps that drive a search into each of its strategies.
#pragma once

#include "support/random_level.hpp"

namespace waygrid::detail::test {

/// One corridor that winds down and up the columns, or else along the rows.
Grid snake_grid(int rows, int cols, bool along_rows);

/// The same down and up the columns, `width` cells wide, and swaying by `sway` cells as it goes.
Grid zigzag_grid(int rows, int cols, int width, int sway);

/// One corridor that winds along the diagonals, turning at every cell.
Grid stairs_grid(int rows, int cols);

/// Corridors one cell wide, with just one way between any two cells.
Grid maze_grid(Dice& dice, int rows, int cols);

/// Each cell becomes a square of that many cells a side.
Grid magnified(const Grid& small, int scale);

Grid scatter_grid(Dice& dice, int rows, int cols, int percent_walls);

/// A snake or a maze, with a few holes, halls and blocks of bedrock in it.
Grid winding_grid(Dice& dice, int rows, int cols);

}  // namespace waygrid::detail::test
