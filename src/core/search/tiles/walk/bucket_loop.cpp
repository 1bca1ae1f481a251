#include "core/search/tiles/walk/bucket_loop.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <type_traits>
#include <utility>

#include "core/search/tiles/walk/flood.hpp"
#include "core/world/cpu.hpp"

namespace waygrid::detail {
namespace {

WAYGRID_NOINLINE void reach_goals(Front& front, TileId tile, Tile goals, Layer layer) {
  for_each_cell_of(front.map.tiling, tile, goals, [&](Cell cell) {
    front.reach({cell, front.moves_to(cell), layer});
  });
}

template <class Heuristic, class Visited, bool KeepsParents>
class BucketLoop {
 public:
  BucketLoop(Front& front, const LoopOptions& options, const Heuristic& heuristic, Visited& visited)
      : front_(front),
        options_(options),
        heuristic_(heuristic),
        visited_(visited),
        tile_count_(front.map.tiling.tile_count()),
        greedy_tiles_(options.greedy_tiles),
        work_(front.work) {}

  LoopExit run() {
    while (next_bucket()) {
      const bool whole = settle_bucket();
      if (is_observed_ && !options_.observer(front_)) break;
      if (!whole || !may_go_on()) break;
    }
    front_.yield.cells += yield_.cells;
    front_.yield.work += yield_.work + work_ - std::exchange(front_.work, work_);
    return exit_;
  }

 private:
  static constexpr bool kMeasuresYield = std::is_same_v<Visited, TwoBitVisited> && !KeepsParents;

  using LayerFlood = Flood<Heuristic, typename Visited::View, KeepsParents>;

  Bucket& bucket(std::size_t age) const { return *front_.buckets[age]; }

  bool stop(LoopExit reason) {
    exit_ = reason;
    return false;
  }

  bool has_queued_now() const {
    return !front_.queued.empty() && front_.queued.back().f_value == front_.f_value;
  }

  void rotate_buckets() {
    auto& buckets = front_.buckets;
    buckets = {buckets[2], buckets[0], buckets[1]};
    bucket(0).clear();
    ++front_.f_value;
  }

  // Moves on to the next f-value that any step or queued state has. Returns false if there is none.
  bool next_bucket() {
    rotate_buckets();
    if (bucket(1).empty() && (!Heuristic::kHasCost[2] || bucket(2).empty())) {
      if (front_.queued.empty()) return stop(LoopExit::Exhausted);
      front_.f_value = front_.queued.back().f_value;
    } else if (!Heuristic::kHasCost[1] && bucket(2).empty() && !has_queued_now()) {
      rotate_buckets();
    }
    if (options_.fire != nullptr && front_.f_value > 0) options_.fire->tick();
    return true;
  }

  bool may_go_on() {
    greedy_tiles_ = 0;
    // With the runner gone, there is no need to watch the fire burn out.
    if (bucket(0).highest() == kFireLayer && bucket(1).highest() < 0 &&
        front_.queued_runners == 0) {
      return stop(LoopExit::Exhausted);
    }
    if (front_.f_value >= options_.last_f_value) return stop(LoopExit::LastFValue);
    if (bucket(0).size() > options_.most_patches) return stop(LoopExit::MostPatches);
    if (work_ >= options_.most_work) return stop(LoopExit::MostWork);
    const bool thin = options_.switcher != nullptr &&
                      options_.switcher->wants_change(bucket(0).all(), front_.queued.size(),
                                                      options_.follows_corridor);
    return !thin || stop(LoopExit::Thin);
  }

  bool settle_bucket() {
    Layer layer = front_.fires_to_light.empty() ? Bucket::kNoLayer : kFireLayer;
    Layer last = -Bucket::kNoLayer;
    for (const std::size_t cost : {1U, 2U}) {
      if (!Heuristic::kHasCost[cost]) continue;
      layer = std::min(layer, bucket(cost).lowest());
      last = std::max(last, bucket(cost).highest() + 1);
    }
    if (has_queued_now()) layer = std::min(layer, front_.queued.back().layer);

    for (; layer <= front_.breaks && (layer <= last || has_queued_now()); ++layer) {
      const std::size_t first = bucket(0).size();
      const bool whole = settle_layer(layer);
      if (bucket(0).size() != first) {
        bucket(0).end_layer(layer, first);
        if (Heuristic::kHasCost[0]) last = std::max(last, layer + 1);
      }
      if (!whole) return false;
    }
    return true;
  }

