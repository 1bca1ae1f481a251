#pragma once

#include "search/finish.hpp"
#include "search/ice/notes.hpp"
#include "waygrid/route.hpp"
#include "world/planes.hpp"

namespace waygrid {

using IceTrail = IceNotes<true>;

Route read_back(const IceTrail& trail, const Planes& planes, const Finish& finish, bool has_steps);

}  // namespace waygrid
