// A case and its route, as `solve` prints them and as `report` begins.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "io/stream/json.hpp"
#include "map_source.hpp"
#include "render/text_picture.hpp"

namespace waygrid::detail::cli {

/// The room and the colours that standard output has for a still picture.
TextStyle still_text_style();

/// Each with a space before it.
std::string cells_in_words(std::span<const Cell> cells);

/// What is printed for one case. A route's letters may run to gigabytes, so they are never copied
/// into the text, but go between its two parts.
struct Solution {
  std::string before;
  std::optional<Route> route;
  std::string after;
};

void print_solution(const Solution& solution);

/// Prints a solution for each case, but none if any case is bad. Those in words have a blank line
/// between them.
void print_each_case(const MapSource& map, bool as_json,
                     const std::function<Solution(const ProblemCase&)>& solve);

/// `solve`'s keys, and then those of `more`.
Solution solution_json(const ProblemCase& found, std::optional<Route> route,
                       const Json& more = Json::object());

/// What the map was taken for, the picture where it fits, and the route.
Solution solution_text(const ProblemCase& found, std::optional<Route> route);

}  // namespace waygrid::detail::cli
