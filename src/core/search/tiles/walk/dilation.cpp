#include "core/search/tiles/walk/dilation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/search/shared/interrupt.hpp"
#include "core/search/tiles/thresholds.hpp"
#include "core/search/tiles/walk/clusters.hpp"
#include "core/world/cpu.hpp"

namespace waygrid::detail {
namespace {

using namespace thresholds;

constexpr int kTicksPerDilation = kTileSide;
constexpr int kRoundsPerSample = 16;

// There are two layers: the fire's and the runner's, or else those before and after the break.
template <bool Breaks>
class Dilation {
 public:
  explicit Dilation(Front& front)
      : front_(front),
        map_(front.map),
        records_(std::get<TwoBitVisited>(front.visited).view(0).records),
        moves_(front.queued.back().moves) {}

  void run(Yield to_beat, std::int64_t most_work) {
    // In cells, times the work of `to_beat`. Each queued state may take a visit of its own.
    const std::int64_t most_credit =
        (kMostDilationArrears + 2 * kDilationLayerWork * std::ssize(front_.queued)) * to_beat.cells;
    for (std::int64_t credit = most_credit; credit > 0 && work_ < most_work;) {
      const std::int64_t before = work_;
      int rounds = 0;
      while (rounds < kRoundsPerSample && run_round()) ++rounds;
      if (rounds < kRoundsPerSample) break;
      const std::int64_t cells = front_size() * kRoundsPerSample * kTicksPerDilation;
      credit += cells * to_beat.work - (work_ - before) * to_beat.cells;
      credit = std::min(credit, most_credit);
    }
    queue_steps();
    front_.work += work_;
  }

 private:
  using Line = SmallWindow::Part;
  using Rows = SmallWindow::Rows;

  static constexpr TileId kSide = SmallWindow::kTiles;
  static constexpr Layer kLowerLayer = Breaks ? 0 : kFireLayer;

  struct Stacks {
    FrontList<Cluster> lower;
    FrontList<Cluster> upper;
  };

  // Returns false, and does nothing, if a goal is near or the runner has no front.
  bool run_round() {
    // A heuristic leaves states with all numbers of moves, and the earliest may lead nowhere.
    const bool waits = next_->lower.empty() && next_->upper.empty() && !front_.queued.empty();
    if (waits) moves_ = front_.queued.back().moves;
    if (is_near_a_goal_ || (has_queued_by(moves_ + kTicksPerDilation) && !add_queued()))
      return false;
    if (next_->upper.empty() && (!Breaks || next_->lower.empty())) return waits;
    std::swap(now_, next_);
    while (!now_->lower.empty()) {
      Breaks ? spread_both(now_->lower.pop()) : spread(now_->lower.pop(), next_->lower);
    }
    while (!now_->upper.empty()) spread(now_->upper.pop(), next_->upper);
    moves_ += kTicksPerDilation;
    work_ += kDilationRoundWork;
    heed_interrupt(1 + std::ssize(next_->upper.all()) + std::ssize(next_->lower.all()));
    return true;
  }

  bool has_queued_by(std::int64_t moves) const {
    return !front_.queued.empty() && front_.queued.back().moves <= moves;
  }

  TileId corner_around(Cell cell) const {
    return map_.tiling.tile_of(cell) - map_.tiling.stride() - 1;
  }

  // Makes a cluster of each queued state that is due in this round, unless the round cannot be run.
  WAYGRID_NOINLINE bool add_queued() {
    std::vector<QueuedState>& queued = front_.queued;
    const std::int64_t end = moves_ + kTicksPerDilation;
    const auto due = std::partition_point(
        queued.begin(), queued.end(), [end](const QueuedState& each) { return each.moves > end; });
    queued.erase(
        std::remove_if(due, queued.end(),
                       [this](const QueuedState& each) { return front_.is_dominated(each); }),
        queued.end());
    bool has_runner = !next_->upper.empty() || Breaks;
    for (auto each = queued.rbegin(); each != queued.rend() && each->moves <= end; ++each) {
      has_runner |= each->layer != kFireLayer;
      touch_window(corner_around(each->cell), each->layer != kFireLayer);
    }
    if (is_near_a_goal_ || !has_runner) return false;
    for (; has_queued_by(end); queued.pop_back()) {
      const QueuedState& state = queued.back();
      FrontList<Cluster>& stack = state.layer == kLowerLayer ? next_->lower : next_->upper;
      stack.make_room_for(1);
      stack.push() = {{{bit_of(state.cell)}},
                      {},
                      corner_around(state.cell),
                      static_cast<int>(end - state.moves)};
    }
    return true;
  }

  void touch_window(TileId corner, bool is_the_runners) {
    const bool has_goal = front_.touch_square(SmallWindow::rows_from(map_.tiling, corner));
    is_near_a_goal_ |= has_goal && is_the_runners;
  }

  void spread(const Cluster& cluster, FrontList<Cluster>& stack) {
    const Rows rows = SmallWindow::rows_from(map_.tiling, cluster.corner);
    Wave<SmallWindow> wave{cluster.cells.in_window()};
    wave.spread(SmallWindow::load(map_.open, rows), cluster.ticks);
    LooseCells last = last_unvisited<Breaks>(rows, wave);
    mark(rows, Breaks ? SmallWindow::empty() : wave.cells, wave.cells);
    deal_out(last, cluster.corner, stack);
    work_ += kDilationLayerWork;
  }

