// A level in the making: how a recipe's first level is laid out, and the small changes that a
// search may make to it without leaving the recipe's format.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generate/generate.hpp"
#include "generate/random.hpp"

namespace waygrid::detail {

class Drafter {
 public:
  /// Both must outlive the drafter. Throws `Error` if the map has no room for what must be on it.
  Drafter(const Recipe& recipe, Random& random);

  /// New terrain of the recipe's shape, with everyone on it.
  Level fresh();
  /// Moves the start, the goal and the fires.
  void scatter_everyone(Level& level);
  /// Makes one small change, most often near the route that has these waypoints.
  void mutate(Level& level, const std::vector<Cell>& waypoints);

  /// Whether the goal may be any cell, and not the edge, the rim or a corner.
  bool goal_is_free() const { return goal_is_free_; }
  /// Moves a free goal to a cell that is as near to `moves` away as any.
  void aim_goal(Level& level, std::int64_t moves);

 private:
  Rules chosen_rules();
  Cell any_cell();
  Cell cell_near(const std::vector<Cell>& waypoints);
  /// Where the format lets terrain change and anyone stand.
  bool is_inside(Cell cell) const;
  void move_someone(Level& level, Cell& someone);
  void imply_ends(Level& level) const;

  const Recipe& recipe_;
  Random& random_;
  Rules rules_;
  std::int32_t margin_;  // 1 where the border must stay wall.
  bool start_is_free_;
  bool goal_is_free_;
  bool leaves_by_border_;
  std::int64_t fires_ = 0;
};

}  // namespace waygrid::detail
