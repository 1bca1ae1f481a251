// Most fires are too far away to matter, so a walk first tries without them.
//
// Leaving a fire out can only help the runner. If there is no route then, there is none. If there
// is one, and each fire left out is more cells from its end than the ticks that it takes, then none
// of them can have reached any cell of it in time, and it is still a shortest route.
#pragma once

#include "search/walk/walk.hpp"

namespace waygrid {

std::optional<Finish> walk_minding_near_fires(Workspace& workspace, const WalkTask& task);

}  // namespace waygrid
