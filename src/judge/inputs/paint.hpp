// Turns a board into a case of any problem: its floor and walls take the problem's symbols, and the
// other symbols, layers and numbers are added at random.
#pragma once

#include <cstdint>
#include <optional>

#include "judge/inputs/case_generator.hpp"

namespace waygrid::detail {

/// How much is added to a board.
enum class Crowd : std::uint8_t {
  Bare,    ///< Only what the problem demands, with the least numbers.
  Sparse,  ///< One of each symbol, with large numbers: the board's own shape decides.
  Any,
  Full,  ///< As many of each symbol as may be, with large numbers.
};

/// The board is cropped or padded to a size that the problem allows. Empty if it cannot be made to
/// `conform`.
std::optional<Instance> paint(CaseGenerator& generator, const Board& board, Crowd crowd);

/// Mostly at the ends of the interval, or within `scale` of its least.
std::int64_t number_at_random(Interval interval, std::int64_t scale, Random& random);

}  // namespace waygrid::detail
