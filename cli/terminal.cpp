// The part of console.hpp that differs between systems.
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

#include "console.hpp"

namespace waygrid::detail::cli {

void prepare_process(int& /*argc*/, char**& /*argv*/) {
  // A write past the limit on file sizes then fails as on a full disk. With SIG_IGN, the programs
  // that `hunt` starts would ignore the signal too.
  std::signal(SIGXFSZ, [](int) {});
}

std::optional<TerminalSize> output_terminal() {
  if (isatty(STDOUT_FILENO) == 0) return std::nullopt;
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return TerminalSize{24, 80};
  return TerminalSize{size.ws_row, size.ws_col};
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace waygrid::detail::cli
