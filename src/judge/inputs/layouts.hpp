// Boards of any size, each built to strain something. Most start at the top left and end far away,
// where a problem that ends on the border has the one gap in it. They suit every problem once
// they are painted in its symbols.
#pragma once

#include "generate/shapes.hpp"
#include "judge/inputs/case_generator.hpp"

namespace waygrid::detail {

/// Rows for columns.
Board transposed(const Board& board);

/// With no border, from corner to corner.
Board open_board(std::int32_t rows, std::int32_t cols, char fill = Board::kFloor);

/// A snake that turns at nearly every cell, since on ice a straight run is only one move.
Board zigzag_board(std::int32_t rows, std::int32_t cols);

/// A snake that parts round a pillar at every fourth cell, so that best routes double again and
/// again, however moves and turns are priced.
Board beads_board(std::int32_t rows, std::int32_t cols);

/// A thick wall slopes across the map between the ends, so that an index which runs off one side
/// and onto the other finds a way round.
Board split_board(std::int32_t rows, std::int32_t cols);

/// All is fire but a walled row that leads to the right border. A `spark` in its wall cuts the
/// runner off, so that one fire among them all decides.
Board inferno_board(std::int32_t corridor, bool spark, std::int32_t rows, std::int32_t cols);

/// What the fire does in a snake: follows a step behind, or comes from the other end and reaches
/// the exit a tick after the runner, or with the runner.
enum class Pursuit { None, Chase, RaceWon, RaceLost };

/// The longest walk that fits.
Board snake_board(const Problem& problem, Pursuit pursuit, std::int32_t rows, std::int32_t cols);

Board shaped_board(CaseGenerator& generator, Shape shape, std::int32_t walls, std::int32_t rows,
                   std::int32_t cols);

/// Of some regular patterns of single walls, the one with the largest answer on a small sample.
Board lattice_board(CaseGenerator& generator, std::int32_t rows, std::int32_t cols);

/// Walls the goal in so that, of a budget of `breaks`, `spare` are left over.
Board with_goal_sealed(Board board, std::int32_t breaks, std::int32_t spare);

}  // namespace waygrid::detail
