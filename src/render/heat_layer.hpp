#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "render/ink.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail::drawing {

struct Canvas;

/// What a field's numbers are, as a caption.
std::string_view meaning_of(FieldKind kind);

/// A field's numbers as colours on the map: pale for the least, deep for the most.
class HeatLayer {
 public:
  static constexpr std::size_t kSteps = 48;

  struct Range {
    std::int64_t least;
    std::int64_t most;
  };

  /// For a timeline of the same scale. A block takes the mean of its cells' finite numbers.
  HeatLayer(const Field& field, std::int32_t scale);

  /// Of the finite numbers, if there are any.
  std::optional<Range> range() const;
  static Ink ink_of_step(std::size_t step);

  void draw_colours(Canvas& canvas) const;
  /// For a detailed canvas: the colours within walls, and the numbers where they can be read.
  void draw_details(Canvas& canvas) const;

 private:
  static constexpr std::size_t kInfinite = kSteps;
  static constexpr std::size_t kNoNumber = kSteps + 1;

  double value_at(std::int32_t row, std::int32_t col) const;
  std::size_t step_of(double value) const;

  std::int32_t cols_;
  std::vector<double> values_;
  double least_;
  double most_;
};

}  // namespace waygrid::detail::drawing
