#include "render/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/play.hpp"
#include "text/messages.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {
namespace {

std::int32_t pieces_of(std::int32_t length, std::int32_t piece) {
  return (length + piece - 1) / piece;
}

TimelineBlock summary_of(const Grid& grid, Cell corner, std::int32_t side) {
  const Cell end{std::min(grid.rows(), corner.row + side),
                 std::min(grid.cols(), corner.col + side)};
  const std::int64_t cells = std::int64_t{end.row - corner.row} * (end.col - corner.col);
  std::int64_t solid = 0;
  for (std::int32_t row = corner.row; row < end.row; ++row) {
    for (std::int32_t col = corner.col; col < end.col; ++col) {
      solid += is_standable(grid.at({row, col})) ? 0 : 1;
    }
  }
  // Rounded away from the ends, so that neither a thin wall nor a thin corridor vanishes.
  std::int64_t solidity = (solid * TimelineBlock::kSolid + cells / 2) / cells;
  if (solid != 0 && solid != cells) {
    solidity = std::clamp<std::int64_t>(solidity, 1, TimelineBlock::kSolid - 1);
  }
  return {.terrain = 2 * solid > cells ? Terrain::Wall : Terrain::Floor,
          .solidity = static_cast<std::uint8_t>(solidity)};
}

TimelineBlock summary_of(Terrain terrain) {
  return {.terrain = terrain,
          .solidity = static_cast<std::uint8_t>(is_standable(terrain) ? 0 : TimelineBlock::kSolid)};
}

}  // namespace

std::optional<Attempt> attempt_of(const std::optional<Route>& route) {
  if (!route) return std::nullopt;
  return Attempt{route->start(), route->letters()};
}

std::int32_t scale_to_fit(const Grid& grid, std::int32_t most_rows, std::int32_t most_cols) {
  return std::max(pieces_of(grid.rows(), std::max(most_rows, 1)),
                  pieces_of(grid.cols(), std::max(most_cols, 1)));
}

Timeline::Timeline(const Level& level, const std::optional<Attempt>& attempt, std::int32_t scale)
    : level_(&level),
      scale_(scale),
      rows_(pieces_of(level.grid.rows(), scale)),
      cols_(pieces_of(level.grid.cols(), scale)) {
  record_terrain();
  Play play(level.grid, level.query, attempt ? attempt->start : Cell{});
  record_first_fire(play);
  if (attempt) record_moves(play, attempt->letters);
}

void Timeline::record_terrain() {
  const Grid& grid = level_->grid;
  blocks_.reserve(index(rows_, 0));
  for (std::int32_t row = 0; row < rows_; ++row) {
    for (std::int32_t col = 0; col < cols_; ++col) {
      blocks_.push_back(scale_ == 1 ? summary_of(grid.at({row, col}))
                                    : summary_of(grid, {row * scale_, col * scale_}, scale_));
    }
  }
}

void Timeline::record_first_fire(const Play& play) {
  record_spread(play);
  if (rules_.walk.wait == 0 || level_->query.fires.empty()) return;
  for (std::int32_t row = 0; row < level_->grid.rows(); ++row) {
    for (std::int32_t col = 0; col < level_->grid.cols(); ++col) {
      if (play.is_alight({row, col})) light({row, col}, TimelineBlock::kWhileWaiting);
    }
  }
}

void Timeline::record_spread(const Play& play) {
  for (const Cell cell : play.fire_front()) light(cell, last_frame());
}

void Timeline::light(Cell cell, std::int64_t frame) {
  // That a wall is hot matters only to a runner who may break it.
  const bool may_break = rules_.walk.breaks != 0;
  if (!may_break && level_->grid.at(cell) == Terrain::Wall) return;
  TimelineBlock& burning = blocks_[index(cell.row / scale_, cell.col / scale_)];
  if (burning.lit_at == TimelineBlock::kNever) burning.lit_at = frame;
}

void Timeline::record_moves(Play& play, const std::string& letters) {
  const auto front_cell = [&play] {
    return play.fire_front().empty() ? Cell{-1, -1} : play.fire_front().front();
  };
  stops_.push_back(play.runner());
  Failure failure = play.loss();
  Direction way = Direction::Up;
  for (const char letter : letters) {
    if (failure != Failure::None) break;
    const Cell old_front = front_cell();
    const bool was_out = play.is_out();
    way = direction_of(letter).value();
    failure = play.step(way);
    letters_ += letter;
    if (was_out) {
      stops_.push_back(stops_.back());
    } else {
      stops_.push_back(play.is_out() ? neighbour(play.runner(), way) : play.runner());
    }
    if (play.changed().size() > changes_.size()) {
      changes_.push_back({play.changed().back(), last_frame()});
    }
    if (front_cell() != old_front) record_spread(play);  // No cell is on two fronts.
  }

  ticks_ = play.moves() - (play.is_out() ? 1 : 0);
  if (failure == Failure::None) {
    ending_ = play.won() ? Ending::Wins : Ending::StopsShort;
    return;
  }
  ending_ = play.loss() == Failure::None ? Ending::IsRefused : Ending::Loses;
  why_ = play.explain(failure, way);
  const bool is_blocked = ending_ == Ending::IsRefused && !play.is_out();
  fault_ = is_blocked ? neighbour(play.runner(), way) : stops_.back();
}

std::string Timeline::caption(std::int64_t frame) const {
  if (frame < last_frame()) return fmt::format("move {} of {}", frame, last_frame());
  const std::string moves = counted(last_frame(), "move");
  switch (ending_) {
    case Ending::NoRoute:
      break;
    case Ending::Wins:
      return (level_->query.to_edge ? "out in " : "at the goal in ") + moves;
    case Ending::StopsShort:
      return (level_->query.to_edge ? "still on the map after " : "not at a goal after ") + moves;
    case Ending::IsRefused:
    case Ending::Loses:
      if (letters_.empty()) return why_;
      return fmt::format("move {} ({}) fails: {}", last_frame(), letters_.back(), why_);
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
