#pragma once

#include "search/tiles/finish.hpp"
#include "search/tiles/ice/notes.hpp"
#include "waygrid/route.hpp"
#include "world/planes.hpp"

namespace waygrid::detail {

using IceTrail = IceNotes<true>;

Route read_back(const IceTrail& trail, const Planes& planes, const Finish& finish, bool has_steps);

}  // namespace waygrid::detail
