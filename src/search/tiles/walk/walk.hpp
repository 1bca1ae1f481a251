#pragma once

#include <cstdint>

#include <optional>
#include <span>

#include "search/tiles/finish.hpp"
#include "search/tiles/walk/checkpoints.hpp"
#include "search/tiles/workspace.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

/// With more fires than this, a heuristic saves nothing: the fire would reach most of the map at
/// lower f-values than the runner's.
constexpr std::size_t kMostFiresWithHeuristic = 32;

/// A part of a route, from a checkpoint. Its search counts moves from there.
struct Leg {
  std::span<const Checkpoints::State> starts;
  std::int64_t moves_before;
  Finish end;
  const Query& whole_query;
};

struct WalkTask {
  const Planes& planes;
  const Query& query;
  Walk rules;
  std::span<const Cell> fires;  ///< In place of the query's.
  bool wants_route;
  bool uses_edge_heuristic = false;  ///< Only if it `may_use_edge_heuristic`.
  /// The search may give up once the route is known to be longer than this.
  std::int64_t most_moves = kUnlimited;
  const Leg* leg = nullptr;  ///< If there is one, the query has only its end, as the goal.
  Checkpoints* checkpoints = nullptr;  ///< To be filled, for a large budget and no route.
};

/// Only the search for at most one break is compiled for the `EdgeHeuristic`.
inline bool may_use_edge_heuristic(const WalkTask& task) {
  return task.query.to_edge && task.rules.breaks <= 1;
}

struct WalkResult {
  std::optional<Finish> finish{};
  bool gave_up = false;
  std::int64_t work = 0;
};

/// If the task wants the route, its parents are left in the workspace's `walk_parents`.
WalkResult search_walk(TileWorkspace& workspace, const WalkTask& task);

}  // namespace waygrid::detail
