// What another program wrote, made fit to show.
#pragma once

#include "judge/source/submission.hpp"

namespace waygrid::detail::cli {

constexpr std::size_t kMostLinesShown = 40;
constexpr std::size_t kMostLineLength = 100;
constexpr std::size_t kMostErrorLength = 1000;

/// Indented and cut short, and with no control code of the program's left to reach the terminal.
std::string quoted_block(std::string_view text, std::size_t most_lines,
                         std::size_t most_length = kMostLineLength);

/// Writes the message and what it quotes to standard error.
void report_failure(const ProgramFailure& failure);

}  // namespace waygrid::detail::cli
