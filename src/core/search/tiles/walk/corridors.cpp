#include "core/search/tiles/walk/corridors.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

#include "core/ranges.hpp"
#include "core/search/shared/interrupt.hpp"
#include "core/search/tiles/thresholds.hpp"
#include "core/world/cpu.hpp"

namespace waygrid::detail {
namespace {

template <bool KeepsParents>
class CorridorWalker {
 public:
  CorridorWalker(Front& front, bool could_dilate)
      : front_(front),
        map_(front.map),
        goals_(front.goals),
        writer_(KeepsParents ? WalkParents::Writer(*front.parents, 0) : WalkParents::Writer()),
        visited_(std::get<TwoBitVisited>(front.visited).view(0)),
        heap_(front.queued),
        cost_per_corridor_(could_dilate ? thresholds::kJunctionCostPerCorridor : 0) {
    for (const Direction way : kDirections) to_beside_[index_of(way)] = map_.tiling.beside(0, way);
  }

  bool run() {
    std::make_heap(heap_.begin(), heap_.end(), Later{});
    runners_ = count_if(heap_, [](const QueuedState& each) { return each.layer != kFireLayer; });
    while (runners_ > 0) {
      credit_ = std::min(credit_, thresholds::kMostWalkCredit) - thresholds::kJunctionCost -
                cost_per_corridor_ * runners_;
      if (credit_ < 0) break;
      std::pop_heap(heap_.begin(), heap_.end(), Later{});
      const QueuedState junction = heap_.back();
      heap_.pop_back();
      runners_ -= junction.layer != kFireLayer ? 1 : 0;
      if (!settle(junction)) continue;
      front_.reach({junction.cell, junction.moves});
      runners_ = 0;
    }
    front_.work += work_;
    return runners_ == 0;
  }

 private:
  struct Later {
    bool operator()(const QueuedState& left, const QueuedState& right) const {
      if (left.moves != right.moves) return left.moves > right.moves;
      return std::tie(left.layer, left.cell, left.way) >
             std::tie(right.layer, right.cell, right.way);
    }
  };

  // A cell that is being stepped on to; it is none if `cell` is empty.
  struct Step {
    TileId tile;
    Tile cell;
    Direction way;
  };

  // A corridor's part in one tile.
  struct Stretch {
    Tile cells = 0;
    Tile head = 0;  // The last of them.
    Tile next = 0;  // The junction or goal after it, if that is in the tile.
    ParentDirections directions{};
  };

  Tile unvisited(TileId tile) const { return map_.open[tile] & ~visited_.dominated(tile); }

  // Says whether the runner has reached a goal.
  bool settle(const QueuedState& junction) {
    const TileId tile = map_.tiling.tile_of(junction.cell);
    const Tile cell = bit_of(junction.cell) & unvisited(tile);
    if (cell == 0) return false;
    layer_ = junction.layer;
    visited_.settle(tile, cell);
    if (KeepsParents) writer_.directions(tile).set(cell, junction.way);
    if ((goals_.touch(tile) & cell) != 0 && layer_ != kFireLayer) return true;

    // A start or a fire may lie in any corridor, so none is walked until all are settled.
    const std::int64_t limit =
        junction.moves == 0 ? 0 : junction.moves + thresholds::kLongestStretch;
    std::array<Step, 4> steps;
    std::size_t count = 0;
    for_each_heading([&](auto way) {
      const Tile within = moved<way>(cell);
      const TileId entered = within != 0 ? tile : map_.tiling.beside(tile, way);
      steps[count] = {entered, (within | crossed<way>(cell)) & unvisited(entered), way};
      count += steps[count].cell != 0 ? 1U : 0U;
    });
    for (std::size_t each = 0; each < count; ++each) follow(steps[each], junction.moves + 1, limit);
    return false;
  }

