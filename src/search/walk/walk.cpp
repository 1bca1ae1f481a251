// Walking, with walls to break and fire to outrun.
//
// States are settled in order of level: moves so far plus the compass's height (compass.hpp).
// Within a level, the layers take turns from the lowest up (ledger.hpp), and each is one flood
// (flood.hpp). Two arrivals at one cell are thus ordered by time and then by layer, whatever the
// compass, so the first is the best. Under the goal's own compass, goals have height 0, and the
// first one settled ends a shortest route.
//
// Fire as fast as the runner is simply the layer below all others. A cell that it claims first is
// closed to the runner. A cell that the runner claims first may as well be closed to the fire,
// which from there could only follow, and never catch up. Any other fire is a `Blaze`, which needs
// the levels to be ticks, and so the flat compass.
#include "search/walk/walk.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <variant>

#include "search/enclosure.hpp"
#include "search/walk/blaze.hpp"
#include "search/walk/flood.hpp"
#include "search/walk/helm.hpp"
#include "world/cpu.hpp"

namespace waygrid {
namespace {

using AnyCompass = std::variant<FlatCompass, PointCompass, EdgeCompass>;

bool needs_blaze(const WalkTask& task) { return !task.fires.empty() && task.rules != Walk{}; }

AnyCompass home_compass(const WalkTask& task) {
  const Tiling& tiling = task.planes.tiling();
  if (needs_blaze(task) || task.fires.size() > kMostAimedFires) return FlatCompass{};
  if (task.query.to_edge) return EdgeCompass{tiling};
  if (task.query.goals.size() == 1) return PointCompass{tiling, task.query.goals.front()};
  return FlatCompass{};
}

template <class Ledger>
class WalkSearch {
 public:
  WalkSearch(Workspace& workspace, const WalkTask& task)
      : workspace_(workspace),
        task_(task),
        ground_{task.planes.tiling(), task.planes.open(), task.planes.wall(),
                workspace.store.lend<WalkNotes>(), &workspace.store},
        goals_(ground_.tiling, task.query, workspace.store),
        ledger_(ground_.notes, workspace.store),
        home_(home_compass(task)),
        compass_(home_),
        arrivals_(workspace.arrivals),
        waves_{&workspace.waves[0], &workspace.waves[1], &workspace.waves[2]} {}

  WalkResult run() {
    begin();
    while (true) {
      const Turn turn = std::visit(
          [this](const auto& compass) {
            return on_cpu_path([&](auto /*width*/) { return run_levels(compass); });
          },
          compass_);
      if (!take(turn)) break;
    }
    workspace_.effort.patches += work_ + (blaze_ ? blaze_->work() : 0);
    return {best_, gave_up_};
  }

 private:
  // Why the levels stopped.
  enum class Turn { None, Exhausted, Goal, Widened, Thin, Milestone };

  void begin() {
    for (Wave* wave : waves_) wave->clear();
    arrivals_.clear();
    for (const Cell start : task_.query.starts) arrivals_.push_back({start});
    if (needs_blaze(task_)) {
      blaze_.emplace(ground_, goals_, task_.rules, task_.fires, workspace_.fire_fronts);
    } else if (task_.fires.size() <= kMostAimedFires) {
      for (const Cell fire : task_.fires) arrivals_.push_back({fire, kFireLayer});
    } else {
      fires_to_light_ = task_.fires;
    }
    schedule_arrivals();
    const std::int64_t first_level = height(task_.query.starts.front());
    // By then the route winds so much that the nearest side says nothing about it.
    if (std::holds_alternative<EdgeCompass>(home_)) flatten_at_ = 2 * first_level + 256;
    if (task_.rules.breaks == 0) enclosure_check_at_ = work_before_enclosure_check(ground_.tiling);
    if (std::holds_alternative<PointCompass>(home_)) dash_left_ = first_level + kTileSide;
    set_milestone();
  }

