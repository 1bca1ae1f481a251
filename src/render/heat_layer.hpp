#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "render/scene.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail::drawing {

struct Canvas;

/// What a field's numbers are, as a caption.
std::string meaning_of(FieldKind kind, const Level& level);

/// An arrow that points as a digit lies on a keypad, within a square of side `size`.
void draw_flow_arrow(const Pen& pen, int digit, Point centre, double size);

/// A field's numbers as colours on the map. Amounts run from pale for the least to deep for the
/// most. Directions, owners and regions are categories, whose colours have no order.
class HeatLayer {
 public:
  static constexpr std::size_t kSteps = 48;

  struct Range {
    std::string least;
    std::string most;
  };

  /// For a timeline of the same scale. A block takes the mean of its cells' finite amounts, or
  /// the category that prevails in it.
  HeatLayer(const Field& field, FieldKind kind, std::int32_t scale);

  /// Of the finite amounts, if there are any.
  std::optional<Range> range() const;
  /// The keypad digits that a flow field holds.
  const std::set<int>& directions() const { return directions_; }
  static Ink ink_of_step(std::size_t step);
  static Ink ink_of_category(std::int64_t category);

  void draw_colours(Canvas& canvas) const;
  /// Borders and, where there is room, numbers, arrows and the colours within walls.
  void draw_details(Canvas& canvas) const;

 private:
  static constexpr std::size_t kInfinite = kSteps;
  static constexpr std::size_t kNoNumber = kSteps + 1;

  bool has_categories() const;
  Ink ink_of(std::size_t step) const;
  void draw_borders(const Canvas& canvas) const;
  void draw_value(const Canvas& canvas, Cell cell) const;
  double value_at(std::int32_t row, std::int32_t col) const;
  std::size_t step_of(double value) const;

  FieldKind kind_;
  std::int32_t cols_;
  std::set<int> directions_;
  std::vector<double> values_;
  double least_;
  double most_;
};

}  // namespace waygrid::detail::drawing
