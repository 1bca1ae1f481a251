#pragma once

#include "render/canvas.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail::drawing {

/// What a field's numbers are, as a caption.
std::string meaning_of(FieldKind kind, const Level& level);

/// An arrow that points as a digit lies on a keypad, within a square of side `size`.
void draw_flow_arrow(const Pen& pen, int digit, Point centre, double size);

/// A field's numbers as colours on the map. Amounts run from pale for the least to deep for the
/// most. Directions, owners and regions are categories, whose colours have no order.
struct HeatLayer {
  static constexpr std::uint32_t kSteps = 48;
  static Ink ink_of_step(std::uint32_t step);
  static Ink ink_of_category(std::int64_t category);

  /// For a timeline of the same scale.
  HeatLayer(const Field& field, FieldKind its_kind, std::int32_t scale);

  void draw_colours(Canvas& canvas) const;
  /// Borders and, where there is room, numbers, arrows and the colours within walls.
  void draw_details(Canvas& canvas) const;

  FieldKind kind;
  bool has_areas = kind == FieldKind::Owner || kind == FieldKind::Region;
  bool has_categories = has_areas || kind == FieldKind::Next;
  Field blocks;
  /// Of the finite numbers. `least` is the greater if there are none.
  double least = std::numeric_limits<double>::infinity();
  double most = -least;
  std::set<int> directions;  ///< The keypad digits that a flow field holds.
};

}  // namespace waygrid::detail::drawing
