#include "core/search/jumps/jump_graph.hpp"

#include <algorithm>
#include <utility>

namespace waygrid::detail::jumps {
namespace {

// The graph starts again when it holds this many times more than it uses, or more than this many
// points or edits. That bounds its memory, and costs a small share of the work that filled it.
constexpr std::size_t kMostWaste = 4;
constexpr std::size_t kMostPoints = std::size_t{1} << 20;

// Past this many, scanning again is quicker.
constexpr std::uint32_t kMostEditsToCheck = 512;

}  // namespace

void JumpGraph::follow(const Planes& planes, std::int32_t reach) {
  planes_ = &planes;
  reach_ = reach;
  const EditLog& log = planes.edits();
  const bool in_step = log.identity() == identity_ && log.remembers(log_count_);
  if (!in_step) boards_.reset(planes);
  for (; in_step && log_count_ != log.count(); ++log_count_) {
    edits_.push_back(log[log_count_]);
    boards_.forget_around(edits_.back());
  }
  identity_ = log.identity();
  log_count_ = log.count();
  const bool wasteful = jumps_.size() > kMostWaste * jumps_in_use_ + kFarthest;
  if (!in_step || wasteful || size() > kMostPoints || edits_.size() > kMostPoints) {
    cells_.clear();
    points_.reset();
    fans_.clear();
    jumps_.clear();
    jumps_in_use_ = 0;
    edits_.clear();
  }
  edits_seen_ = static_cast<std::uint32_t>(edits_.size() + 1);
}

PointId JumpGraph::point_at(Cell cell) {
  PointId& point = points_[static_cast<std::uint64_t>(cell.row * Grid::kMaxSide + cell.col)];
  if (point == 0) {
    cells_.push_back(cell);
    fans_.resize(size() * kDirections.size());
    point = static_cast<PointId>(size());
  }
  return point - 1;
}

void JumpGraph::add_jump(Cell from, std::int32_t diagonals, Direction way, std::int32_t straights) {
  jumps_.push_back({point_at(neighbour(from, way, straights)),
                    static_cast<std::uint16_t>(diagonals),
                    static_cast<std::uint16_t>(straights & 0x3FFF),
                    static_cast<std::uint16_t>(index_of(way) & 3)});
}

template <Direction kWay>
void JumpGraph::scan(Fan& fan, Cell from) {
  constexpr Cell kStep = kSteps[index_of(kWay)];
  constexpr Direction kVertical = direction_along(true, kStep.row > 0);
  constexpr Direction kHorizontal = direction_along(false, kStep.col > 0);
  const std::int32_t reach = reach_;
  ScanBoards::Cursor cursor = boards_.cursor_at(from);
  std::int32_t rows = 0;
  std::int32_t cols = 0;
  // Gives how far it has looked that way.
  const auto scan_straight = [&](Direction way, std::int32_t diagonals) WAYGRID_INLINE {
    const ScanBoards::Scan end = boards_.scan(cursor, way, reach);
    if (end.open) add_jump(neighbour(from, kWay, diagonals), diagonals, way, end.steps);
    return diagonals + end.steps;
  };
  if (!is_diagonal(kWay)) rows = cols = scan_straight(kWay, 0);
  for (std::int32_t steps = 1;
       is_diagonal(kWay) && std::max(rows, cols) <= reach && boards_.move(cursor, kWay); ++steps) {
    rows = std::max(rows, scan_straight(kVertical, steps));
    cols = std::max(cols, scan_straight(kHorizontal, steps));
  }
  fan.scanned.include({from.row + kStep.row * rows, from.col + kStep.col * cols});
  fan.longest = std::max(fan.longest, static_cast<std::uint16_t>(std::max(rows, cols)));
}

void JumpGraph::scan_towards(Fan& fan, Cell from, Direction way) {
  static constexpr auto kScans = []<std::size_t... Way>(std::index_sequence<Way...>) {
    return std::array{&JumpGraph::scan<kAllDirections[Way]>...};
  }
  (std::make_index_sequence<kAllDirections.size()>());
  (this->*kScans[index_of(way)])(fan, from);
}

Fan JumpGraph::begin_fan(Cell from) const {
  return {{from, from}, edits_seen_, static_cast<std::uint32_t>(jumps_.size())};
}

void JumpGraph::end_fan(Fan& fan) {
  fan.count = static_cast<std::uint16_t>(jumps_.size() - fan.first);
  if (fan.longest > reach_) fan.edits_seen = 0;
}

Fan JumpGraph::fan_of_start(Cell start) {
  Fan fan = begin_fan(start);
  for (const Direction way : kAllDirections) scan_towards(fan, start, way);
  end_fan(fan);
  return fan;
}

bool JumpGraph::is_untouched(const Fan& fan) const {
  if (fan.edits_seen == 0 || edits_seen_ - fan.edits_seen > kMostEditsToCheck) return false;
  int touches = 0;
  for (std::size_t edit = fan.edits_seen - 1; edit != edits_.size(); ++edit) {
    touches |= fan.scanned.contains(edits_[edit], 1) ? 1 : 0;
  }
  return touches == 0;
}

const Fan& JumpGraph::refresh(PointId point, Direction way_in) {
  const std::size_t index = point * kDirections.size() + index_of(way_in);
  if (is_untouched(fans_[index])) {
    fans_[index].edits_seen = edits_seen_;
    return fans_[index];
  }
  const Cell from = cells_[point];
  const bool is_upright = is_vertical(way_in);
  Fan fan = begin_fan(from);
  scan_towards(fan, from, way_in);
  for (const bool onwards : {true, false}) {
    const Direction side = direction_along(!is_upright, onwards);
    if (planes_->is_open(neighbour(neighbour(from, opposite(way_in)), side))) continue;
    scan_towards(fan, from, side);
    scan_towards(fan, from,
                 is_upright ? diagonal_between(way_in, side) : diagonal_between(side, way_in));
  }
  end_fan(fan);
  Fan& kept = fans_[index];
  jumps_in_use_ = jumps_in_use_ + fan.count - kept.count;
  if (fan.count <= kept.count) {
    std::copy_n(jumps_.begin() + fan.first, fan.count, jumps_.begin() + kept.first);
    jumps_.resize(fan.first);
    fan.first = kept.first;
  }
  return kept = fan;
}

bool JumpGraph::is_direct(Cell from, Cell to) {
  const auto [diagonal, straight] = stretches_between(from, to, true);
  ScanBoards::Cursor cursor = boards_.cursor_at(from);
  for (std::int32_t left = diagonal.moves; left > 0; --left) {
    if (!boards_.move(cursor, diagonal.way)) return false;
  }
  for (std::int32_t left = straight.moves; left > 0;) {
    const ScanBoards::Scan end =
        boards_.scan(boards_.cursor_at(neighbour(to, straight.way, -left)), straight.way, left);
    if (end.steps <= left && !end.open) return false;
    left -= end.steps;
  }
  return true;
}

}  // namespace waygrid::detail::jumps
