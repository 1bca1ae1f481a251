// Every setting. Flags, lines of plain text, keys of a batch, Python's keywords, the playground's
// controls, the man page and completion are all made from this table.
#pragma once

#include <array>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/ranges.hpp"
#include "core/rules/rule_set.hpp"
#include "core/rules/setting.hpp"
#include "core/world/terrain.hpp"

namespace waygrid::detail {

inline constexpr Moves kWalking = only(Move::Walk);
inline constexpr Moves kSliding = only(Move::Slide);
inline constexpr Moves kEveryMove = kWalking | kSliding | only(Move::Skate);

inline constexpr std::array<std::string_view, 4> kDiagonalNames{"no", "clear", "corner", "always"};
inline constexpr std::array<std::string_view, 9> kHeadingNames{"none", "U", "D", "L", "R",
                                                               "7",    "3", "9", "1"};
inline constexpr std::int64_t kMostPrice = std::int64_t{1} << 32;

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
            .symbol = 'S',
            .help = "A start, counted from 0"},
    Setting{.name = "to",
            .keyword = "goals",
            .member = member<&Query::goals>(),
            .moves = kEveryMove,
            .role = "goal",
            .symbol = 'G',
            .help = "A goal, or off the map"},
    Setting{.name = "breaks",
            .member = member<&Walk::breaks>(),
            .saturates = true,
            .help = "The most walls that may be broken",
            .label = "Walls that may break",
            .phrase = "break up to {} wall{s}"},
    Setting{.name = "fire",
            .keyword = "fires",
            .member = member<&Query::fires>(),
            .role = "fire",
            .symbol = 'F',
            .help = "A fire",
            .phrase = "{} fire{s}",
            .phrase_with_name = "{} {} cell{s}"},
    Setting{.name = "fire-every",
            .member = member<&Walk::fire_every>(),
            .least = 1,
            .help = "The fire spreads on every Nth tick",
            .label = "Ticks per fire spread",
            .phrase = "fire every {} ticks",
            .phrase_with_name = "{} ticks for each spread of the {}"},
    Setting{.name = "wait",
            .member = member<&Walk::wait>(),
            .help = "Stand on the start for N ticks first",
            .label = "Ticks to wait first",
            .phrase = "wait {} tick{s}"},
    Setting{.name = "safe-goals",
            .member = member<&Walk::safe_goals>(),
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
    Setting{.name = "diagonals",
            .member = member<&Walk::diagonals>(),
            .choices = kDiagonalNames,
            .help = "a diagonal move needs both, one or neither of its side cells open",
            .label = "Diagonals",
            .phrase = "diagonals {}"},
    Setting{.name = "step-cost",
            .member = member<&Walk::step_cost>(),
            .least = 1,
            .most = Grid::kMaxCost,
            .help = "The price of a straight move",
            .label = "Price of a step",
            .phrase = "a step costs {}"},
    Setting{.name = "diagonal-cost",
            .member = member<&Walk::diagonal_cost>(),
            .least = 1,
            .most = kMostPrice,
            .help = "The price of a diagonal move; a step's times the root of 2 if absent",
            .label = "Price of a diagonal",
            .phrase = "a diagonal costs {}"},
    Setting{.name = "turn-cost",
            .member = member<&Walk::turn_cost>(),
            .most = kMostPrice,
            .help = "Added to each move that changes direction",
            .label = "Price of a turn",
            .phrase = "a turn costs {}"},
    Setting{.name = "heading",
            .member = member<&Walk::heading>(),
            .choices = kHeadingNames,
            .help = "the direction of the move before the first",
            .label = "Heading at the outset",
            .phrase = "heading {}"},
    Setting{.name = "within",
            .member = member<&Walk::within>(),
            .saturates = true,
            .is_only_for_play = true,
            .help = "Every cell at most N from a goal is a goal too",
            .label = "Near enough to a goal",
            .phrase = "to within {}"},
    Setting{.name = "size",
            .member = member<&Walk::size>(),
            .least = 1,
            .most = kLargestRunner,
            .is_only_for_play = true,
            .help = "The runner is a square of N x N cells",
            .label = "Size of the runner",
            .phrase = "size {}"},
    Setting{.name = "treat",
            .member = member<&Query::treat>(),
            .help = "How this runner sees a terrain or a cost, such as pit=floor",
            .label = "See the map as",
            .phrase = "treat {}"},
    Setting{.name = "limit",
            .member = member<&Query::limit>(),
            .moves = kWalking | kSliding,
            .saturates = true,
            .help = "Only routes that cost at most N count",
            .label = "Limit on the cost",
            .phrase = "cost at most {}"},
    Setting{.name = "avoid",
            .member = member<&Query::avoid>(),
            .moves = kWalking | kSliding,
            .role = "avoided cell",
            .help = "A cell where another unit stands",
            .phrase = "avoid {} cell{s}"},
    Setting{.name = "partial",
            .member = member<&Query::partial>(),
            .moves = kWalking | kSliding,
            .is_only_for_play = true,
            .help = "With no route, go as near to a goal as can be",
            .label = "Go as near as can be",
            .phrase = "partial"},
    Setting{.name = "need-keys",
            .member = member<&Query::need_keys>(),
            .moves = kWalking | kSliding,
            .help = "To win, hold every letter of key on the map",
            .label = "Every key is needed",
            .phrase = "every key needed"},
    Setting{.name = "holding",
            .member = member<&Query::holding>(),
            .moves = kWalking | kSliding,
            .help = "The letters of the keys held at the outset",
            .label = "Keys held at the outset",
            .phrase = "holding {}"},
};

