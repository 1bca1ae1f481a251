#include "render/timeline.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text/messages.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {
namespace {

TimelineBlock summary_of(const Grid& grid, Cell at, std::int32_t scale) {
  constexpr int kSolid = TimelineBlock::kSolid;
  const Planes& planes = Planes::of(grid);
  if (scale == 1) {
    const Terrain terrain = planes.at(at);
    return {terrain, static_cast<std::uint8_t>(is_standable(terrain) ? 0 : kSolid),
            planes.puzzle_at(at), static_cast<std::uint16_t>(planes.cost_at(at))};
  }
  std::int64_t cells = 0;
  std::int64_t open = 0;
  std::int64_t cost = 0;
  PuzzleCell puzzle;
  for_each_cell_in(at, scale, grid.rows(), grid.cols(), [&](Cell cell) {
    ++cells;
    if (!is_standable(planes.at(cell))) return;
    ++open;
    cost += planes.cost_at(cell);
    if (planes.puzzle_at(cell).kind > puzzle.kind) puzzle = planes.puzzle_at(cell);
  });
  if (open == 0) return {Terrain::Wall, kSolid};
  // Rounded away from the ends, so that neither a thin wall nor a thin corridor vanishes.
  const std::int64_t solidity = std::clamp<std::int64_t>(
      ((cells - open) * kSolid + cells / 2) / cells, open < cells ? 1 : 0, kSolid - 1);
  return {2 * open < cells ? Terrain::Wall : Terrain::Floor, static_cast<std::uint8_t>(solidity),
          puzzle, static_cast<std::uint16_t>((cost + open / 2) / open)};
}

std::string cost_and_keys(const Playback& played, std::int64_t frame) {
  const double cost = played.cost_by(frame);
  std::string keys;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (played.held_from(letter) <= frame) keys += {' ', letter};
  }
  return (cost == static_cast<double>(frame) ? "" : ", cost " + short_number(cost)) +
         (keys.empty() ? "" : ", holding") + keys;
}

}  // namespace

std::optional<Attempt> attempt_of(const std::optional<Route>& route) {
  if (!route) return std::nullopt;
  return Attempt{route->start(), route->letters(), !route->solved()};
}

std::string short_number(double value) {
  return fmt::format("{:.{}f}", value, value == std::floor(value) ? 0 : 1);
}

Timeline::Timeline(const Level& its_level, const std::optional<Attempt>& attempt,
                   std::int32_t its_scale)
    : level(its_level), scale(its_scale) {
  blocks.reserve(number_of({rows, 0}));
  for_each_cell(rows, cols, [&](Cell at) { blocks.push_back(summary_of(level.grid, at, scale)); });
  const auto light = [&](Cell cell, std::int64_t frame) {
    TimelineBlock& block = blocks[number_under(cell)];
    if (block.lit_at != kNever) return;
    // That a wall is hot matters only to a runner who may break it.
    const bool is_wall = block.solidity != 0 && level.grid.at(cell) == Terrain::Wall;
    if (rules.walk.breaks != 0 || !is_wall) block.lit_at = frame;
  };
  Play play(level.grid, level.query, attempt ? attempt->start : Cell{});
  for (const Cell cell : play.fire_front()) light(cell, 0);
  record(play, level.query, attempt, [&](Cell cell, std::int64_t frame) {
    light(cell, frame == 0 ? TimelineBlock::kWhileWaiting : frame);
  });
}

std::string Timeline::caption(std::int64_t frame) const {
  if (frame < last_frame()) {
    return fmt::format("move {} of {}{}", frame, last_frame(), cost_and_keys(*this, frame));
  }
  const std::string moves = counted(last_frame(), "move") + cost_and_keys(*this, frame);
  switch (ending()) {
    case Ending::NoRoute:
      break;
    case Ending::Wins:
      return (level.query.to_edge ? "out in " : "at the goal in ") + moves;
    case Ending::IsPartial:
      return "no route: nearest a goal after " + moves;
    case Ending::StopsShort:
      return (level.query.to_edge ? "still on the map after " : "not at a goal after ") + moves;
    case Ending::IsRefused:
    case Ending::Loses:
      if (letters().empty()) return why();
      return fmt::format("move {} ({}) fails: {}", last_frame(), letters().back(), why());
  }
  return "no route";
}

std::vector<std::int64_t> Timeline::sample_frames(std::int64_t most) const {
  if (most == 1) return {last_frame()};
  const std::int64_t steps = std::min(last_frame(), most - 1);
  std::vector<std::int64_t> frames{0};
  for (std::int64_t step = 1; step <= steps; ++step) frames.push_back(last_frame() * step / steps);
  return frames;
}

}  // namespace waygrid::detail