  // Acts on a stop between levels, or in the middle of one; says whether to go on.
  [[gnu::noinline]] bool take(Turn turn) {
    Effort& effort = workspace_.effort;
    if (turn == Turn::Exhausted) return false;
    if (turn == Turn::Goal && (!in_tailwind_ || task_.query.goals.size() == 1)) return false;
    if (turn == Turn::Goal || turn == Turn::Widened) {
      // After a goal found in a tailwind, another may yet be nearer.
      ++effort.homecomings;
      helm_.widened();
      change_compass(false);
    } else if (turn == Turn::Thin) {
      ++effort.tailwinds;
      change_compass(true);
    } else if (!pass_milestone()) {
      return false;
    }
    set_milestone();
    return true;
  }

  bool pass_milestone() {
    if (work_ >= enclosure_check_at_) {
      enclosure_check_at_ = kNever;
      if (goals_are_enclosed(task_.planes, task_.query)) {
        ++workspace_.effort.enclosures;
        return false;
      }
    }
    if (in_tailwind_) return true;
    if (best_ && level_ + 1 >= best_->moves) return false;
    if (!best_ && task_.patience && level_ >= *task_.patience) {
      gave_up_ = true;
      return false;
    }
    if (level_ >= flatten_at_) {
      ++workspace_.effort.flattenings;
      flatten_at_ = kNever;
      home_ = FlatCompass{};
      change_compass(false);
    }
    return true;
  }

  void set_milestone() {
    milestone_ = std::min(best_ ? best_->moves - 1 : task_.patience.value_or(kNever), flatten_at_);
    if (in_tailwind_) milestone_ = kNever;
    may_steer_ = !blaze_ && !best_ && !task_.patience;
  }

  template <class Compass>
  Turn run_levels(const Compass& compass) {
    while (true) {
      std::rotate(waves_.begin(), waves_.begin() + 2, waves_.end());
      waves_[0]->clear();
      ++level_;
      if (waves_[1]->size() == 0 && (!Compass::kHasCost[2] || waves_[2]->size() == 0)) {
        if (arrivals_.empty()) return Turn::Exhausted;
        level_ = arrivals_.back().level;
      }
      if (blaze_ && level_ > 0) blaze_->tick();
      if (const Turn turn = run_level(compass); turn != Turn::None) return turn;
      if (level_ >= milestone_ || work_ >= enclosure_check_at_) return Turn::Milestone;
      const std::size_t patches = waves_[0]->size();
      if (patches == 0) continue;
      // With the runner gone, there is no need to watch the fire burn out.
      if (waves_[0]->highest() == kFireLayer && !runner_is_alive()) return Turn::Exhausted;
      if (may_steer_ && helm_.wants_tailwind(patches, arrivals_.size())) return Turn::Thin;
    }
  }

  bool runner_is_alive() const { return runners_to_arrive_ > 0 || waves_[1]->highest() >= 0; }

  template <class Compass>
  Turn run_level(const Compass& compass) {
    Layer layer = fires_to_light_.empty() ? Wave::kNoLayer : kFireLayer;
    Layer last = -Wave::kNoLayer;
    for (const std::size_t cost : {1U, 2U}) {
      if (!Compass::kHasCost[cost]) continue;
      layer = std::min(layer, waves_[cost]->lowest());
      last = std::max(last, waves_[cost]->highest() + 1);
    }
    std::size_t arriving = 0;
    for (auto each = arrivals_.rbegin(); each != arrivals_.rend() && each->level == level_;
         ++each) {
      layer = std::min(layer, each->layer);
      last = std::max(last, each->layer);
      ++arriving;
    }
    for (; layer <= std::min(last, task_.rules.breaks); ++layer) {
      const std::size_t first = waves_[0]->size();
      const Turn turn = run_layer(compass, layer, arriving);
      if (waves_[0]->size() != first) {
        work_ += static_cast<std::int64_t>(waves_[0]->size() - first);
        waves_[0]->end_layer(layer, first);
        if (Compass::kHasCost[0]) last = std::max(last, layer + 1);
      }
      if (turn != Turn::None) return turn;
    }
    dash_left_ = 0;
    return Turn::None;
  }