/// A feature that is no setting of its own.
struct LevelFeature {
  std::string_view name;
  Moves moves;
  bool (*is_in)(const Task&);
  bool (*is_at)(const Task&, Cell) = nullptr;  ///< So that a refusal can give its place.
};

inline constexpr std::array kLevelFeatures{
    LevelFeature{"'to edge'", kWalking, [](const Task& task) { return task.query.to_edge; }},
    LevelFeature{"rough floor or a pit", kWalking | kSliding,
                 [](const Task& task) { return task.planes.has_rough_or_pits(); },
                 [](const Task& task, Cell cell) { return is_rough_or_pit(task.planes.at(cell)); }},
    LevelFeature{"a cell with a cost", kWalking,
                 [](const Task& task) { return task.planes.has_costs(); },
                 [](const Task& task, Cell cell) { return task.planes.cost_at(cell) != 1; }},
    LevelFeature{"a puzzle cell", kWalking | kSliding,
                 [](const Task& task) { return task.planes.has_puzzle_cells(); },
                 [](const Task& task, Cell cell) {
                   return task.planes.puzzle_at(cell).kind != PuzzleKind::None;
                 }},
    LevelFeature{"a key that is not held", kWalking | kSliding,
                 [](const Task& task) {
                   return task.planes.has_puzzle_cells() &&
                          (task.planes.puzzle().keys() & ~keys_held_in(task.query)) != 0;
                 },
                 [](const Task& task, Cell cell) {
                   const PuzzleCell puzzle = task.planes.puzzle_at(cell);
                   return puzzle.kind == PuzzleKind::Key &&
                          (keys_held_in(task.query) & set_of(puzzle.letter)) == 0;
                 }},
    LevelFeature{"diagonals that need an open side cell", kWalking,
                 [](const Task& task) {
                   const Diagonals rule = task.rules.walk.diagonals;
                   return rule == Diagonals::Clear || rule == Diagonals::Corner;
                 }},
    LevelFeature{"a goal that is not on floor", kWalking | kSliding,
                 [](const Task& task) {
                   return task.query.partial && any_of(task.query.goals, [&task](Cell goal) {
                            return !task.planes.is_open(goal);
                          });
                 }},
};

inline constexpr std::size_t kFeatureCount = kSettings.size() + kLevelFeatures.size();
static_assert(kFeatureCount <= std::numeric_limits<Features>::digits);

constexpr std::string_view feature_name(std::size_t bit) {
  return bit < kSettings.size() ? kSettings[bit].name : kLevelFeatures[bit - kSettings.size()].name;
}

/// For a message: the name and, for a kind of cell, the place of the first.
std::string describe_feature(const Task& task, std::size_t bit);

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

inline bool each_move_costs_one(const Task& task) {
  constexpr Features kPriced =
      features_named({"diagonals", "step-cost", "turn-cost", "a cell with a cost"});
  return (task.features & kPriced) == 0;
}

inline constexpr std::string_view kEdgeAndCell =
    "the goal is both the edge and a cell; expected one or the other";

}  // namespace waygrid::detail
