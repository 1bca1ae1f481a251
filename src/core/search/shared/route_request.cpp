#include "core/search/shared/route_request.hpp"

#include <utility>
#include <vector>

namespace waygrid::detail {

const Movement& RouteRequest::movement() {
  if (!movement_) {
    movement_.emplace(task, task.rules.walk.breaks == 0 ? 0 : kEndlessBreaks, buffers_.movement);
  }
  return *movement_;
}

const CellSet& RouteRequest::target_set() {
  if (!only_nears) return movement().goals().set();
  if (!std::exchange(has_target_set_, true)) buffers_.targets.assign(task.grid, targets);
  return buffers_.targets;
}

std::optional<SearchEnd> RouteRequest::review() {
  if (work_ >= most_work_) return SearchEnd::Declined;
  const bool is_first = reviewed_at_ == 0;
  const std::int64_t since = work_ - std::exchange(reviewed_at_, work_);
  heed_interrupt(since);
  review_at_ = std::min(work_ + std::min(kWorkBetweenReviews + work_ / 8, kWorkBetweenInterrupts),
                        most_work_);
  if (flood_ == GoalFlood::State::Spreading) {
    // The flood takes a small share of the time, and a head start that is enough for a closet.
    constexpr std::int64_t kWorkPerVisit = 64;
    constexpr std::int64_t kHeadStart = 8;
    if (is_first) buffers_.flood.begin(task, movement(), target_cells());
    flood_ = buffers_.flood.advance(since / kWorkPerVisit + (is_first ? kHeadStart : 0));
  }
  return flood_ == GoalFlood::State::ShutIn ? std::optional(SearchEnd::Unreachable) : std::nullopt;
}

RouteAnswer RouteRequest::found(Cell start, Cell end, std::string letters, Cost cost) {
  std::vector<Cell> broken;
  if (breaks != 0) {
    Cell cell = start;
    for (const char letter : letters) {
      cell = task.planes.puzzle().landing_of(neighbour(cell, *direction_of(letter)));
      if (task.planes.is_wall(cell)) broken.push_back(cell);
    }
  }
  RouteAnswer answer{SearchEnd::Found, cost, static_cast<std::int64_t>(broken.size())};
  answer.route.emplace(start, end, std::move(letters), std::move(broken), to_double(cost),
                       !only_nears);
  return answer;
}

}  // namespace waygrid::detail
