// What each format offers to the rest. Only cases.cpp needs to know them all.
#pragma once

#include "io/cases.hpp"

namespace waygrid::detail {

Case read_plain_text(Input& input, const ReadOptions& options);
Case read_json_rows(Input& input, const ReadOptions& options);
Case read_moving_ai_map(Input& input, const ReadOptions& options);
Case read_png_map(Input& input, const ReadOptions& options);
Case read_tiled_map(Input& input, const ReadOptions& options);
Case read_ldtk_map(Input& input, const ReadOptions& options);

/// Each pixel's shade of grey, of 8 or 16 bits, is the cost of a cell of floor. Black is a wall.
Grid read_png_costs(Input& input);

/// Whether the top of a file opens an array of rows. `[Input]` may be a heading above a size line.
bool opens_json_rows(std::string_view top);
/// Whether this is the first line of a `.map` file, or of a `.scen` file.
bool opens_moving_ai_map(std::string_view line);
bool opens_scenario(std::string_view line);

/// The line of plain text for `Query::fire_name`, which changes no answer and so is no setting.
constexpr std::string_view kFireName = "fire-name";

/// `to_text` for a level that may make no sense. Its starts, goals and fires must be on the map.
std::string to_text_unchecked(const Level& level);

}  // namespace waygrid::detail
