// The catalogue of known mistakes.
#pragma once

#include <array>

#include "core/rules/rule_set.hpp"
#include "judge/problems/problem.hpp"

namespace waygrid::detail {

struct Mistake {
  /// How programs that have it differ from one another in what they print.
  enum class Spread : std::uint8_t {
    None,
    TwoWays,    ///< `Variant::alt` matters.
    Order,      ///< So does the order in which the four directions are tried.
    Anything,   ///< Only where it fails is known: with any answer, or a crash.
    AnyAnswer,  ///< The same, without crashing.
    Explodes,   ///< The same, running out of time or memory.
  };

  std::string_view name;
  bool (*applies_to)(const Problem&);
  std::string_view cause;  ///< One sentence, with `{}` for the problem's word for its fire.
  Spread spread = Spread::None;
  /// Forms fail on different inputs, such as one form for each direction.
  int forms = 1;
  /// On how many inputs a program must fail as it does, to be called like it.
  int least_evidence = 5;
};

/// The forms of `small-infinity`: each stands for the infinities from this length to twice it.
constexpr std::int64_t infinity_of_form(int form) { return std::int64_t{50} << form; }

namespace catalogue {

using Spread = Mistake::Spread;

inline bool every_problem(const Problem& /*problem*/) { return true; }
inline bool joins_corners(const Problem& problem) { return problem.joins_corners(); }
inline bool breaks_one_wall(const Problem& problem) {
  return RuleSet(problem.query.rules).walk.breaks == 1;
}
inline bool breaks_k_walls(const Problem& problem) { return problem.given_breaks() != nullptr; }
inline bool breaks_walls(const Problem& problem) {
  return breaks_one_wall(problem) || breaks_k_walls(problem);
}
inline bool counts_cells(const Problem& problem) {
  return problem.answer == Problem::Answer::Cells;
}
inline bool burns(const Problem& problem) { return problem.burns(); }
inline bool has_safe_goal(const Problem& problem) {
  return RuleSet(problem.query.rules).walk.safe_goals;
}
inline bool steps_off(const Problem& problem) { return problem.to.kind == Place::Kind::Edge; }
inline bool ends_on_border(const Problem& problem) { return problem.ends_on_border(); }
inline bool walks(const Problem& problem) {
  return problem.asks_for_route() && RuleSet(problem.query.rules).walks();
}
inline bool walks_to_a_cell(const Problem& problem) {
  return walks(problem) && !ends_on_border(problem);
}
inline bool times_an_escape(const Problem& problem) {
  return steps_off(problem) || has_safe_goal(problem);
}
inline bool takes_one_cell(const Problem& problem) {
  const Limits& limits = problem.limits;
  const bool may_be_one = limits.rows.least * limits.cols.least * limits.cells.least == 1;
  return may_be_one && ((walks(problem) && joins_corners(problem)) || steps_off(problem));
}
inline bool reads_two_sizes(const Problem& problem) {
  return !problem.limits.is_square && !problem.layout.function;
}
inline bool has_many_cases(const Problem& problem) { return problem.has_many_cases(); }
inline bool skates(const Problem& problem) { return RuleSet(problem.query.rules).skates(); }
inline bool counts_touched(const Problem& problem) {
  return problem.answer == Problem::Answer::Touched;
}
inline bool has_length(const Problem& problem) { return problem.asks_for_route(); }
inline bool says_minus_one(const Problem& problem) { return problem.no_route == "-1"; }
inline bool says_a_word(const Problem& problem) {
  return has_length(problem) && !problem.no_route.empty() && !says_minus_one(problem);
}
inline bool says_impossible(const Problem& problem) { return problem.no_route == "IMPOSSIBLE"; }

constexpr int kEachDirection = 4;
constexpr int kInfinities = 13;

inline constexpr auto kMistakes = std::to_array<Mistake>({
    {"one-visited-array", breaks_walls,
     "It marks a cell as seen however many walls were broken to get there, so a route that has "
     "spent its break shuts out a later one that has not.",
     Spread::Order},
    {"global-broken-flag", breaks_walls,
     "It keeps one record of broken walls for the whole search, where each entry of the queue "
     "needs its own.",
     Spread::Order},
    {"prefers-unbroken-route", breaks_walls,
     "It breaks a wall only when there is no other route, though breaking one can be shorter."},
    {"must-break", breaks_walls,
     "It counts only routes that spend every break, though a route may break fewer walls or none."},
    {"never-breaks", breaks_walls, "It never breaks a wall."},
    {"two-breaks", breaks_one_wall, "It lets a route break a second wall."},
    {"breaks-any-number", breaks_walls,
     "It breaks any number of walls, as when the count is never raised or never tested."},
    {"one-break-too-many", breaks_k_walls, "It lets a route break K + 1 walls."},
    {"one-break-too-few", breaks_k_walls, "It lets a route break only K - 1 walls."},
    {"break-misses-direction", breaks_walls,
     "There is one direction in which it never breaks a wall.", Spread::None, kEachDirection},
    {"min-with-unreached-layer", breaks_one_wall,
     "It takes the smaller of the lengths with and without a break, even when one of them is its "
     "mark for not reached.",
     Spread::TwoWays},
    {"search-for-each-wall", breaks_one_wall,
     "It takes away each wall in turn and searches again, where one search can carry the break "
     "along.",
     Spread::Explodes, 1, 1},
    {"counts-moves-not-cells", counts_cells,
     "It counts moves, where the answer counts cells, the first and the last among them."},

    {"no-fire", burns, "It assumes that some cell has {}, but a map may have none.",
     Spread::Anything},
    {"fire-unreachable", burns,
     "It shuns a cell that the {} never reaches, as when its mark for never is 0 or -1.",
     Spread::TwoWays},
    {"tie-allowed", burns,
     "It enters a cell on the same tick as the {}, but the runner loses a tie."},
    {"fire-one-step-early", burns, "It shuns a cell one tick before the {} reaches it.",
     Spread::TwoWays},
    {"only-first-fire", burns, "It spreads only the first {} cell, but a map may have many."},
    {"only-last-fire", burns,
     "It spreads only the last {} cell, as when each overwrites the one before."},
    {"each-fire-separately", burns,
     "It escapes from each {} cell alone, but one route must escape them all.", Spread::None, 2},
    {"fires-in-sequence", burns,
     "It spreads one {} cell in full before the next and never lowers a time, where all belong "
     "in the queue from the start.",
     Spread::TwoWays},
    {"fire-through-walls", burns, "Its {} passes through walls."},
    {"fire-spreads-once", burns,
     "Only the first {} cells spread, as when a cell that they reach is not queued."},
    {"fire-misses-direction", burns, "There is one direction in which its {} never spreads.",
     Spread::None, kEachDirection},
    {"goal-burns", has_safe_goal, "It lets the flood into the goal."},
    {"time-counts-pops", times_an_escape,
     "It adds to the time for each cell taken from the queue, not for each step from the start.",
     Spread::Order},
    {"start-on-border", ends_on_border,
     "It tests for the border only after a move, but the start may be on it."},
    {"exit-step-not-counted", steps_off,
     "It stops counting on the border, but stepping off the map is a move too."},
    {"two-borders-only", ends_on_border, "It leaves by only two of the four borders.", Spread::None,
     kEachDirection},
    {"missing-border", ends_on_border, "There is one border by which it never leaves.",
     Spread::None, kEachDirection},
    {"prints-nothing-when-trapped", says_a_word, "It prints nothing when its queue runs empty."},
    {"misspelt-impossible", says_impossible, "Its word for no route is not exactly IMPOSSIBLE."},

    {"visited-not-cleared", has_many_cases,
     "Cells that it saw in one case are still marked in the next.", Spread::Order},
    {"queue-not-cleared", has_many_cases,
     "What is left in its queue at an escape is still there in the next case.", Spread::Order},
    {"fire-list-not-cleared", has_many_cases, "The {} cells of one case spread again in the next.",
     Spread::TwoWays},
    {"stops-after-first-escape", has_many_cases,
     "It ends the program at an escape, not just the case."},
    {"no-newline-between-cases", has_many_cases,
     "It runs its answers together, where each needs a line."},

    {"no-growing-ice", skates,
     "It only slides, but sliding away and back stops beside the block that the first kick grew."},
    {"exit-catches", skates, "It wins by passing over the exit, but the skater must stop there."},
    {"neighbour-costs-one", skates,
     "It reaches a neighbouring cell in one move, where sliding away and back takes two."},
    {"step-misses-direction", skates,
     "There is one direction in which it never takes the step of two moves.", Spread::None,
     kEachDirection},
    {"counts-stops-only", counts_touched,
     "It counts the cells where a slide stops, but those passed over are touched too."},

    {"right-and-down-only", joins_corners,
     "It never moves up or left, but the best route may have to."},
    {"missing-direction", every_problem,
     "There is one direction in which it never moves, as after a slip in the table of steps.",
     Spread::TwoWays, kEachDirection},
    {"depth-first", walks_to_a_cell,
     "It takes the first route that it finds, which is the shortest only in a breadth-first "
     "search.",
     Spread::Order},
    {"mark-on-pop", walks,
     "It marks cells as they leave the queue, not as they enter, so on open ground the queue "
     "doubles with each step.",
     Spread::Explodes, 1, 3},
    {"never-checks-visited", walks,
     "It queues cells that it has seen already, so it never ends where there is no route, and "
     "swamps its queue where the route is long.",
     Spread::Explodes, 1, 3},
    {"tries-every-path", walks,
     "It backtracks through every path, of which even a small open map has too many; a "
     "breadth-first search takes each cell once.",
     Spread::Explodes, 1, 3},
    {"one-by-one", takes_one_cell,
     "It tests for the goal only after a move, but a map may be a single cell.", Spread::None, 1,
     1},
    {"no-minus-one", says_minus_one, "It prints 0, not -1, with no route."},
    {"swapped-dimensions", reads_two_sizes,
     "It mixes up rows and columns, so it fails only on maps that are not square.",
     Spread::Anything},
    {"small-infinity", has_length,
     "It fails only on long routes, as when a real length reaches its infinity or outgrows its "
     "type.",
     Spread::AnyAnswer, kInfinities, 3},
});

}  // namespace catalogue

constexpr std::span<const Mistake> mistakes() { return catalogue::kMistakes; }

/// One of the catalogue's mistakes, or none. A name that is not there does not compile.
struct Flaw {
  Flaw() = default;
  explicit Flaw(const Mistake& known) : row(&known) {}
  consteval Flaw(const char* name) : row(mistakes().data()) {
    while (row->name != name) ++row;
  }

  bool is(Flaw other) const { return row == other.row; }
  bool is_any(std::initializer_list<Flaw> others) const {
    return any_of(others, [this](Flaw other) { return is(other); });
  }

  const Mistake* row = nullptr;
};

}  // namespace waygrid::detail
