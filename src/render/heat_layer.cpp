#include "render/heat_layer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "render/canvas.hpp"

namespace waygrid::detail::drawing {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// The mean of the finite numbers; failing those, infinity; failing that, NaN.
double mean_of_block(const Field& field, Cell corner, std::int32_t side) {
  double sum = 0;
  double count = 0;
  double otherwise = std::numeric_limits<double>::quiet_NaN();
  for (std::int32_t row = corner.row; row < std::min(field.rows, corner.row + side); ++row) {
    for (std::int32_t col = corner.col; col < std::min(field.cols, corner.col + side); ++col) {
      const double value = field[{row, col}];
      if (std::isinf(value)) otherwise = value;
      if (!std::isfinite(value)) continue;
      sum += value;
      ++count;
    }
  }
  return count == 0 ? otherwise : sum / count;
}

/// A number to be printed. A tick may be too large for a double to turn back into an integer.
std::int64_t whole_number(double value) { return std::llround(std::clamp(value, -9e18, 9e18)); }

}  // namespace

std::string_view meaning_of(FieldKind kind) {
  constexpr std::array<std::string_view, 4> kMeanings{"moves from the start", "moves left to win",
                                                      "the tick at which the fire comes",
                                                      "ticks to spare before the fire"};
  return kMeanings[static_cast<std::size_t>(kind)];
}

HeatLayer::HeatLayer(const Field& field, std::int32_t scale)
    : cols_((field.cols + scale - 1) / scale), least_(kInfinity), most_(-kInfinity) {
  for (const double value : field.values) {
    if (!std::isfinite(value)) continue;
    least_ = std::min(least_, value);
    most_ = std::max(most_, value);
  }
  for (std::int32_t row = 0; row < field.rows; row += scale) {
    for (std::int32_t col = 0; col < field.cols; col += scale) {
      values_.push_back(mean_of_block(field, {row, col}, scale));
    }
  }
}

std::optional<HeatLayer::Range> HeatLayer::range() const {
  if (least_ > most_) return std::nullopt;
  return Range{whole_number(least_), whole_number(most_)};
}

Ink HeatLayer::ink_of_step(std::size_t step) {
  if (step == kInfinite) return inks::kNever;
  // Each is darker than the one before, so the order survives without hue.
  constexpr std::array<Rgb, 5> kRamp{0xFDF2A8, 0xFBBC5C, 0xEC7A68, 0xB94A96, 0x6C30A8};
  constexpr std::size_t kWhole = kSteps - 1;
  const std::size_t along = step * (kRamp.size() - 1);
  const std::size_t stop = std::min(along / kWhole, kRamp.size() - 2);
  const Rgb colour = blend(kRamp[stop], kRamp[stop + 1],
                           static_cast<std::uint32_t>(along - stop * kWhole), kWhole);
  return {colour, colour};
}

double HeatLayer::value_at(std::int32_t row, std::int32_t col) const {
  return values_[static_cast<std::size_t>(std::int64_t{row} * cols_ + col)];
}

std::size_t HeatLayer::step_of(double value) const {
  if (std::isnan(value)) return kNoNumber;
  if (std::isinf(value)) return kInfinite;
  if (most_ == least_) return 0;
  const double share = std::clamp((value - least_) / (most_ - least_), 0.0, 1.0);
  return static_cast<std::size_t>(std::lround(share * (kSteps - 1)));
}

void HeatLayer::draw_colours(Canvas& canvas) const {
  auto layers = canvas.layers(kNoNumber, [this](std::int32_t row, std::int32_t col) {
    return step_of(value_at(row, col));
  });
  if (!layers[kInfinite].empty()) canvas.legend.insert(Icon::Never);
  for (std::size_t step = 0; step < layers.size(); ++step) {
    canvas.pen.boxes(ink_of_step(step), std::move(layers[step]));
  }
}

void HeatLayer::draw_details(Canvas& canvas) const {
  for (std::int32_t row = 0; row < canvas.timeline.rows(); ++row) {
    for (std::int32_t col = 0; col < canvas.timeline.cols(); ++col) {
      const double value = value_at(row, col);
      const std::size_t step = step_of(value);
      if (step == kNoNumber) continue;
      const Point centre = canvas.centre_of(row, col);
      const bool is_wall = canvas.timeline.block(row, col).terrain == Terrain::Wall;
      if (canvas.block >= kSmallestNumber && step != kInfinite) {
        const Ink on_floor = 5 * step < 3 * kSteps ? inks::kBlack : inks::kWhite;
        const double size = (is_wall ? 0.8 : 1.0) * canvas.block;
        draw_number(canvas.pen, is_wall ? inks::kWhite : on_floor, centre, size,
                    whole_number(value));
      } else if (is_wall) {
        canvas.pen.disc(ink_of_step(step), centre, 0.4 * canvas.block);
      }
    }
  }
}

}  // namespace waygrid::detail::drawing
