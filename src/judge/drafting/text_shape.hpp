// The ways in which lines of numbers and a grid can make up a sample.
#pragma once

#include "judge/drafting/fit.hpp"

namespace waygrid::detail {

struct TextShape {
  enum class Cells : std::uint8_t { Packed, Spaced, None };
  /// A place among the numbers of a case.
  using Slot = std::size_t;

  Layout::Cases cases = Layout::Cases::One;
  Cells cells = Cells::Packed;
  std::vector<std::size_t> before{};  ///< How many numbers each line before the grid has.
  std::vector<std::size_t> after{};
  Slot rows = 0;
  Slot cols = 0;  ///< The same as `rows` for a square.
  std::optional<Slot> layers{};
  /// The rows and columns of a grid that comes first, with no sizes. No slot is then used.
  std::optional<Cell> fixed_size{};
  std::optional<Slot> list_length{};  ///< So many lines of `item_width` numbers end a case.
  std::size_t item_width = 0;
  bool repeats = false;  ///< Some sample has two cases or more.

  bool has_grid() const { return cells != Cells::None; }
  bool is_length(Slot slot) const {
    return slot == list_length || (!fixed_size && (slot == rows || slot == cols || slot == layers));
  }
};

/// A case, as far as it bears on the layout.
struct CaseOutline {
  std::vector<std::int64_t> numbers{};  ///< All that are outside the grid and the list, in order.
  std::int64_t rows = 0;
  std::int64_t cols = 0;
};

/// The shapes that fit the sample's first case.
std::vector<TextShape> candidate_shapes(const Sample& sample);

/// Its cases, or none if the shape does not fit.
std::vector<CaseOutline> outlines_in(const Sample& sample, const TextShape& shape);

}  // namespace waygrid::detail
