#include <cmath>
#include <numeric>

#include "core/rules/settings_table.hpp"
#include "render/canvas.hpp"

namespace waygrid::detail::drawing {
namespace {

/// The mean of the finite numbers or, failing those, infinity.
double mean_of(std::vector<double>& numbers) {
  const double last = numbers.back();
  std::erase_if(numbers, [](double number) { return std::isinf(number); });
  if (numbers.empty()) return last;
  return std::accumulate(numbers.begin(), numbers.end(), 0.0) / static_cast<double>(numbers.size());
}

/// Boyer and Moore's vote: the majority if there is one, and otherwise any of the numbers.
double majority_of(const std::vector<double>& numbers) {
  double leader = 0;
  std::int64_t lead = 0;
  for (const double number : numbers) {
    if (lead == 0) leader = number;
    lead += number == leader ? 1 : -1;
  }
  return leader;
}

/// How far along the ramp a finite amount lies.
std::uint32_t step_of(const HeatLayer& heat, double value) {
  if (heat.has_categories || heat.most == heat.least) return 0;
  const double share = std::clamp((value - heat.least) / (heat.most - heat.least), 0.0, 1.0);
  return static_cast<std::uint32_t>(std::lround(share * (HeatLayer::kSteps - 1)));
}

Ink ink_of_value(const HeatLayer& heat, double value) {
  if (std::isinf(value)) return inks::kNever;
  return heat.has_categories ? HeatLayer::ink_of_category(static_cast<std::int64_t>(value))
                             : HeatLayer::ink_of_step(step_of(heat, value));
}

/// Colours repeat, so a line divides neighbours of different categories.
void draw_borders(Canvas& canvas, const Field& blocks) {
  std::vector<Box> borders;
  const int reach = canvas.is_detailed() ? 1 : 0;
  for_each_cell(blocks.rows, blocks.cols, [&](Cell at) {
    const auto [left, top, right, bottom] = canvas.box_of(at);
    if (at.col > 0 && std::islessgreater(blocks[at], blocks[{at.row, at.col - 1}])) {
      borders.push_back({left - reach, top, left + 1, bottom});
    }
    if (at.row > 0 && std::islessgreater(blocks[at], blocks[{at.row - 1, at.col}])) {
      borders.push_back({left, top - reach, right, top + 1});
    }
  });
  canvas.pen().boxes(inks::kBlack, std::move(borders));
}

}  // namespace

std::string meaning_of(FieldKind kind, const Level& level) {
  constexpr std::array<std::string_view, 8> kMeanings{" from the start",
                                                      " left to win",
                                                      "the tick at which the fire comes",
                                                      "ticks to spare before the fire",
                                                      "a best move from each cell",
                                                      "the number of the nearest start",
                                                      "regions whose cells all reach each other",
                                                      "the longest wait that still wins from here"};
  std::string meaning(kMeanings[static_cast<std::size_t>(kind)]);
  if (kind != FieldKind::Start && kind != FieldKind::Goal) return meaning;
  return (each_move_costs_one(resolve(level.grid, level.query)) ? "moves" : "cost") + meaning;
}

void draw_flow_arrow(const Pen& pen, int digit, Point centre, double size) {
  pen.icon(look_of(Icon::Flow), centre, size,
           {.facing = {1 - (digit - 1) / 3, (digit - 1) % 3 - 1}});
}

HeatLayer::HeatLayer(const Field& field, FieldKind its_kind, std::int32_t scale)
    : kind(its_kind), blocks{pieces_of(field.rows, scale), pieces_of(field.cols, scale), {}} {
  std::vector<double> numbers;
  for_each_cell(blocks.rows, blocks.cols, [&](Cell at) {
    numbers.clear();
    for_each_cell_in(at, scale, field.rows, field.cols, [&](Cell cell) {
      const double number = field[cell];
      if (!std::isnan(number)) numbers.push_back(number);
      if (!std::isfinite(number)) return;
      least = std::min(least, number);
      most = std::max(most, number);
    });
    if (numbers.empty()) return blocks.values.push_back(std::numeric_limits<double>::quiet_NaN());
    blocks.values.push_back(has_categories ? majority_of(numbers) : mean_of(numbers));
    if (kind == FieldKind::Next) directions.insert(static_cast<int>(blocks.values.back()));
  });
}

Ink HeatLayer::ink_of_category(std::int64_t category) {
  const Rgb colour =
      inks::kCategories[static_cast<std::size_t>(category) % inks::kCategories.size()];
  return {colour, colour};
}

Ink HeatLayer::ink_of_step(std::uint32_t step) {
  constexpr std::uint32_t kWhole = kSteps - 1;
  constexpr std::uint32_t kSpans = inks::kRamp.size() - 1;
  const std::uint32_t span = std::min(step * kSpans / kWhole, kSpans - 1);
  const Rgb colour =
      blend(inks::kRamp[span], inks::kRamp[span + 1], step * kSpans - span * kWhole, kWhole);
  return {colour, colour};
}

void HeatLayer::draw_colours(Canvas& canvas) const {
  const Icon endless = kind == FieldKind::Latest ? Icon::AnyWait : Icon::Never;
  Layer layer(canvas);
  for_each_cell(blocks.rows, blocks.cols, [&](Cell at) {
    if (std::isnan(blocks[at])) return;
    layer.fill(at, std::isinf(blocks[at]) ? endless : Icon::Floor, ink_of_value(*this, blocks[at]));
  });
}

void HeatLayer::draw_details(Canvas& canvas) const {
  constexpr int kSmallestBorderedBlock = 3;
  if (has_areas && canvas.block >= kSmallestBorderedBlock) draw_borders(canvas, blocks);
  if (!canvas.is_detailed()) return;
  canvas.timeline.for_each_block([&](Cell at, const TimelineBlock& block) {
    const double value = blocks[at];
    if (std::isnan(value)) return;
    const Point centre = canvas.centre_of(at);
    const bool is_wall = block.terrain == Terrain::Wall;
    if (kind == FieldKind::Next) {
      draw_flow_arrow(canvas.pen(), static_cast<int>(value), centre, canvas.block);
    } else if (canvas.block >= kSmallestNumber && !std::isinf(value)) {
      const bool is_deep = is_wall || 5 * step_of(*this, value) >= 3 * kSteps;
      canvas.pen().number(is_deep ? inks::kWhite : inks::kBlack, centre,
                          (is_wall ? 0.8 : 1.0) * canvas.block, short_number(value));
    } else if (is_wall) {
      canvas.pen().disc(ink_of_value(*this, value), centre, 0.4 * canvas.block);
    }
  });
}

}  // namespace waygrid::detail::drawing
