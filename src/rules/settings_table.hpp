// Every setting. Flags, lines of plain text, keys of a batch, Python's keywords, the playground's
// controls, the man page and completion are all made from this table.
#pragma once

#include <array>
#include <initializer_list>
#include <stdexcept>
#include <string_view>

#include "rules/rule_set.hpp"
#include "rules/setting.hpp"

namespace waygrid::detail {

inline constexpr Moves kWalking = only(Move::Walk);
inline constexpr Moves kSliding = only(Move::Slide);
inline constexpr Moves kEveryMove = kWalking | kSliding | only(Move::Skate);

// `move` comes first, since setting it resets the others.
inline constexpr std::array kSettings{
    Setting{.name = "move",
            .member = kChoiceOfRule,
            .moves = kEveryMove,
            .choices = kMoveNames,
            .help = "how the runner moves",
            .label = "Movement"},
    Setting{.name = "from",
            .keyword = "starts",
            .member = member<&Query::starts>(),
            .moves = kEveryMove,
            .role = "start",
            .help = "A start, counted from 0"},
    Setting{.name = "to",
            .keyword = "goals",
            .member = member<&Query::goals>(),
            .moves = kEveryMove,
            .role = "goal",
            .help = "A goal, or off the map"},
    Setting{.name = "breaks",
            .member = member<&Walk::breaks>(),
            .moves = kWalking,
            .saturates = true,
            .help = "The most walls that may be broken",
            .label = "Walls that may break",
            .phrase = "break up to {} wall{s}"},
    Setting{.name = "fire",
            .keyword = "fires",
            .member = member<&Query::fires>(),
            .moves = kWalking,
            .role = "fire",
            .help = "A fire",
            .phrase = "{} fire{s}"},
    Setting{.name = "fire-every",
            .member = member<&Walk::fire_every>(),
            .moves = kWalking,
            .least = 1,
            .help = "The fire spreads on every Nth tick",
            .label = "Ticks per fire spread",
            .phrase = "fire every {} ticks"},
    Setting{.name = "wait",
            .member = member<&Walk::wait>(),
            .moves = kWalking,
            .help = "Stand on the start for N ticks first",
            .label = "Ticks to wait first",
            .phrase = "wait {} tick{s}"},
    Setting{.name = "safe-goals",
            .member = member<&Walk::safe_goals>(),
            .moves = kWalking,
            .help = "Fire never enters a goal",
            .label = "Goals are safe from fire",
            .phrase = "safe goals"},
    Setting{.name = "catch",
            .keyword = "catch_goals",
            .member = member<&Slide::catch_goals>(),
            .moves = kSliding,
            .help = "A goal ends a slide",
            .label = "Goals end a slide",
            .phrase = "goals catch"},
};

/// A feature that is no setting of its own.
struct LevelFeature {
  std::string_view name;
  Moves moves;
  bool (*is_in)(const Task&);
};

inline constexpr std::array kLevelFeatures{
    LevelFeature{"'to edge'", kWalking, [](const Task& task) { return task.query.to_edge; }},
    LevelFeature{"rough floor or a pit", kWalking | kSliding,
                 [](const Task& task) { return task.planes.has_rough_or_pits(); }},
};

inline constexpr std::size_t kFeatureCount = kSettings.size() + kLevelFeatures.size();
static_assert(kFeatureCount <= std::numeric_limits<Features>::digits);

constexpr std::string_view feature_name(std::size_t bit) {
  return bit < kSettings.size() ? kSettings[bit].name : kLevelFeatures[bit - kSettings.size()].name;
}

/// In a constant, a misspelt name does not compile.
constexpr Features features_named(std::initializer_list<std::string_view> names) {
  Features features = 0;
  for (const std::string_view name : names) {
    std::size_t bit = 0;
    while (bit < kFeatureCount && feature_name(bit) != name) ++bit;
    if (bit == kFeatureCount) throw std::logic_error("there is no such feature");
    features |= Features{1} << bit;
  }
  return features;
}

inline constexpr std::string_view kEdgeAndCell =
    "the goal is both the edge and a cell; expected one or the other";

}  // namespace waygrid::detail
