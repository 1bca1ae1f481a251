#include "search/tiles/walk/levels.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "search/tiles/walk/flood.hpp"
#include "world/cpu.hpp"

namespace waygrid::detail {
namespace {

template <class Compass, class Ledger, bool Noting>
class Levels {
 public:
  Levels(Front& front, const Orders& orders, const Compass& compass, Ledger& ledger)
      : front_(front),
        orders_(orders),
        goals_(orders.goals),
        compass_(compass),
        ledger_(ledger),
        tile_count_(front.ground.tiling.tile_count()),
        dash_(orders.dash) {}

  Halt run() {
    while (next_level() && settle_level() && may_go_on()) {
    }
    return halt_;
  }

 private:
  // A layer that floods more tiles abreast than this has left its corridor.
  static constexpr std::ptrdiff_t kWidestTailwind = 24;

  using LayerFlood = Flood<Compass, typename Ledger::Page, Noting>;

  Wave& wave(std::size_t age) const { return *front_.waves[age]; }

  bool stop(Halt::Why why) {
    halt_.why = why;
    return false;
  }

  bool is_due() const {
    return !front_.arrivals.empty() && front_.arrivals.back().level == front_.level;
  }

  void age_waves() {
    auto& waves = front_.waves;
    waves = {waves[2], waves[0], waves[1]};
    wave(0).clear();
    ++front_.level;
  }

  // Moves on to the next level that anything leads to.
  bool next_level() {
    age_waves();
    if (wave(1).empty() && (!Compass::kHasCost[2] || wave(2).empty())) {
      if (front_.arrivals.empty()) return stop(Halt::Why::Exhausted);
      front_.level = front_.arrivals.back().level;
    } else if (!Compass::kHasCost[1] && wave(2).empty() && !is_due()) {
      age_waves();
    }
    if (orders_.blaze != nullptr && front_.level > 0) orders_.blaze->tick();
    return true;
  }

  bool may_go_on() {
    dash_ = 0;
    // With the runner gone, there is no need to watch the fire burn out.
    if (wave(0).highest() == kFireLayer && wave(1).highest() < 0 && front_.runners_to_arrive == 0) {
      return stop(Halt::Why::Exhausted);
    }
    if (front_.level >= orders_.last_level) return stop(Halt::Why::LastLevel);
    if (halt_.work >= orders_.most_work) return stop(Halt::Why::MostWork);
    if (wave(0).size() > orders_.most_patches) return stop(Halt::Why::MostPatches);
    const bool thin = orders_.helm != nullptr &&
                      orders_.helm->wants_change(wave(0).size(), front_.arrivals.size());
    return !thin || stop(Halt::Why::Thin);
  }

  bool settle_level() {
    Layer layer = front_.fires_to_light.empty() ? Wave::kNoLayer : kFireLayer;
    Layer last = -Wave::kNoLayer;
    for (const std::size_t cost : {1U, 2U}) {
      if (!Compass::kHasCost[cost]) continue;
      layer = std::min(layer, wave(cost).lowest());
      last = std::max(last, wave(cost).highest() + 1);
    }
    if (is_due()) layer = std::min(layer, front_.arrivals.back().layer);

    for (; layer <= front_.breaks && (layer <= last || is_due()); ++layer) {
      const std::size_t first = wave(0).size();
      const bool whole = settle_layer(layer);
      if (wave(0).size() != first) {
        wave(0).end_layer(layer, first);
        halt_.work += static_cast<std::int64_t>(wave(0).size() - first);
        if (Compass::kHasCost[0]) last = std::max(last, layer + 1);
      }
      if (!whole) return false;
    }
    return true;
  }

