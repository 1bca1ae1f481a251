#include "core/search/keys/floor_paths.hpp"
#include "core/search/shared/interrupt.hpp"

#include <algorithm>

namespace waygrid::detail {

FloorPaths::FloorPaths(const Task& task, std::span<const Cell> stops)
    : index_(task.grid), blank_(index_.count(), kClosed), queue_(index_.count() + 1) {
  const auto stride = static_cast<Place>(task.grid.cols() + 2);
  steps_ = {Place{0} - stride, stride, Place{0} - 1, 1};
  const Tiling& tiling = task.planes.tiling();
  for (std::int32_t row = 0; row < task.grid.rows(); ++row) {
    // A tile has a byte for each column, so a row is one bit of each of a run of bytes.
    const auto* const columns =
        reinterpret_cast<const std::uint8_t*>(task.planes.open() + tiling.tile_of({row, 0}));
    const auto bit = static_cast<std::uint8_t>(1U << (row % kTileSide));
    std::transform(columns, columns + task.grid.cols(), &blank_[place_of({row, 0})],
                   [bit](std::uint8_t column) { return (column & bit) != 0 ? kFloor : kClosed; });
  }
  for (const Cell goal : task.query.goals) blank_[goals_.emplace_back(place_of(goal))] = kGoal;
  std::sort(goals_.begin(), goals_.end());
  for (const Cell stop : stops) blank_[place_of(stop)] = kStop;
}

// Returns the end of the queue.
FloorPaths::Place* FloorPaths::add_sources(std::span<const Cell> sources, Tree& tree) {
  Place* tail = queue_.data();
  for (const Cell source : sources) {
    const Place place = place_of(source);
    if (tree.codes[place] == kSource) continue;
    if (tree.codes[place] == kStop) tree.stops.push_back({place, 0});
    if (std::binary_search(goals_.begin(), goals_.end(), place)) tree.nearest_goal = {place, 0};
    tree.codes[*tail++ = place] = kSource;
  }
  return tail;
}

void FloorPaths::note_leaf(Tree& tree, std::uint8_t code, Tree::Leaf leaf) {
  if (code == kStop) tree.stops.push_back(leaf);
  if (code == kGoal && !tree.nearest_goal) tree.nearest_goal = leaf;
}

FloorPaths::Tree FloorPaths::search_from(std::span<const Cell> sources) {
  Tree tree{.stops = {}, .nearest_goal = {}, .codes = blank_};
  std::uint8_t* const codes = tree.codes.data();
  Place* tail = add_sources(sources, tree);
  const std::array<Place, 4> steps = steps_;  // A store of a byte might change the member.
  std::uint32_t moves = 1;
  for (const Place* head = queue_.data(); head != tail; ++moves) {
    heed_interrupt((tail - head) / 4 + 1);
    for (const Place* const end = tail; head != end; ++head) {
      const Place from = *head;
      for (std::size_t way = 0; way < steps.size(); ++way) {
        const Place place = from + steps[way];
        const std::uint8_t code = codes[place];
        if (code >= kClosed) continue;
        codes[place] = static_cast<std::uint8_t>(kEntered + way);
        if (code != kStop) *tail++ = place;
        if (code != kFloor) note_leaf(tree, code, {place, moves});
      }
    }
  }
  return tree;
}

FloorPaths::Place FloorPaths::trace_back(const Tree& tree, Place place,
                                         std::string& letters) const {
  while (tree.codes[place] != kSource) {
    const std::size_t way = tree.codes[place] - std::size_t{kEntered};
    letters += letter_of(kDirections[way]);
    place -= steps_[way];
  }
  return place;
}

}  // namespace waygrid::detail
