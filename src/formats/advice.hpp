// The parts of a message that say what a file holds, and what to type next.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "waygrid/error.hpp"
#include "waygrid/read.hpp"

namespace waygrid::detail {

/// `'a', 'b', 'c' and 7 more`, or `none`.
std::string quoted_list(const std::vector<std::string>& names, std::size_t most = 20);

/// The text as one word for a shell, in quotes if it needs them.
std::string shell_word(std::string_view text);

/// Gives `FILE:LINE:COLUMN: note: message` to whoever listens.
void send_note(const ReadOptions& options, const std::string& message, const Position& position);

}  // namespace waygrid::detail
