// A case and its route, as `solve` prints them and as `report` begins.
#pragma once

#include <optional>
#include <string>

#include "formats/cases.hpp"
#include "formats/json.hpp"
#include "render/text_picture.hpp"
#include "waygrid/route.hpp"

namespace waygrid::cli {

/// The room and the colours that standard output has for a still picture.
TextStyle still_text_style();

Json solution_json(const Case& found, const std::optional<Route>& route);

/// What the map was taken for, the picture where it fits, and the route.
std::string solution_text(const Case& found, const std::optional<Route>& route);

}  // namespace waygrid::cli
