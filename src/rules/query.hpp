// What makes a query one that can be answered.
#pragma once

#include <string>
#include <string_view>

#include "waygrid/error.hpp"
#include "waygrid/level.hpp"

namespace waygrid::detail {

/// `walk`, `slide` or `skate`
std::string_view name_of(const Rules& rules);

/// Throws `Error`, at `position`, unless `cell` is floor or rough floor.
void require_standable(const Grid& grid, std::string_view role, Cell cell,
                       const Position& position = {});

/// Throws `Error` for a cell or a setting that makes no sense, or that the rules do not take. A
/// level that has no start or goal yet is in order.
void require_consistent(const Grid& grid, const Query& query);

/// The same, and there must be a start.
void require_playable(const Grid& grid, const Query& query);

}  // namespace waygrid::detail
