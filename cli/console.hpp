// Results go to standard output; notes, errors and progress go to standard error.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace waygrid::detail::cli {

/// Writes to standard output. Both throw `Error` if that fails, as on a full disk.
void print(std::string_view text);
void flush_output();

/// Writes a line to standard error. Names and arguments may be in it, so what cannot be seen, a
/// newline included, is spelt out.
void note(std::string_view line);

/// Writes our own text to standard error as it is. It takes no memory, so it can tell of the lack.
void write_to_error(std::string_view text);

/// Comes first. After it the arguments are UTF-8, and the standard streams change no byte.
void prepare_process(int& argc, char**& argv);

struct TerminalSize {
  int rows;
  int cols;
};

/// The size of the terminal that standard output is, if it is one.
std::optional<TerminalSize> output_terminal();
bool errors_go_to_a_terminal();

/// Whether standard output is a terminal and `NO_COLOR` is not set.
bool wants_colour();

/// One line on standard error that is rewritten as work goes on. It shows only on a terminal.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// May be called often: it writes a few times a second at most.
  void show(std::string_view line);
  /// Shows the line at once, for long work that cannot say how far it is.
  void announce(std::string_view line);
  void clear();

 private:
  bool shown_ = false;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace waygrid::detail::cli
