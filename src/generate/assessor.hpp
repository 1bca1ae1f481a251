// How far a draft is from its recipe's demands. Every answer comes from an exact search.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generate/draft.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// A piece or a wall is idle if the par is the same without it.
struct Assessment {
  static constexpr std::int64_t kNoRoute = std::int64_t{1} << 60;

  std::int64_t penalty = kNoRoute;  ///< 0 if every demand is met.
  double par = 0;                   ///< 0 with no route.
  bool has_rival = false;
  std::int64_t stuck_cells = 0;
  std::vector<std::size_t> idle_pieces{};
  std::optional<std::int64_t> idle_walls{};  ///< When they were last counted.
};

class Assessor {
 public:
  /// Both must outlive it.
  Assessor(const Recipe& recipe, Drafter& drafter) : recipe_(recipe), drafter_(drafter) {}

  /// Makes the two repairs that need no luck: it aims a free goal, and under `lean` it clears idle
  /// walls. It stops counting once the penalty is more than `bearable`.
  Assessment assess(Draft& draft, std::optional<std::int64_t> last_idle_walls = {},
                    std::int64_t bearable = Assessment::kNoRoute);

  /// Those of a best route; none if there is no route.
  std::vector<Cell> waypoints_of(const Level& level);

  /// How many searches all this has taken.
  std::int64_t searches() const { return searches_; }

 private:
  double par_of(const Level& level);
  Assessment weigh(Draft& draft, double par, std::int64_t bearable);
  bool is_idle(Draft& draft, std::size_t piece, double par);
  std::int64_t clear_idle_walls(Draft& draft, double par);

  const Recipe& recipe_;
  Drafter& drafter_;
  Solver solver_;
  std::int64_t searches_ = 0;
};

/// `a route of 12 moves, which was not unique`
std::string shortfall_in_words(const Assessment& found, bool counts_moves);

}  // namespace waygrid::detail
