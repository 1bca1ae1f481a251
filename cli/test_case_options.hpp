// What `hunt`, `tests` and `verdict` share: the flags that choose test cases, and their files.
#pragma once

#include <filesystem>

#include "command.hpp"
#include "judge/inputs/test_case.hpp"
#include "judge/problems/problems.hpp"

namespace waygrid::detail::cli {

/// A flag whose value is a source file.
void declare_source_flag(Arguments& arguments, const std::string& name, const std::string& help,
                         std::filesystem::path& source);

/// `--seed`, `--max-side` and `--reference`.
void declare_test_case_flags(Arguments& arguments, std::uint64_t& seed, std::int64_t& most_side,
                             std::filesystem::path& reference);

/// Says so if `--max-side` asks for more than the judge allows.
void note_if_capped(const Problem& problem, std::int64_t most_side);

/// A file or, for `-`, standard input, as `read_program_text` reads it.
std::string read_output(const std::string& name);
/// The input in that file, with the problem's own answer if it has one.
TestCase read_test_case(const Problem& problem, const std::string& name);

/// Makes the folder if need be. Throws `Error` if it cannot.
void require_folder(const std::filesystem::path& folder);

/// Whether anything has that name, even a link that leads nowhere.
bool is_taken(const std::filesystem::path& path);
/// Throws `Error`, which names `--force`, if the path `is_taken`.
void require_not_taken(const std::filesystem::path& path);

}  // namespace waygrid::detail::cli
