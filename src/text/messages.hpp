// The pieces of messages for people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "waygrid/grid.hpp"

namespace waygrid::detail {

/// The user's text in quotes, cut short and with what cannot be seen escaped, fit for a message.
std::string in_quotes(std::string_view text);

/// `1 row`, `2 rows`
std::string counted(std::int64_t count, std::string_view noun);

/// `(row, col)`
std::string to_string(Cell cell);

/// Says that the `role` (a start, a goal, a fire) at `cell` is not on the map.
std::string outside_message(const Grid& grid, std::string_view role, Cell cell);

}  // namespace waygrid::detail
