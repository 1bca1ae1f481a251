#include "core/search/states/runner_space.hpp"

#include "core/search/plan.hpp"

namespace waygrid::detail {
namespace {

// With more states than this, and than a few for each cell, only those that are reached are stored.
constexpr std::uint64_t kMostDenseStates = std::uint64_t{1} << 26;
constexpr int kFewKeys = 2;

}  // namespace

RunnerSpace::RunnerSpace(const Task& task, const FireTimes* fire, const Variation& variation,
                         Buffers& buffers)
    : task_(task),
      variation_(variation),
      fire_(task.query.fires.empty() ? nullptr : fire),
      buffers_(buffers),
      index_(task.grid),
      budget_(static_cast<std::uint32_t>(std::min<std::int64_t>(
          variation.breaks.value_or(task.rules.walk.breaks), kEndlessBreaks))),
      movement_(task, budget_, buffers.movement),
      is_backwards_(variation.sources == Variation::Sources::Goals),
      has_headings_(task.rules.walk.turn_cost != 0),
      headings_(has_headings_ ? directions_of(task.rules.walk).size() + 1 : 1),
      is_cell_alone_(!has_headings_ && movement_.key_count() == 0),
      is_sparse_(movement_.key_count() > kFewKeys && index_count() > kMostDenseStates),
      is_plain_(suits_tiles(task) && variation.measure != Variation::Measure::Deadline) {
  if (task.query.limit && variation.measure == Variation::Measure::Cost) {
    limit_ = {std::min(*task.query.limit, 2 * kMostCost)};
  }
  buffers.forks.clear();
  if (is_backwards_) {
    buffers.starts.assign(task.grid, task.query.starts);
  } else if (!task.rules.walks()) {
    buffers.swept.reset(task.planes.tiling().tile_count() * kDirections.size()
                            << movement_.key_count(),
                        is_sparse_);
  }
}

void RunnerSpace::arrange(std::span<Runner> ties) const {
  if (variation_.notes != Variation::Notes::InOrder) return;
  std::sort(ties.begin(), ties.end(),
            [](const Runner& left, const Runner& right) { return left.note < right.note; });
}

// Brent's method: a slide that loops comes back to where it was at some power of two.
bool RunnerSpace::never_ends(Runner slider, Direction way) const {
  if (task_.planes.puzzle().portals().empty()) return false;
  Runner earlier = slider;
  for (std::uint64_t cells = 1; movement_.glide(slider, way) == Glide::GoesOn; ++cells) {
    if (index_of(slider) == index_of(earlier)) return true;
    if ((cells & (cells - 1)) == 0) earlier = slider;
  }
  return false;
}

Cost RunnerSpace::with_deadline(Cost cost, Cell cell) const {
  const std::int64_t spreads = fire_ != nullptr ? fire_->spreads_to_reach(cell) : FireTimes::kNever;
  if (spreads == FireTimes::kNever) return cost;
  // Any later tick is far past what a field may hold, and is refused there.
  constexpr std::int64_t kLatest = kNoDeadline / 4;
  const std::int64_t period = task_.rules.walk.fire_every;
  return std::max(cost, Cost{spreads > kLatest / period ? -kLatest : -spreads * period});
}

}  // namespace waygrid::detail