  template <class Compass>
  Turn run_layer(const Compass& compass, Layer layer, std::size_t arriving) {
    const bool breaks = layer > 0;
    const std::size_t sources =
        waves_[0]->of(layer - 1).size() + waves_[1]->size() + waves_[2]->size();
    waves_[0]->patches().make_room_for(sources * kOffersPerPatch + arriving +
                                       fires_to_light_.size() + 1);
    const bool noted = task_.wants_route && layer != kFireLayer;
    Flood flood(ground_, compass, ledger_.page(layer),
                noted ? WalkTrail::Pen(workspace_.walk_trail, layer) : WalkTrail::Pen(),
                waves_[0]->patches());

    if (breaks) flood.template offer_steps<0>(waves_[0]->of(layer - 1), ground_.wall);
    for (Layer from = breaks ? layer - 1 : layer; from <= layer; ++from) {
      const Tile* const into = from == layer ? ground_.open : ground_.wall;
      flood.template offer_steps<1>(waves_[1]->of(from), into);
      flood.template offer_steps<2>(waves_[2]->of(from), into);
    }
    for (const Cell fire : std::exchange(fires_to_light_, {}))
      flood.offer_cell(fire, Direction::Up);
    // The arrivals stay listed until their layer is settled, in case the compass changes first.
    auto arrival = arrivals_.rbegin();
    for (; arriving > 0 && arrival != arrivals_.rend() && arrival->level == level_ &&
           arrival->layer == layer;
         ++arrival) {
      flood.offer_cell(arrival->cell, arrival->way);
    }

    const Turn turn = settle(flood, layer);
    flood.close();
    if (turn == Turn::None && arrival != arrivals_.rbegin()) {
      if (layer != kFireLayer) runners_to_arrive_ -= arrival - arrivals_.rbegin();
      arrivals_.erase(arrival.base(), arrivals_.end());
    }
    return turn;
  }

  template <class Compass, class Page>
  Turn settle(Flood<Compass, Page>& flood, Layer layer) {
    const Goals goals = goals_;
    const std::ptrdiff_t widest = in_tailwind_ ? 2 * Helm::kThinFront : kNever;
    while (flood.waiting() > 0) {
      if constexpr (std::is_same_v<Compass, PointCompass>) {
        if (flood.waiting() > widest) return Turn::Widened;
        if (dash_left_ > 0) dash(flood);
      }
      const Patch patch = flood.settle_next();
      if (const Tile won = goals.in(patch.tile) & patch.cells; won != 0 && layer != kFireLayer) {
        note_goals({patch.tile, won}, layer);
        return Turn::Goal;
      }
    }
    return Turn::None;
  }

  // On an open map the first level reaches the goal, and only a line of its tiles is needed. So for
  // a while the tile nearest the goal goes first, in place of the oldest.
  template <class Page>
  void dash(Flood<PointCompass, Page>& flood) {
    constexpr std::ptrdiff_t kChoices = 8;
    --dash_left_;
    const Cell goal = task_.query.goals.front();
    const auto remoteness = [&](TileId tile) {
      const Cell corner = ground_.tiling.corner_of(tile);
      const std::int64_t down = corner.row + kTileSide / 2 - goal.row;
      const std::int64_t across = corner.col + kTileSide / 2 - goal.col;
      return down * down + across * across;
    };
    flood.prefer(kChoices, remoteness);
  }

  [[gnu::noinline]] void note_goals(Patch won, Layer layer) {
    for_each_cell_of(ground_.tiling, won.tile, won.cells, [&](Cell cell) {
      const std::int64_t moves = level_ - height(cell);
      if (!best_ || moves < best_->moves) best_ = Finish{cell, moves, layer};
    });
  }

  std::int64_t height(Cell cell) const {
    return std::visit([cell](const auto& compass) { return compass.height(cell); }, compass_);
  }

