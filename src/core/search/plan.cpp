#include "core/search/plan.hpp"

#include <array>
#include <string>
#include <vector>

#include "core/ranges.hpp"
#include "core/rules/settings_table.hpp"
#include "core/text/messages.hpp"

namespace waygrid::detail {
namespace {

// These mean nothing to an engine on a view of the map with no fire, turns or puzzle cells, and no
// goal off the floor.
constexpr Features kIdle = features_named({"move", "from", "to", "fire-every", "wait", "safe-goals",
                                           "partial", "need-keys", "holding", "heading", "treat"});
constexpr Features plain_and(std::initializer_list<std::string_view> names) {
  return kIdle | features_named({"rough floor or a pit"}) | features_named(names);
}

constexpr Features kPrices =
    features_named({"a cell with a cost", "step-cost", "diagonal-cost", "turn-cost"});
constexpr Features kWalkTiles = plain_and({"breaks", "fire", "'to edge'"});
constexpr Features kIceTiles = plain_and({"catch"});
// All that there is so far. A new one goes to the general engine, until it is added here.
constexpr Features kKnown =
    kWalkTiles | kPrices |
    features_named({"diagonals", "within", "size", "limit", "avoid", "a puzzle cell",
                    "a key that is not held", "diagonals that need an open side cell",
                    "a goal that is not on floor"});
constexpr Features all_but(std::initializer_list<std::string_view> names) {
  return kKnown & ~features_named(names);
}
constexpr Features kAnything = ~Features{0};

constexpr Questions kRoutes = kWinningRoute | kRouteToNearCells;
constexpr Questions kStart = field_of(FieldKind::Start);
constexpr Questions kGoal = field_of(FieldKind::Goal);
constexpr Questions kMargin = field_of(FieldKind::Margin);
constexpr Questions kNext = field_of(FieldKind::Next);
constexpr Questions kOwner = field_of(FieldKind::Owner);
constexpr Moves kOnIce = kEveryMove & ~kWalking;

struct Ability {
  Engine engine;
  Questions questions;
  Moves moves;
  Features takes;
  Features needs = 0;
};

constexpr std::array kAbilities{
    Ability{Engine::Direct, kRoutes, kWalking, all_but({"'to edge'"})},
    Ability{Engine::Direct, kReachableCells, kWalking,
            plain_and({"a cell with a cost", "limit", "avoid"})},
    // The tiles spread a fire tick by tick, unless it is just like the runner. The sweeps do better
    // than that, but take no fire with breaks.
    Ability{Engine::Tiles, kWinningRoute, kWalking,
            kWalkTiles& all_but({"fire-every", "wait", "safe-goals"})},
    Ability{Engine::Tiles, kWinningRoute, kWalking, kWalkTiles& all_but({"fire"})},
    Ability{Engine::Tiles, kWinningRoute, kWalking, kWalkTiles, features_named({"breaks"})},
    Ability{Engine::Tiles, kWinningRoute, kOnIce, kIceTiles | features_named({"avoid", "limit"})},
    Ability{Engine::Jumps, kWinningRoute, kWalking,
            plain_and({"diagonals", "diagonals that need an open side cell", "step-cost",
                       "diagonal-cost", "limit", "avoid"})},
    Ability{Engine::KeyGraph, kWinningRoute, kWalking,
            plain_and({"a puzzle cell", "a key that is not held"})},
    Ability{Engine::BreadthFirst, kStart | kGoal, kWalking, plain_and({})},
    Ability{Engine::Sweeps, kRoutes | kReachableCells | kStart | kGoal | kNext | kOwner, kWalking,
            kKnown},
    Ability{Engine::Sweeps, kRelaxedValues, kWalking,
            all_but({"breaks", "turn-cost", "a puzzle cell"})},
    Ability{Engine::Arrivals, kStart | kMargin | kGoal, kWalking, kWalkTiles},
    Ability{Engine::Arrivals, kStart | kMargin, kOnIce, kIceTiles},
    Ability{Engine::Runs, field_of(FieldKind::Region), kWalking,
            all_but({"a puzzle cell", "avoid"})},
    Ability{Engine::States, ~Questions{0}, kEveryMove, kAnything},
};

// A task may not have a feature from each part of one of these.
using Clash = std::array<Features, 3>;
constexpr Features kBreaks = features_named({"breaks"});
constexpr Features kFire = features_named({"fire"});
constexpr std::array kClashes{
    // A count of broken walls is state enough only while no best route comes back to a hole, as one
    // might for a key, or passes it as a side cell, and while no fire that follows through a hole
    // can overtake the runner.
    Clash{kBreaks, features_named({"a key that is not held"}), kAnything},
    Clash{kBreaks, features_named({"turn-cost"}),
          features_named({"diagonals that need an open side cell"})},
    Clash{kBreaks, kFire, kPrices | features_named({"diagonals", "avoid", "a puzzle cell"})},
    // The rules do not say what these would mean.
    Clash{features_named({"within"}), features_named({"'to edge'", "safe-goals"}), kAnything},
    Clash{features_named({"size"}),
          kBreaks | kFire | features_named({"a puzzle cell", "'to edge'"}), kAnything},
    Clash{features_named({"treat"}), kFire, kAnything},
};

bool clash(Features features) {
  return any_of(kClashes, [features](const Clash& parts) {
    return (features & parts[0]) != 0 && (features & parts[1]) != 0 && (features & parts[2]) != 0;
  });
}

[[noreturn]] WAYGRID_NOINLINE void refuse(const Task& task) {
  // Only the features that the refusal depends on are named.
  std::vector<std::string> names;
  Features culprits = task.features;
  for (std::size_t bit = 0; bit < kFeatureCount; ++bit) {
    const Features others = culprits & ~(Features{1} << bit);
    if (clash(others)) {
      culprits = others;
    } else {
      names.push_back(describe_feature(task, bit));
    }
  }
  const std::vector<std::string_view> words(names.begin(), names.end());
  throw Error(fill_in("there is no exact solver for {} together", listed(words, "and")), {},
              Error::Kind::Unsupported);
}

}  // namespace

Engines engines_for(const Task& task, Questions question) {
  Engines engines = 0;
  WAYGRID_UNROLL(16)
  for (const Ability& each : kAbilities) {
    const bool is_able = (each.questions & question) != 0 &&
                         (each.moves & only(task.rules.move)) != 0 &&
                         (task.features & ~each.takes) == 0 && (each.needs & ~task.features) == 0;
    engines |= is_able ? only(each.engine) : 0;
  }
  return engines;
}

void require_solvable(const Task& task) {
  if (clash(task.features)) refuse(task);
}

bool suits_tiles(const Task& task) {
  return (task.features & ~(task.rules.walks() ? kWalkTiles : kIceTiles)) == 0;
}

bool takes_breaks(const Task& task) {
  return task.rules.walks() && !clash(task.features | kBreaks);
}

}  // namespace waygrid::detail
