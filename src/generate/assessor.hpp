// How far a sketch is from its brief's demands. Every answer comes from an exact search.
#pragma once

#include "generate/sketch.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {

/// A piece, a wall or a break is idle if the par is the same without it, and a fire if no `wait`
/// loses.
struct Assessment {
  static constexpr std::int64_t kNoRoute = std::int64_t{1} << 60;

  std::int64_t penalty = kNoRoute;  ///< 0 if every demand is met.
  double par = 0;                   ///< 0 with no route.
  bool has_rival = false;
  std::int64_t stuck_cells = 0;
  std::int64_t idle_breaks = 0;
  bool has_idle_fire = false;
  std::vector<std::size_t> idle_pieces{};
  std::optional<std::int64_t> idle_walls{};  ///< When they were last counted.
};

struct Assessor {
  const Brief& brief;
  Solver solver{};
  std::int64_t searches = 0;  ///< How many it has made.

  /// Makes the two repairs that need no luck: it aims a free goal, and under `lean` it clears idle
  /// walls. It stops counting once the penalty is more than `bearable`.
  Assessment assess(Sketch& sketch, std::optional<std::int64_t> last_idle_walls = {},
                    std::int64_t bearable = Assessment::kNoRoute);

  /// Those of a best route; none if there is no route.
  std::vector<Cell> waypoints_of(const Level& level);

 private:
  double par_of(const Grid& grid, const Query& query);
  Assessment weigh(Sketch& sketch, double par, std::int64_t bearable);
  bool is_idle(Sketch& sketch, std::size_t piece, double par);
  std::int64_t clear_idle_walls(Sketch& sketch, double par);
};

/// Why this level, the nearest to the demands, will not do.
std::string shortfall_in_words(const Level& level, const Assessment& found);

}  // namespace waygrid::detail
