// A walk first tries what is quick when it works: aiming straight for the edge, which pays only
// while the detours are slight; lifting a large budget altogether, which is exact if the route
// found keeps within it; and leaving out the distant fires.
//
// Leaving a fire out can only help the runner. If there is no route then, there is none. If there
// is one, and each fire left out is more cells from its end than the ticks that it takes, then none
// of them can have reached any cell of it in time, and it is still a shortest route.
#pragma once

#include "search/tiles/walk/walk.hpp"

namespace waygrid::detail {

std::optional<Finish> walk_with_relaxations(Workspace& workspace, const WalkTask& task);

}  // namespace waygrid::detail
