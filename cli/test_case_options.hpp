// What `hunt` and `tests` share: the flags that choose their inputs, and how those are saved.
#pragma once

#include <cstdint>
#include <filesystem>

#include "command.hpp"
#include "problems/problems.hpp"

namespace waygrid::detail::cli {

/// `--seed` and `--max-side`.
void declare_test_case_flags(Arguments& arguments, std::uint64_t& seed, std::int64_t& most_side);

/// Says so if `--max-side` asks for more than the judge allows.
void note_if_capped(const Problem& problem, std::int64_t most_side);

/// Makes the folder if need be. Throws `Error` if it cannot.
void require_folder(const std::filesystem::path& folder);

/// Whether anything has that name, even a link that leads nowhere.
bool is_taken(const std::filesystem::path& path);
/// Throws `Error`, which names `--force`, if the path `is_taken`.
void require_not_taken(const std::filesystem::path& path);

}  // namespace waygrid::detail::cli
