#include "analysis/walk_sweep.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace waygrid::detail {
namespace {

/// The move at which the sweep first visits each spot; nothing if a visit goes over `budget`.
std::optional<Counts> first_visits(const FlatMap& map, WalkSweep sweep, std::int64_t budget) {
  Counts moves(map.size(), kNoCount);
  for (; !sweep.front().empty(); sweep.advance()) {
    for (const WalkSweep::Visit& visit : sweep.front()) {
      if (visit.breaks > budget) return std::nullopt;
      moves[visit.spot] = std::min(moves[visit.spot], sweep.moves());
    }
  }
  return moves;
}

}  // namespace

void WalkSweep::Visit::join(Count other_breaks, Count other_rival_breaks) {
  rival_breaks = std::min({rival_breaks, other_rival_breaks, std::max(breaks, other_breaks)});
  breaks = std::min(breaks, other_breaks);
}

WalkSweep::WalkSweep(const FlatMap& map, const FireTimes& fire, const std::vector<Spot>& sources,
                     std::int64_t budget, Visits visits)
    : map_(map),
      fire_(fire),
      budget_(static_cast<Count>(std::min(budget, FlatMap::kMostCells))),
      visits_(visits),
      spreads_(fire.spreads_by(0)),
      records_(map.size()) {
  for (const Spot source : sources) offer(source, 0, kNoCount);
  finish_move();
}

void WalkSweep::advance() {
  spreads_ = fire_.spreads_by(++moves_);
  for (const Visit& visit : front_) {
    for (const Spot step : map_.steps()) offer(visit.spot + step, visit.breaks, visit.rival_breaks);
  }
  finish_move();
}

std::optional<WalkSweep::Visit> WalkSweep::wins() const {
  Visit all{0, kNoCount, kNoCount};
  for (const Visit& visit : front_) {
    for (int way = map_.finishes(visit.spot); way > 0; --way) {
      all.join(visit.breaks, visit.rival_breaks);
    }
  }
  return all.breaks != kNoCount ? std::optional(all) : std::nullopt;
}

std::optional<WalkSweep::Visit> WalkSweep::advance_to_win() {
  for (; !front_.empty(); advance()) {
    if (const std::optional<Visit> found = wins()) return found;
  }
  return std::nullopt;
}

void WalkSweep::drop_routes_over(std::uint64_t ceiling, Toll toll, Counts tolls) {
  ceiling_ = ceiling;
  toll_ = toll;
  tolls_to_win_ = std::move(tolls);
}

void WalkSweep::offer(Spot spot, Count breaks, Count rival_breaks) {
  if (!walls_to_win_.empty() && std::uint64_t{breaks} + walls_to_win_[spot] > budget_) return;
  if (!tolls_to_win_.empty() && toll_.of(moves_, breaks) + tolls_to_win_[spot] > ceiling_) return;
  if (map_.is_wall(spot)) {
    ++breaks;
    rival_breaks = rival_breaks < budget_ ? rival_breaks + 1 : kNoCount;
  } else if (!map_.is_floor(spot)) {
    return;
  }
  Record& record = records_[spot];
  if (breaks > budget_ || breaks >= record.breaks_to_beat) return;
  if (record.place_in_next < next_.size() && next_[record.place_in_next].spot == spot) {
    next_[record.place_in_next].join(breaks, rival_breaks);
  } else if (!fire_.is_alight(spot, spreads_)) {
    record.place_in_next = static_cast<std::uint32_t>(next_.size());
    next_.push_back({spot, breaks, rival_breaks});
  }
}

void WalkSweep::finish_move() {
  for (const Visit& visit : next_) {
    records_[visit.spot].breaks_to_beat = visits_ == Visits::All ? visit.breaks : 0;
  }
  front_.swap(next_);
  next_.clear();
}

Counts walking_moves(const FlatMap& map, const FireTimes& fire, const std::vector<Spot>& sources,
                     std::int64_t budget) {
  // A budget that never runs out needs no second visits.
  if (budget > 0) {
    std::optional<Counts> moves = first_visits(
        map, {map, fire, sources, FlatMap::kMostCells, WalkSweep::Visits::First}, budget);
    if (moves) return std::move(*moves);
  }
  return first_visits(map, {map, fire, sources, budget}, budget).value();
}

}  // namespace waygrid::detail