  // The upper layer here includes the lower.
  void spread_both(const Cluster& cluster) {
    const Rows rows = SmallWindow::rows_from(map_.tiling, cluster.corner);
    Wave<SmallWindow> lower{cluster.cells.in_window()};
    const SmallWindow after_break = cluster.after_break.in_window();
    Wave<SmallWindow> upper{
        SmallWindow::of([&](auto at) { return after_break[at] | lower.cells[at]; })};
    lower.spread_within<true>(upper, SmallWindow::load(map_.open, rows),
                              SmallWindow::load(map_.wall, rows), cluster.ticks);
    LooseCells last_lower = last_unvisited<false>(rows, lower);
    LooseCells last_upper = last_unvisited<true>(rows, upper);
    mark(rows, lower.cells, upper.cells);
    deal_out(last_lower, cluster.corner, next_->lower, &last_upper);
    deal_out(last_upper, cluster.corner, next_->upper);
    work_ += 2 * kDilationLayerWork;
  }

  // Turns the wave into rows of tiles. Gives the cells of its last tick, if they are clear in the
  // records' low words, or else in their `High` ones.
  template <bool High>
  LooseCells last_unvisited(const Rows& rows, Wave<SmallWindow>& wave) const {
    constexpr int kFirst = High ? 2 : 0;
    wave.earlier.transpose();
    wave.cells.transpose();
    return LooseCells(SmallWindow::of([&](auto at) {
      const Line left = Line::load(records_ + rows[at.line]);
      const Line right = Line::load(records_ + rows[at.line] + 2);
      const Line visited{WAYGRID_SHUFFLE(left.each, right.each, kFirst, kFirst + 1, kFirst + 4,
                                         kFirst + 5, kFirst + 8, kFirst + 9, kFirst + 12,
                                         kFirst + 13)};
      return wave.cells[at] & ~(wave.earlier[at] | visited);
    }));
  }

  void mark(const Rows& rows, const SmallWindow& low, const SmallWindow& high) const {
    SmallWindow::for_each_place([&](auto at) {
      const auto add = [](TwoBitVisited::Record* two, const Line& words) {
        (Line::load(two) | words).store(two);
      };
      TwoBitVisited::Record* const left = records_ + rows[at.line];
      add(left, {WAYGRID_SHUFFLE(low[at].each, high[at].each, 0, 1, 8, 9, 2, 3, 10, 11)});
      add(left + 2, {WAYGRID_SHUFFLE(low[at].each, high[at].each, 4, 5, 12, 13, 6, 7, 14, 15)});
    });
  }

  void deal_out(LooseCells& cells, TileId corner, FrontList<Cluster>& stack,
                LooseCells* after_break = nullptr) {
    stack.make_room_for(LooseCells::kMostClusters);
    while (!cells.empty()) {
      const unsigned place = cells.next_place();
      Cluster& cluster = stack.push();
      cells.take(place, cluster.cells);
      if (after_break != nullptr) after_break->take(place, cluster.after_break);
      cluster.corner = corner + (place / kSide - 1) * map_.tiling.stride() + place % kSide - 1;
      cluster.ticks = kTicksPerDilation;
      touch_window(cluster.corner, Breaks || &stack == &next_->upper);
    }
  }

  template <class Visit>
  void for_each_middle(Visit visit) const {
    for (const Cluster& cluster : next_->lower.all()) {
      visit(cluster.corner, cluster.cells, kLowerLayer);
      if (Breaks) visit(cluster.corner, cluster.after_break, 1);
    }
    for (const Cluster& cluster : next_->upper.all())
      visit(cluster.corner, cluster.cells, kLowerLayer + 1);
  }

  std::int64_t front_size() const {
    std::int64_t cells = 0;
    for_each_middle([&](TileId, const Middle& middle, Layer) { cells += middle.size(); });
    return cells;
  }

  WAYGRID_NOINLINE void queue_steps() const {
    front_.f_value = moves_;
    for_each_middle([this](TileId corner, const Middle& middle, Layer layer) {
      for (TileId each = 0; each < middle.tiles.size(); ++each) {
        const TileId tile = corner + (each / 2 + 1) * map_.tiling.stride() + each % 2 + 1;
        front_.queue_steps_from({tile, middle.tiles[each]}, layer);
      }
    });
  }

  Front& front_;
  const WalkMap map_;
  TwoBitVisited::Record* const records_;
  std::array<Stacks, 2> stacks_;
  Stacks* now_ = stacks_.data();
  Stacks* next_ = &stacks_[1];  // Between rounds, these are the cells reached after `moves_`.
  std::int64_t moves_;
  std::int64_t work_ = 0;
  bool is_near_a_goal_ = false;
};

}  // namespace

void dilate_front(Front& front, Yield to_beat, std::int64_t most_work) {
  front.set_heuristic(ZeroHeuristic{});
  if (front.queued.empty()) return;
  on_cpu_path([&](auto /*width*/) {
    front.breaks != 0 ? Dilation<true>(front).run(to_beat, most_work)
                      : Dilation<false>(front).run(to_beat, most_work);
  });
}

}  // namespace waygrid::detail
