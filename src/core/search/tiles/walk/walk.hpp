#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/search/tiles/workspace.hpp"

namespace waygrid::detail {

/// A part of a route, from a checkpoint. Its search counts moves from there.
struct Leg {
  std::span<const WalkState> starts;
  std::int64_t moves_before;
  Finish end;
  const Query& whole_query;
};

struct WalkTask {
  const Planes& planes;
  const Query& query;
  Walk rules;
  std::span<const Cell> fires;  ///< In place of the query's.
  bool wants_route = false;
  RouteRequest* request = nullptr;
  /// Under the edge heuristic, a fire that is near the edge would flood the map first.
  bool has_only_near_fires = true;
  /// The search may give up once the route is known to be longer than this.
  std::int64_t most_moves = kUnlimited;
  /// For each side of the map, whether a fire that was left out may get there first.
  std::array<bool, 4> fire_threatens{};
  const Leg* leg = nullptr;   ///< If there is one, the query has only its end, as the goal.
  BucketObserver observer{};  ///< For a large budget, or a search with no goal.
};

struct WalkResult {
  std::optional<Finish> finish{};
  bool gave_up = false;  ///< On `most_moves`, or to let the sweeps answer the `request`.
  std::int64_t work = 0;
  std::optional<Route> route{};  ///< If it was wanted.
};

WalkResult search_walk(TileWorkspace& workspace, const WalkTask& task);
/// The same, but a route whose parents would take too much memory is found a leg at a time.
WalkResult search_walk_in_legs(TileWorkspace& workspace, const WalkTask& task);
/// The same again, at first without the fires that are far away.
WalkResult walk_near_fires_first(TileWorkspace& workspace, WalkTask task);

}  // namespace waygrid::detail
