#pragma once

#include "search/tiles/finish.hpp"
#include "search/tiles/ice/flags.hpp"
#include "waygrid/route.hpp"
#include "world/planes.hpp"

namespace waygrid::detail {

using IceParents = IceFlags<true>;

Route trace_route(const IceParents& parents, const Planes& planes, const Finish& finish,
                  bool has_steps);

}  // namespace waygrid::detail
