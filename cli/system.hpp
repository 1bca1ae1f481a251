// What the command asks of the operating system, beyond files.
#pragma once

#include <optional>

namespace waygrid::detail::cli {

/// Comes first. After it the arguments are UTF-8, and the standard streams change no byte.
void prepare_process(int& argc, char**& argv);

struct TerminalSize {
  int rows;
  int cols;
};

/// The size of the terminal that standard output is, if it is one.
std::optional<TerminalSize> output_terminal();

bool errors_go_to_a_terminal();

}  // namespace waygrid::detail::cli
