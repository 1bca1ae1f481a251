// Searches over whole worlds, stepping through the rules and assuming nothing about them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "rules/play.hpp"

namespace waygrid::detail::test {

/// Equal for two games exactly when the same moves would have the same effects in both.
std::string world_key(const Grid& grid, const Query& query, const Play& play);

/// The fewest moves that win. For small maps only.
std::optional<std::int64_t> brute_force_moves(const Grid& grid, const Query& query);

}  // namespace waygrid::detail::test
