#pragma once

#include <string>
#include <string_view>

#include "judge/problems/problem.hpp"
#include "judge/problems/toml_entry.hpp"

namespace waygrid::detail {

/// Reads the text of a problem file. Throws `Error` with the line and the cause. `file` stands for
/// it in messages, and gives the id if the text has none.
Problem parse_problem(std::string_view text, const std::string& file);

/// Two of its steps, which each have a file.
void read_input_tables(const TomlEntry& file, Problem& problem);
void read_symbol_tables(const TomlEntry& file, Problem& problem);

}  // namespace waygrid::detail
