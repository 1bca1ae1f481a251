#include <cmath>

#include "render/canvas.hpp"

namespace waygrid::detail::drawing {
namespace {

/// Fine walls are drawn paler, or the route would be lost among them.
Ink shaded(const Canvas& canvas, Ink ground, std::uint32_t solidity) {
  constexpr std::uint32_t kSolid = TimelineBlock::kSolid;
  if (solidity == 0) return ground;
  return blend(ground, inks::kWall, solidity, canvas.block < 4 ? 2 * kSolid - 1 : kSolid);
}

/// The blocks that are solid or else those that are not, unless they are plain floor.
void draw_terrain(Canvas& canvas, Ink floor, bool solid) {
  const Ink wall = shaded(canvas, floor, TimelineBlock::kSolid);
  Layer layer(canvas);
  canvas.timeline.for_each_block([&](Cell at, const TimelineBlock& block) {
    if (block.is_solid() != solid) return;
    if (block.terrain > Terrain::Wall) {
      const auto icon = static_cast<Icon>(block.terrain);
      layer.fill(at, icon, icon == Icon::Pit && canvas.is_detailed() ? floor : look_of(icon).ink);
    } else if (block.solidity != 0) {
      layer.fill(at, Icon::Wall, solid ? wall : shaded(canvas, floor, block.solidity));
    }
  });
}

/// Shades go by the logarithm, or one very costly cell would make all others look alike.
void draw_cost_shades(Canvas& canvas) {
  canvas.timeline.for_each_block([&](Cell /*at*/, const TimelineBlock& block) {
    if (!block.is_solid()) canvas.most_cost = std::max<std::int64_t>(canvas.most_cost, block.cost);
  });
  Layer layer(canvas);
  canvas.timeline.for_each_block([&](Cell at, const TimelineBlock& block) {
    if (block.is_solid() || block.cost == 1) return;
    const double share = std::log(block.cost) / std::log(canvas.most_cost);
    const auto step = static_cast<std::uint32_t>(std::lround(2 + share * (kCostSteps - 3)));
    layer.fill(at, Icon::Costly, shaded(canvas, cost_ink(step), block.solidity));
  });
}

/// A block is in flames while the front, which is a few pixels wide, passes over it.
void draw_fire(Canvas& canvas) {
  constexpr int kFrontPixels = 4;
  const Timeline& timeline = canvas.timeline;
  const int front_cells = std::max(1, kFrontPixels * timeline.scale / canvas.block);
  const double front_ticks = static_cast<double>(timeline.rules.walk.fire_every) * front_cells;
  Layer layer(canvas);
  timeline.for_each_block([&](Cell at, const TimelineBlock& block) {
    if (block.is_solid() || block.lit_at == Timeline::kNever) return;
    const auto is_fresh = [&](std::int64_t frame) {
      return block.lit_at != TimelineBlock::kWhileWaiting &&
             timeline.ticks_by(frame) - timeline.ticks_by(block.lit_at) < front_ticks;
    };
    const auto stale = std::partition_point(canvas.frames.begin(), canvas.frames.end(), is_fresh);
    const std::int64_t passed_at = stale == canvas.frames.end() ? Timeline::kNever : *stale;
    layer.fill(at, Icon::Flames, inks::kFlames, canvas.shots(block.lit_at, passed_at));
    layer.fill(at, Icon::Burning, shaded(canvas, inks::kBurning, block.solidity),
               canvas.shots(passed_at));
  });
}

void draw_hot_walls(Canvas& canvas) {
  const Ink hot =
      canvas.is_detailed() ? inks::kHotWall : blend(inks::kHotWall, inks::kBurning, 1, 3);
  Layer layer(canvas);
  canvas.timeline.for_each_block([&](Cell at, const TimelineBlock& block) {
    if (block.lit_at == Timeline::kNever || !block.is_solid()) return;
    layer.fill(at, Icon::HotWall, hot, canvas.shots(block.lit_at));
  });
}

void draw_grid_lines(Canvas& canvas) {
  const Box& area = canvas.area;
  std::vector<Box> lines;
  for (int x = area.left + canvas.block; x < area.right; x += canvas.block) {
    lines.push_back({x, area.top, x + 1, area.bottom});
  }
  for (int y = area.top + canvas.block; y < area.bottom; y += canvas.block) {
    lines.push_back({area.left, y, area.right, y + 1});
  }
  canvas.pen().boxes(inks::kPaper, std::move(lines));
}

/// It stands in a corner, clear of the route. A wall's cost matters only if it may be broken.
void draw_cost_number(Canvas& canvas, Cell at, const TimelineBlock& block) {
  const bool is_breakable =
      block.terrain == Terrain::Wall && canvas.timeline.rules.walk.breaks != 0;
  if (block.cost == 1 || (block.is_solid() && !is_breakable)) return;
  const std::string digits = std::to_string(block.cost);
  const double size = std::min(0.3, 0.85 / text_width(digits.size(), 1)) * canvas.block;
  const Box box = canvas.box_of(at);
  const Point left{box.left + 0.08 * canvas.block, box.top + 0.21 * canvas.block};
  canvas.pen().text(is_breakable ? inks::kWhite : inks::kText, left, size, digits);
}

void draw_details(Canvas& canvas) {
  const Timeline& timeline = canvas.timeline;
  timeline.for_each_block([&](Cell at, const TimelineBlock& block) {
    const Point centre = canvas.centre_of(at);
    if (block.terrain > Terrain::Wall)
      canvas.icon(static_cast<Icon>(block.terrain), {}, centre, canvas.block);
    if (canvas.heat != nullptr) return;
    if (block.terrain == Terrain::Wall)
      canvas.icon(Icon::HotWall, canvas.shots(block.lit_at), centre, canvas.block);
    if (canvas.block >= kSmallestNumber) draw_cost_number(canvas, at, block);
  });
  if (timeline.rules.skates()) return;
  // A broken wall is floor, and the fire follows through it.
  for (const auto& [hole, frame] : timeline.changes()) {
    canvas.pen(canvas.shots(frame)).boxes(inks::kFloor, {canvas.box_of(hole)});
    canvas.pen(canvas.shots(timeline.block(hole).lit_at))
        .boxes(inks::kBurning, {canvas.box_of(hole)});
  }
}

}  // namespace

void draw_ground(Canvas& canvas) {
  const auto& [grid, query] = canvas.timeline.level;
  const HeatLayer* const heat = canvas.heat;
  const bool shows_fire = heat == nullptr && !query.fires.empty();
  const Ink floor = canvas.timeline.rules.walks() ? inks::kFloor : inks::kRink;

  canvas.pen().boxes(floor, {canvas.area});
  if (canvas.timeline.scale > 1 || Planes::of(grid).has_rough_or_pits())
    draw_terrain(canvas, floor, /*solid=*/false);
  if (heat == nullptr && Planes::of(grid).has_costs()) draw_cost_shades(canvas);
  if (shows_fire) draw_fire(canvas);
  if (heat != nullptr) heat->draw_colours(canvas);
  if (canvas.is_detailed()) draw_grid_lines(canvas);
  draw_terrain(canvas, floor, /*solid=*/true);
  if (shows_fire) draw_hot_walls(canvas);
  if (canvas.is_detailed()) draw_details(canvas);
  if (heat != nullptr) heat->draw_details(canvas);
}

}  // namespace waygrid::detail::drawing