  // Walks from `at`, reached after `moves`, up to the next junction or goal.
  void follow(Step at, std::int64_t moves, std::int64_t limit) {
    const std::int64_t first = moves;
    while (at.cell != 0 && moves <= limit) {
      heed_interrupt_at(static_cast<std::size_t>(++work_));
      if ((line_through(at.cell, at.way) & ~unvisited(at.tile)) == 0) {
        moves += is_vertical(at.way) ? pass_straight_tiles<Direction::Left>(at, limit - moves)
                                     : pass_straight_tiles<Direction::Up>(at, limit - moves);
      }
      const TileId tile = at.tile;
      const Tile stops = goals_.touch(tile) | junctions(tile);
      const Tile free = unvisited(tile);
      const Stretch stretch = walk_within(at, free, stops);
      moves += std::popcount(stretch.cells);
      visited_.settle(tile, stretch.cells);
      if (KeepsParents) writer_.directions(tile).copy(stretch.cells, stretch.directions);
      if (stretch.next != 0) {
        at = {tile, stretch.next, stretch.directions.at(stretch.next)};
        break;
      }
      at = step_out(tile, stretch.head);
    }
    credit_ += moves - first;
    if (at.cell != 0) arrive(at, moves);
  }

  // Takes `at` through the tiles that the corridor crosses in one line, with walls towards `Side`
  // and its opposite. Gives the number of moves.
  template <Direction Side>
  std::int64_t pass_straight_tiles(Step& at, std::int64_t most_moves) {
    const Tile line = line_through(at.cell, at.way);
    const TileId to_next = to_beside_[index_of(at.way)];
    std::int64_t moves = 0;
    for (; moves < most_moves; moves += kTileSide, at.tile += to_next) {
      const Tile obstacles = open_towards<Side>(at.tile) | open_towards<opposite(Side)>(at.tile) |
                             goals_.touch(at.tile) | ~unvisited(at.tile);
      if ((line & obstacles) != 0 || (at.cell & unvisited(at.tile + to_next)) == 0) break;
      visited_.settle(at.tile, line);
      if (KeepsParents) writer_.directions(at.tile).set(line, at.way);
    }
    work_ += moves / kTileSide;
    return moves;
  }

  // From a corridor's cell there is at most one step.
  static Stretch walk_within(Step at, Tile free, Tile stops) {
    Stretch stretch{.next = at.cell};
    if (KeepsParents) stretch.directions.set(at.cell, at.way);
    while ((stretch.next & ~stops) != 0) {
      stretch.head = stretch.next;
      stretch.cells |= stretch.head;
      stretch.next = around(stretch.head) & free & ~stretch.cells;
      if (KeepsParents) stretch.directions.add_step(stretch.head, stretch.next);
    }
    return stretch;
  }

  Step step_out(TileId tile, Tile from) const {
    Tile cell = 0;
    std::size_t heading = 0;
    for_each_heading([&](auto way) {
      const Tile entered = crossed<way>(from) & unvisited(map_.tiling.beside(tile, way));
      cell |= entered;
      heading |= entered != 0 ? index_of(way) : 0;
    });
    return {tile + to_beside_[heading], cell, static_cast<Direction>(heading)};
  }

  template <Direction Way>
  Tile open_towards(TileId tile) const {
    return facing<Way>(map_.open[tile], map_.open[map_.tiling.beside(tile, Way)]);
  }

  // The cells with three or four open neighbours.
  Tile junctions(TileId tile) const {
    std::array<Tile, 4> open{};
    for_each_heading([&](auto way) { open[index_of(way)] = open_towards<way>(tile); });
    const auto [up, down, left, right] = open;
    return (up & down & (left | right)) | (left & right & (up | down));
  }

  void arrive(Step at, std::int64_t moves) {
    heap_.push_back({map_.tiling.first_of(at.tile, at.cell), layer_, moves, at.way});
    std::push_heap(heap_.begin(), heap_.end(), Later{});
    runners_ += layer_ != kFireLayer ? 1 : 0;
  }

  Front& front_;
  const WalkMap map_;
  const Goals& goals_;
  const WalkParents::Writer writer_;
  const TwoBitVisited::View visited_;
  std::vector<QueuedState>& heap_;
  const std::int64_t cost_per_corridor_;
  std::array<TileId, 4> to_beside_{};
  Layer layer_ = 0;  // Of the corridor being followed: the runner's or the fire's.
  std::ptrdiff_t runners_ = 0;
  std::int64_t credit_ = thresholds::kFirstWalkCredit;
  std::int64_t work_ = 0;
};

}  // namespace

bool walk_corridors(Front& front, bool could_dilate) {
  return on_scalar_path([&] {
    return front.parents != nullptr ? CorridorWalker<true>(front, could_dilate).run()
                                    : CorridorWalker<false>(front, could_dilate).run();
  });
}

}  // namespace waygrid::detail
