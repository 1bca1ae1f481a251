// Regions are the strongly connected components of the cells, found by Gabow's path-based method.
#include "core/analysis/fields.hpp"
#include "core/search/shared/field_output.hpp"
#include "core/search/shared/movement.hpp"
#include "core/search/shared/state_table.hpp"
#include "core/world/each_cell.hpp"

namespace waygrid::detail {
namespace {

class Components {
 public:
  explicit Components(const Task& task)
      : task_(task), index_(task.grid), movement_(task, 0, buffers_), labels_(index_.count()) {
    if (task.rules.slides()) slide_ends_.assign(index_.count() * kDirections.size(), kUnknown);
  }

  /// They are numbered in the order in which they are first asked for.
  std::uint32_t number_of(Cell cell) {
    if (labels_[index_(cell)] == 0) search_from(cell);
    std::uint32_t& number = numbers_[labels_[index_(cell)] - kFinished];
    if (number == 0) number = ++numbered_;
    return number - 1;
  }

 private:
  // A label is 0, then 1 + the cell's place in `open_`, then this + its component.
  static constexpr std::uint32_t kFinished = std::uint32_t{1} << 31U;
  static constexpr Cell kUnknown{-1, -1};
  static constexpr Cell kNowhere{-2, -2};

  struct Frame {
    std::uint32_t place;
    std::uint32_t ways_tried;
  };

  void search_from(Cell first) {
    const std::size_t ways = directions_of(task_.rules.walk).size();
    for (enter(first); !path_.empty();) {
      Frame& frame = path_.back();
      if (frame.ways_tried == ways) {
        leave(frame.place);
        continue;
      }
      const Cell next = end_of_move(open_[frame.place], kAllDirections[frame.ways_tried++]);
      if (!task_.grid.contains(next)) continue;
      const std::uint32_t label = labels_[index_(next)];
      if (label == 0) enter(next);
      // A way back to an open cell joins all that were entered since.
      while (label != 0 && label < kFinished && roots_.back() >= label) roots_.pop_back();
    }
  }

  void enter(Cell cell) {
    const auto place = static_cast<std::uint32_t>(open_.size());
    countdown_.spend(4);
    open_.push_back(cell);
    labels_[index_(cell)] = place + 1;
    roots_.push_back(place);
    path_.push_back({place, 0});
  }

  void leave(std::uint32_t place) {
    path_.pop_back();
    if (roots_.back() != place) return;
    roots_.pop_back();
    const auto label = static_cast<std::uint32_t>(kFinished + numbers_.size());
    for (; open_.size() > place; open_.pop_back()) labels_[index_(open_.back())] = label;
    numbers_.push_back(0);
  }

  // A skater can step anywhere that a walker can. Every cell that a slide passes shares its end, so
  // each is crossed once in each direction.
  Cell end_of_move(Cell cell, Direction way) {
    Runner runner{cell};
    if (!task_.rules.slides()) return movement_.step(runner, way) ? runner.cell : kNowhere;
    Cell end = kUnknown;
    while (end == kUnknown) {
      Cell& known = slide_ends_[index_(runner.cell) * kDirections.size() + index_of(way)];
      passed_.push_back(&known);
      end = std::exchange(known, kNowhere);  // A slide that comes back here never ends.
      const Glide glided = end == kUnknown ? movement_.glide(runner, way) : Glide::GoesOn;
      if (glided != Glide::GoesOn) end = glided == Glide::Loses ? kNowhere : runner.cell;
    }
    for (; !passed_.empty(); passed_.pop_back()) *passed_.back() = end;
    return end;
  }

  const Task& task_;
  const CellIndex index_;
  Movement::Buffers buffers_;
  const Movement movement_;
  std::vector<Cell> slide_ends_;
  std::vector<Cell*> passed_;
  ZeroedArray<std::uint32_t> labels_;
  std::vector<Cell> open_;
  std::vector<std::uint32_t> roots_;
  std::vector<Frame> path_;
  std::vector<std::uint32_t> numbers_;  // For each component, 1 + its number, once it has one.
  std::uint32_t numbered_ = 0;
  InterruptCountdown countdown_;
};

}  // namespace

void write_regions(const Task& task, const FieldOutput& out) {
  Components components(task);
  for_each_cell(task.grid.rows(), task.grid.cols(), [&](Cell cell) {
    heed_interrupt_at(out.index(cell));
    if (task.planes.is_open(cell)) out.set(cell, components.number_of(cell));
  });
}

}  // namespace waygrid::detail