  // Turns the steps that the front has yet to take into arrivals, which suit any compass.
  void change_compass(bool to_tailwind) {
    const auto is_barred = [this](const Arrival& arrival) {
      return (ledger_.page(arrival.layer).barred(ground_.tiling.tile_of(arrival.cell)) &
              bit_of(arrival.cell)) != 0;
    };
    arrivals_.erase(std::remove_if(arrivals_.begin(), arrivals_.end(), is_barred), arrivals_.end());
    const std::size_t first_step = arrivals_.size();
    for (std::size_t age = 0; age < waves_.size(); ++age) {
      const Wave& wave = *waves_[age];
      const std::int64_t level = level_ - static_cast<std::int64_t>(age);
      for (Layer layer = wave.lowest(); layer <= wave.highest(); ++layer) {
        add_steps(wave.of(layer), level, layer, ground_.open);
        if (layer >= 0 && layer < task_.rules.breaks)
          add_steps(wave.of(layer), level, layer + 1, ground_.wall);
      }
      waves_[age]->clear();
    }
    in_tailwind_ = to_tailwind;
    compass_ = to_tailwind ? tailwind(std::span(arrivals_).subspan(first_step)) : home_;
    schedule_arrivals();
  }

  void add_steps(Patches sources, std::int64_t level, Layer layer, const Tile* into) {
    const auto page = ledger_.page(layer);
    for (const Patch source : sources) {
      for_each_heading([&](auto way) {
        const auto add = [&](TileId tile, Tile cells) {
          for_each_cell_of(
              ground_.tiling, tile, cells & into[tile] & ~page.barred(tile), [&](Cell cell) {
                arrivals_.push_back(
                    {cell, layer, level - height(neighbour(cell, opposite(way))) + 1, way});
              });
        };
        add(source.tile, moved<way>(source.cells));
        add(ground_.tiling.beside(source.tile, way), crossed<way>(source.cells));
      });
    }
  }

  // Slopes to the corner that most of the steps head for; a tie leaves that axis as it was.
  PointCompass tailwind(std::span<const Arrival> steps) {
    Cell drift;
    for (const Arrival& step : steps) drift = neighbour(drift, step.way);
    if (drift.row != 0) wind_.row = drift.row < 0 ? -kTileSide : ground_.tiling.rows() + kTileSide;
    if (drift.col != 0) wind_.col = drift.col < 0 ? -kTileSide : ground_.tiling.cols() + kTileSide;
    return {ground_.tiling, wind_};
  }

  // The soonest comes last. The order is total, so that every library's sort gives the same route.
  void schedule_arrivals() {
    runners_to_arrive_ = 0;
    for (Arrival& arrival : arrivals_) {
      arrival.level = arrival.moves + height(arrival.cell);
      runners_to_arrive_ += arrival.layer != kFireLayer ? 1 : 0;
    }
    std::sort(arrivals_.begin(), arrivals_.end(), [](const Arrival& left, const Arrival& right) {
      return std::tie(left.level, left.layer, left.cell, left.way) >
             std::tie(right.level, right.layer, right.cell, right.way);
    });
    if (!arrivals_.empty()) level_ = arrivals_.back().level - 1;
  }

  static constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();

  Workspace& workspace_;
  const WalkTask& task_;
  const Ground ground_;
  const Goals goals_;
  Ledger ledger_;
  AnyCompass home_;
  AnyCompass compass_;
  std::vector<Arrival>& arrivals_;
  std::array<Wave*, 3> waves_;  // By age, which is the cost of a step from there to this level.
  std::optional<Blaze> blaze_;
  std::span<const Cell> fires_to_light_;
  std::optional<Finish> best_;
  Helm helm_;
  Cell wind_{-kTileSide, -kTileSide};
  std::int64_t level_ = 0;
  std::int64_t work_ = 0;
  std::ptrdiff_t runners_to_arrive_ = 0;
  std::int64_t dash_left_ = 0;
  std::int64_t milestone_ = kNever;
  std::int64_t flatten_at_ = kNever;
  std::int64_t enclosure_check_at_ = kNever;
  bool in_tailwind_ = false;
  bool may_steer_ = false;
  bool gave_up_ = false;
};

}  // namespace

WalkResult search_walk(Workspace& workspace, const WalkTask& task) {
  workspace.store.begin(task.planes.tiling());
  if (task.wants_route) workspace.walk_trail.begin(task.planes.tiling(), task.rules.breaks);
  if (task.rules.breaks > 1 || needs_blaze(task))
    return WalkSearch<LongLedger>(workspace, task).run();
  return WalkSearch<ShortLedger>(workspace, task).run();
}

}  // namespace waygrid