  bool settle_layer(Layer layer) {
    yield_.work += kMeasuresYield ? 1 : 0;  // Setting out costs about as much as a patch.
    PatchList& out = bucket(0).patches();
    const std::size_t sources = bucket(0).size() + bucket(1).size() + bucket(2).size();
    const std::size_t offers =
        sources * kOffersPerPatch + front_.queued.size() + front_.fires_to_light.size();
    out.make_room_for(std::min(offers, tile_count_) + 1);
    // The fire writes to layer 0's parents, harmlessly: no route goes through its cells.
    const auto writer = KeepsParents
                            ? WalkParents::Writer(*front_.parents, std::max(layer, Layer{0}))
                            : WalkParents::Writer();
    LayerFlood flood(front_.map, heuristic_, visited_.view(layer), writer, out);

    for (Layer from = layer > 0 ? layer - 1 : layer; from <= layer; ++from) {
      const Tile* const into = from == layer ? front_.map.open : front_.map.wall;
      if (Heuristic::kHasCost[1]) flood.template offer_steps<1>(bucket(1).of(from), into);
      if (Heuristic::kHasCost[2]) flood.template offer_steps<2>(bucket(2).of(from), into);
    }
    // Breaking into a corridor's walls is no sign of a wide front, so those tiles raise the limit.
    const std::ptrdiff_t from_earlier_buckets = flood.waiting();
    if (Heuristic::kHasCost[0] && layer > 0)
      flood.template offer_steps<0>(bucket(0).of(layer - 1), front_.map.wall);
    const std::ptrdiff_t widest =
        flood.waiting() - from_earlier_buckets + thresholds::kWidestCorridor;

    const std::ptrdiff_t offered =
        has_queued_now() || layer == kFireLayer ? offer_queued(flood, layer) : 0;
    const bool whole = settle(flood, layer, widest);
    flood.close();
    // Queued states are dropped only once their layer is complete, since `requeue` needs them.
    if (whole && offered != 0) {
      front_.queued.erase(front_.queued.end() - offered, front_.queued.end());
      front_.queued_runners -= layer == kFireLayer ? 0 : offered;
    }
    return whole;
  }

  std::ptrdiff_t offer_queued(LayerFlood& flood, Layer layer) {
    for (const Cell fire : std::exchange(front_.fires_to_light, {}))
      flood.offer_cell(fire, Direction::Up);
    auto each = front_.queued.rbegin();
    for (; each != front_.queued.rend() && each->f_value == front_.f_value && each->layer == layer;
         ++each) {
      flood.offer_cell(each->cell, each->way);
    }
    return each - front_.queued.rbegin();
  }

  bool settle(LayerFlood& flood, Layer layer, std::ptrdiff_t widest) {
    while (!flood.is_settled()) {
      if constexpr (std::is_same_v<Heuristic, ManhattanHeuristic>) {
        if (options_.follows_corridor && flood.waiting() > widest) return stop(LoopExit::Widened);
        if (greedy_tiles_ > 0) {
          --greedy_tiles_;
          flood.prefer_nearest_tile();
        }
      }
      const Patch& patch = flood.settle_next();
      if (const Tile goals = front_.goals.touch(patch.tile) & patch.cells;
          goals != 0 && layer != kFireLayer) {
        reach_goals(front_, patch.tile, goals, layer);
        return stop(LoopExit::Goal);
      }
      if (kMeasuresYield) yield_.cells += std::popcount(Tile{patch.cells});
      // One flood may cover half the map, so this cannot wait for its end.
      if (options_.enclosure.proves_no_route(++work_)) return stop(LoopExit::Exhausted);
    }
    return true;
  }

  Front& front_;
  const LoopOptions options_;
  const bool is_observed_ = options_.observer != nullptr;
  const Heuristic heuristic_;
  Visited& visited_;
  const std::size_t tile_count_;
  std::int64_t greedy_tiles_;
  std::int64_t work_;
  Yield yield_;  // Beyond that work.
  LoopExit exit_ = LoopExit::Exhausted;
};

// Each copy is slow to compile, so the rarer searches get one for all processors.
template <bool KeepsParents, class Heuristic, class Visited>
LoopExit run_loop(Front& front, const LoopOptions& options, const Heuristic& heuristic,
                  Visited& visited) {
  const auto run = [&](auto /*width*/) {
    return BucketLoop<Heuristic, Visited, KeepsParents>(front, options, heuristic, visited).run();
  };
  if constexpr (std::is_same_v<Visited, TwoBitVisited>) {
    return up_to_avx2(run);
  } else if constexpr (std::is_same_v<Heuristic, EdgeHeuristic>) {
    std::abort();  // It is chosen only for at most one break.
  } else {
    return on_baseline(run);
  }
}

}  // namespace

LoopExit settle_buckets(Front& front, const LoopOptions& options) {
  const auto run = [&](const auto& heuristic, auto& visited) {
    return front.parents != nullptr ? run_loop<true>(front, options, heuristic, visited)
                                    : run_loop<false>(front, options, heuristic, visited);
  };
  return std::visit(run, front.heuristic, front.visited);
}

}  // namespace waygrid::detail
