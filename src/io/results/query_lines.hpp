// The queries of a batch, one on each line: JSON objects, or the lines of a Moving AI `.scen`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/stream/input.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

struct QueryLine {
  std::int64_t number;
  std::string text{};  ///< Empty if it was too long to keep.
};

/// The lines that are not blank, less a scenario's `version` line. They are parsed one by one, so
/// that a bad one spoils no other.
std::vector<QueryLine> read_query_lines(Input& input);

bool is_scenario_line(std::string_view line);

/// Whether it has a start or a goal of its own.
bool gives_an_end(const QueryLine& line);

/// The first map that a scenario's lines name and that is not `map_file`, folders, endings and
/// letter case aside.
std::optional<std::string> other_map_named(const std::vector<QueryLine>& lines,
                                           std::string_view map_file);

/// The level's query with the line laid over it. Throws `Error`, with no position.
Query parse_query(const QueryLine& given, const Level& level);

}  // namespace waygrid::detail
