// The single definition of play. `check`, every replay and the tests' brute force step through it,
// and the fast solvers are held to it. It is written to be plainly right, not to be fast.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/rules/cost.hpp"
#include "core/rules/ice_runs.hpp"
#include "core/rules/marks.hpp"
#include "core/rules/rule_set.hpp"
#include "core/rules/viewpoint.hpp"
#include "core/world/direction.hpp"

namespace waygrid::detail {

/// Why a move is not allowed, or why it loses.
enum class Failure : std::uint8_t {
  None,
  // Not allowed: nothing has changed, and another move may be tried.
  OffTheMap,
  Blocked,
  NoBreaksLeft,
  Avoided,
  NoDiagonals,
  CutsCorner,
  OneWay,
  Locked,
  Endless,
  PastLimit,
  AlreadyOut,
  // Lost: the game is over.
  Burnt,
  HotWall,
  Fell,
};

/// With more legs than this, a slide has gone through some portal twice with the same keys.
constexpr std::size_t kMostLegs = 2 * kLetterCount * (kLetterCount + 1) + 1;

/// One game in progress. Copies are independent; the grid and the query must outlive them all.
class Play {
 public:
  /// All that decides how the game can go on. Games whose states are equal have the same future.
  struct State {
    Cell runner{};
    bool is_out = false;
    Failure loss = Failure::None;
    std::int64_t walls_broken = 0;
    LetterSet keys = 0;
    Direction heading = kNoDirection;  ///< Only where turns cost.
    Cost cost_left{};                  ///< Only with a limit.
    Cost time_to_spread{};             ///< Only while the fire can spread.
    Marks marks{};

    friend auto operator<=>(const State&, const State&) = default;
  };

  /// Puts the runner on `start` and lets the rules' `wait` go by, which may already lose. With
  /// `runs`, which are for this level alone, a long slide that has been seen before is quick.
  Play(const Grid& grid, const Query& query, Cell start, IceRuns* runs = nullptr);

  /// Begins again from another start, in no more time than the moves took. There must be no fire.
  void restart(Cell start, LetterSet more_keys = 0);

  /// Makes one move. Once the game is lost, every move fails in that same way.
  Failure step(Direction way);

  /// Whether a route that ended here would win. Play may go on past a goal.
  bool won() const;
  /// The same, but for any keys that are missing.
  bool has_arrived() const;

  /// How the game was lost, or `Failure::None`.
  Failure loss() const { return state_.loss; }
  /// In words, why `step(way)` has just given `failure`.
  std::string explain(Failure failure, Direction way) const;

  const State& state() const { return state_; }

  /// Where the runner is or, having stepped off the edge, last was.
  Cell runner() const { return state_.runner; }
  bool is_out() const { return state_.is_out; }
  std::int64_t moves() const { return moves_; }
  Cost cost() const { return cost_; }
  LetterSet keys() const { return state_.keys; }
  /// Those that the runner must still fetch in order to win.
  LetterSet missing_keys() const;
  /// The last move as straight legs, with two cells for each. A portal ends one and starts the
  /// next.
  const std::vector<Cell>& legs() const { return legs_; }

  /// The cells that the last slide crossed one at a time, which is a measure of its work.
  std::int64_t cells_slid() const { return cells_slid_; }

  bool is_goal(Cell cell) const { return has(cell, kGoal); }
  /// Burning floor, or a hot wall.
  bool is_alight(Cell cell) const { return has(cell, kAlight); }
  /// A wall that has been broken, or floor on which a block of ice has grown.
  bool is_changed(Cell cell) const { return has(cell, kChanged); }
  /// Those cells, oldest first.
  const std::vector<Cell>& changed() const { return changed_; }
  /// The cells that the fire's latest spread set alight, hot walls among them.
  const std::vector<Cell>& fire_front() const { return fire_front_; }
  /// The same for all that the last move lit or, before any move, for all that are alight.
  const std::vector<Cell>& newly_lit() const { return newly_lit_; }
  /// The terrain as the runner sees it now: a broken wall is floor, and grown ice is a wall.
  Terrain terrain(Cell cell) const;

 private:
  static constexpr std::uint8_t kGoal = 1;
  static constexpr std::uint8_t kAlight = 2;
  static constexpr std::uint8_t kChanged = 4;
  static constexpr std::uint8_t kAvoided = 8;

  /// What keeps the runner from going one cell on.
  Failure obstacle(Cell from, Direction way, LetterSet keys) const;
  bool is_locked(Cell cell, LetterSet keys) const;
  bool covers_avoided(Cell place) const;
  SeenCell seen_at(Cell place) const { return viewpoint_.place(Planes::of(*grid_), place); }
  Failure walk(Direction way);
  Failure slide(Direction way);
  Cell past_plain_ice(Cell from, Direction way) const;
  /// Counts a move, unless it would pass the limit.
  bool pay(Cost price);
  void pass_time(Cost ticks);
  void spread_fire();
  LetterSet with_key_at(Cell cell, LetterSet keys) const;
  void change(Cell cell);

  std::size_t index(Cell cell) const;
  bool has(Cell cell, std::uint8_t mark) const {
    return (state_.marks.at(index(cell)) & mark) != 0;
  }

  const Grid* grid_;
  const PuzzleLayer* puzzle_;
  const Query* query_;
  IceRuns* runs_;
  RuleSet rules_;
  Viewpoint viewpoint_;
  State state_;

  // The record of the game so far. The marks alone would give the same play, but more slowly.
  std::vector<Cell> changed_;
  std::vector<Cell> fire_front_;
  std::vector<Cell> newly_lit_;
  std::vector<Cell> legs_;
  std::int64_t moves_ = 0;
  std::int64_t cells_slid_ = 0;
  Cost cost_{};
};

}  // namespace waygrid::detail
