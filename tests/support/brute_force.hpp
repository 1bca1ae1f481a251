// Searches over whole worlds, stepping through the rules and assuming nothing about them.
#pragma once

#include <cstdint>
#include <optional>

#include "rules/play.hpp"

namespace waygrid::detail::test {

/// The fewest moves that win. For small maps only.
std::optional<std::int64_t> brute_force_moves(const Grid& grid, const Query& query);

}  // namespace waygrid::detail::test
