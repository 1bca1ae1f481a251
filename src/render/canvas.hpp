// What the parts of a composition share: where the map lies, its frames, and any heat on it.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "render/scene.hpp"
#include "render/timeline.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail::drawing {

/// In pixels. A smaller icon is a smudge, and no number can be read in a smaller cell.
inline constexpr int kSmallestIcon = 9;
inline constexpr int kSmallestNumber = 20;
/// While there are few marks of a kind, they have at least this many pixels, whatever the scale.
inline constexpr int kFindableMark = 20;

struct Canvas;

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

struct Composition {
  std::vector<std::int64_t> frames;  ///< One for each shot, ascending to the timeline's last.
  int block;                         ///< Pixels on a block's side.
  const HeatLayer* heat = nullptr;   ///< Shown in place of the fire and the costs.
};

struct Canvas : Composition {
  const Timeline& timeline;
  Box area;
  Scene scene;
  std::set<Icon> legend{};     ///< What appears in the scene.
  std::int64_t most_cost = 1;  ///< Of the floor that is shaded by its cost.

  /// Whether there is room for patterns and icons within cells.
  bool is_detailed() const { return timeline.scale == 1 && block >= kSmallestIcon; }

  Box box_of(Cell at) const {
    const int left = area.left + at.col * block;
    const int top = area.top + at.row * block;
    return {left, top, left + block, top + block};
  }

  Point centre_of(Cell at) const {
    return {area.left + (at.col + 0.5) * block, area.top + (at.row + 0.5) * block};
  }

  /// The middle of a cell's block, or a point in the margin for a cell just off the map.
  Point place_of(Cell cell) const {
    const Cell on_map = timeline.nearest_on_map(cell);
    const double reach = 0.5 * block + 0.3 * std::max(block, kFindableMark);
    return centre_of(timeline.block_of(on_map)) +
           Point{reach * (cell.col - on_map.col), reach * (cell.row - on_map.row)};
  }

  /// The shots of the frames from `first` up to but not including `end`.
  Shots shots(std::int64_t first, std::int64_t end = Timeline::kNever) const {
    const auto shot_of = [this](std::int64_t frame) {
      return static_cast<std::size_t>(std::lower_bound(frames.begin(), frames.end(), frame) -
                                      frames.begin());
    };
    return {shot_of(first), shot_of(end)};
  }

  Pen pen(Shots during = {}) { return {scene, during}; }

  void icon(Icon icon, Shots during, Point centre, double size, const Pose& pose = {}) {
    if (during.first < during.end && icon < Icon::Winner) legend.insert(icon);
    pen(during).icon(look_of(icon), centre, size, pose);
  }
};

/// Blocks of plain colour, none over another. Those that are alike share a figure, and neighbours
/// in a row a box.
class Layer {
 public:
  explicit Layer(Canvas& canvas) : canvas_(canvas) {}

  /// `icon` is for the legend, which leaves out floor.
  void fill(Cell block, Icon icon, Ink ink, Shots shots = {}) {
    if (shots.first >= shots.end) return;
    std::vector<Figure>& figures = canvas_.scene.figures;
    if (last_ == places_.end() || last_->first != std::pair(ink, shots)) {
      last_ = places_.try_emplace({ink, shots}, figures.size()).first;
    }
    const Box box = canvas_.box_of(block);
    if (last_->second == figures.size()) {
      if (icon != Icon::Floor) canvas_.legend.insert(icon);
      return canvas_.pen(shots).boxes(ink, {box});
    }
    std::vector<Box>& boxes = figures[last_->second].boxes;
    if (boxes.back().top != box.top || boxes.back().right != box.left) boxes.push_back(box);
    boxes.back().right = box.right;
  }

 private:
  Canvas& canvas_;
  std::map<std::pair<Ink, Shots>, std::size_t> places_;  // Among the scene's figures.
  decltype(places_)::iterator last_ = places_.end();
};

/// The terrain, and on it the costs and the fire or, in their place, the heat.
void draw_ground(Canvas& canvas);

/// The floor's shade for a cost, from step 0, which is plain floor, to the most costly.
inline constexpr std::uint32_t kCostSteps = 12;
inline Ink cost_ink(std::uint32_t step) {
  return blend(inks::kFloor, inks::kCostly, step, kCostSteps - 1);
}

/// The route, what it changes, and the puzzle cells, starts, goals, fires and runner.
void draw_action(Canvas& canvas);

}  // namespace waygrid::detail::drawing
