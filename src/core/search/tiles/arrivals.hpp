// The tile kernels as a source of distances: they run with no goal and no shortcut, so that every
// cell is settled in order of moves.
#pragma once

#include <cstdint>

#include "core/search/tiles/workspace.hpp"

namespace waygrid::detail {

class Arrivals {
 public:
  /// These cells can be reached in so many moves, which never fall from one call to the next. A
  /// cell comes again for a longer way that breaks fewer walls. Returns false to end the search.
  virtual bool record(TileId tile, Tile cells, std::int64_t moves) = 0;
  /// The search begins again.
  virtual void forget() = 0;

 protected:
  ~Arrivals() = default;
};

/// The task must suit the tiles.
void arrive_from_starts(TileWorkspace& workspace, const Task& task, Arrivals& arrivals);
void slide_everywhere(TileWorkspace& workspace, const Task& task, Arrivals& arrivals);

/// The same for a walker with no fire, who takes as many moves backwards as forwards.
void arrive_from_goals(TileWorkspace& workspace, const Task& task, Arrivals& arrivals);

}  // namespace waygrid::detail
