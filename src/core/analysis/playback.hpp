// Moves stepped through `Play` once, with all that happens stamped with the move at which it
// happened. Every replay is drawn from this: pictures, the terminal's and the playground's.
#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <map>

#include "core/rules/play.hpp"

namespace waygrid::detail {

/// Moves to be played, which need not win. The letters are those of a `Route`.
struct Attempt {
  Cell start{};
  std::string letters{};
  bool is_partial = false;  ///< There is no route, and these moves end nearest a goal.
};

/// Frame `n` is the world after `n` moves. A move that fails is the last, whatever follows it.
class Playback {
 public:
  static constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();

  /// A wall that breaks or a block of ice that grows.
  struct Change {
    Cell cell;
    std::int64_t frame;
  };

  /// A passage through a portal.
  struct Jump {
    Cell from;
    Cell to;
    std::int64_t frame;
  };

  enum class Ending { NoRoute, Wins, IsPartial, StopsShort, IsRefused, Loses };

  /// Told of each cell that is alight in frame 0, and of each that a move then lights.
  using OnLit = std::function<void(Cell, std::int64_t frame)>;

  /// Call it once. `play` is at its outset, and is left at the end of the moves that can be made.
  void record(Play& play, const Query& query, const std::optional<Attempt>& attempt,
              const OnLit& on_lit);

  std::int64_t last_frame() const { return static_cast<std::int64_t>(letters_.size()); }
  /// That is one more than this, if the last move is refused.
  std::int64_t moves_made() const { return std::ssize(costs_) - 1; }
  /// The moves that are shown, one for each frame after frame 0.
  const std::string& letters() const { return letters_; }
  Direction way_of(std::int64_t move) const {
    return *direction_of(letters_[static_cast<std::size_t>(move - 1)]);
  }
  /// The runner in each frame, just outside the map once out. Empty with no attempt.
  const std::vector<Cell>& stops() const { return stops_; }
  Cell runner(std::int64_t frame) const { return stops_[static_cast<std::size_t>(frame)]; }
  /// Calls `visit(from, to)` for each straight part of a move. Between two of them is a jump.
  template <class Visit>
  void for_each_leg(std::int64_t move, Visit visit) const {
    Cell from = runner(move - 1);
    auto jump = std::partition_point(jumps_.begin(), jumps_.end(),
                                     [move](const Jump& each) { return each.frame < move; });
    for (; jump != jumps_.end() && jump->frame == move; from = jump++->to) visit(from, jump->from);
    visit(from, runner(move));
  }
  const std::vector<Jump>& jumps() const { return jumps_; }
  const std::vector<Change>& changes() const { return changes_; }
  /// The cost of the moves up to a frame.
  double cost_by(std::int64_t frame) const { return costs_.begin()[std::min(frame, moves_made())]; }
  /// The ticks that have passed by a frame. A refused move and the step off the map take none.
  double ticks_by(std::int64_t frame) const { return cost_by(std::min(frame, moves_on_map_)); }
  /// The first frame in which the runner holds a key, or `kNever`.
  std::int64_t held_from(char key) const { return held_.contains(key) ? held_.at(key) : kNever; }

  Ending ending() const { return ending_; }
  /// Where the runner is lost, or what is in the way of a refused move; maybe outside the map.
  std::optional<Cell> fault() const { return fault_; }
  const std::string& why() const { return why_; }

 private:
  void record_move(const Play& play, const OnLit& on_lit);

  std::string letters_;
  std::vector<Cell> stops_;
  std::vector<Change> changes_;
  std::vector<Jump> jumps_;
  std::vector<double> costs_{0};  // By each frame whose move is made.
  std::map<char, std::int64_t> held_;
  std::int64_t moves_on_map_ = 0;
  Ending ending_ = Ending::NoRoute;
  std::optional<Cell> fault_;
  std::string why_;
};

}  // namespace waygrid::detail
