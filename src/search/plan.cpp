#include "search/plan.hpp"

#include <fmt/format.h>

#include <array>
#include <vector>

#include "rules/settings_table.hpp"
#include "text/messages.hpp"

namespace waygrid::detail {
namespace {

struct Allowance {
  Engine engine;
  Move move;
  Features takes;
};

constexpr Features kEnds = features_named({"move", "from", "to"});
constexpr Features kAnything = ~Features{0};

// The fastest come first. The general engine takes any new feature, unless it is left out here.
constexpr std::array kAllowList{
    Allowance{Engine::WalkTiles, Move::Walk,
              kEnds | features_named({"breaks", "fire", "fire-every", "wait", "safe-goals",
                                      "'to edge'", "rough floor or a pit"})},
    Allowance{Engine::IceTiles, Move::Slide,
              kEnds | features_named({"catch", "rough floor or a pit"})},
    Allowance{Engine::IceTiles, Move::Skate, kEnds},
    Allowance{Engine::States, Move::Walk, kAnything},
    Allowance{Engine::States, Move::Slide, kAnything},
};

const Allowance* find_allowance(Move move, Features features) {
  for (const Allowance& each : kAllowList) {
    if (each.move == move && (features & ~each.takes) == 0) return &each;
  }
  return nullptr;
}

}  // namespace

Engine plan(const Task& task) {
  const Move move = task.rules.move;
  if (const Allowance* const found = find_allowance(move, task.features)) return found->engine;

  // Only the features that the refusal depends on are named.
  std::vector<std::string_view> names;
  Features culprits = task.features;
  for (std::size_t bit = 0; bit < kFeatureCount; ++bit) {
    const Features others = culprits & ~(Features{1} << bit);
    if (find_allowance(move, others) == nullptr) {
      culprits = others;
    } else {
      names.push_back(feature_name(bit));
    }
  }
  throw Error(
      fmt::format("there is no exact solver for {} with {}", name_of(move), listed(names, "and")));
}

}  // namespace waygrid::detail