  bool settle_layer(Layer layer) {
    PatchList& out = wave(0).patches();
    const std::size_t sources = wave(0).size() + wave(1).size() + wave(2).size();
    const std::size_t offers =
        sources * kOffersPerPatch + front_.arrivals.size() + front_.fires_to_light.size();
    out.make_room_for(std::min(offers, tile_count_) + 1);
    // The fire's arrows do no harm, since no route comes through its cells.
    const auto pen =
        Noting ? WalkTrail::Pen(*orders_.trail, std::max(layer, Layer{0})) : WalkTrail::Pen();
    LayerFlood flood(front_.ground, compass_, ledger_.page(layer), pen, out);

    for (Layer from = layer > 0 ? layer - 1 : layer; from <= layer; ++from) {
      const Tile* const into = from == layer ? front_.ground.open : front_.ground.wall;
      if (Compass::kHasCost[1]) flood.template offer_steps<1>(wave(1).of(from), into);
      if (Compass::kHasCost[2]) flood.template offer_steps<2>(wave(2).of(from), into);
    }
    // A corridor's walls are no sign of a wide front, however many they are.
    const std::ptrdiff_t uphill = flood.waiting();
    if (Compass::kHasCost[0] && layer > 0)
      flood.template offer_steps<0>(wave(0).of(layer - 1), front_.ground.wall);
    const std::ptrdiff_t widest = flood.waiting() - uphill + kWidestTailwind;

    const std::ptrdiff_t arrived =
        is_due() || layer == kFireLayer ? offer_arrivals(flood, layer) : 0;
    const bool whole = settle(flood, layer, widest);
    flood.close();
    // Until then they had to stay listed, in case the front was dissolved.
    if (whole && arrived != 0) {
      front_.arrivals.erase(front_.arrivals.end() - arrived, front_.arrivals.end());
      front_.runners_to_arrive -= layer == kFireLayer ? 0 : arrived;
    }
    return whole;
  }

  std::ptrdiff_t offer_arrivals(LayerFlood& flood, Layer layer) {
    for (const Cell fire : std::exchange(front_.fires_to_light, {}))
      flood.offer_cell(fire, Direction::Up);
    auto each = front_.arrivals.rbegin();
    for (; each != front_.arrivals.rend() && each->level == front_.level && each->layer == layer;
         ++each) {
      flood.offer_cell(each->cell, each->way);
    }
    return each - front_.arrivals.rbegin();
  }

  bool settle(LayerFlood& flood, Layer layer, std::ptrdiff_t widest) {
    while (!flood.is_settled()) {
      if constexpr (std::is_same_v<Compass, PointCompass>) {
        if (orders_.in_tailwind && flood.waiting() > widest) return stop(Halt::Why::Widened);
        if (dash_ > 0) dash(flood);
      }
      const Patch& patch = flood.settle_next();
      if (const Tile won = goals_.touch(patch.tile) & patch.cells;
          won != 0 && layer != kFireLayer) {
        halt_.goals = {patch.tile, won};
        halt_.layer = layer;
        return stop(Halt::Why::Goal);
      }
    }
    return true;
  }

  // On an open map the first level reaches the goal, and only a line of its tiles is needed.
  void dash(LayerFlood& flood) {
    constexpr std::ptrdiff_t kChoices = 8;
    --dash_;
    flood.prefer(kChoices, [this](TileId tile) {
      const Cell corner = compass_.tiling.corner_of(tile);
      const std::int64_t down = corner.row + kTileSide / 2 - compass_.aim.row;
      const std::int64_t across = corner.col + kTileSide / 2 - compass_.aim.col;
      return down * down + across * across;
    });
  }

  Front& front_;
  const Orders orders_;
  const Goals& goals_;
  const Compass compass_;
  Ledger& ledger_;
  const std::size_t tile_count_;
  std::int64_t dash_;
  Halt halt_;
};

}  // namespace

Halt run_levels(Front& front, const Orders& orders) {
  const auto noting_or_not = [&](auto run) {
    return orders.trail != nullptr ? run(std::true_type{}) : run(std::false_type{});
  };
  if (auto* const ledger = std::get_if<ShortLedger>(&front.ledger)) {
    const auto run = [&]<class Compass>(const Compass& compass) {
      return noting_or_not([&](auto noting) {
        return on_scalar_path([&] {
          return Levels<Compass, ShortLedger, noting>(front, orders, compass, *ledger).run();
        });
      });
    };
    return std::visit(run, front.compass);
  }
  // Each copy is slow to compile, so the rarer searches get one for all processors.
  const auto run = [&]<class Compass, class Ledger>(const Compass& compass, Ledger& ledger) {
    return noting_or_not([&](auto noting) {
      const auto work = [&](auto /*width*/) {
        return Levels<Compass, Ledger, noting>(front, orders, compass, ledger).run();
      };
      return on_baseline(work);
    });
  };
  const auto run_with = [&](auto& ledger) {
    const auto* const point = std::get_if<PointCompass>(&front.compass);
    return point != nullptr ? run(*point, ledger)
                            : run(std::get<FlatCompass>(front.compass), ledger);
  };
  auto* const ledger = std::get_if<RowLedger>(&front.ledger);
  return ledger != nullptr ? run_with(*ledger) : run_with(std::get<LongLedger>(front.ledger));
}

}  // namespace waygrid::detail
