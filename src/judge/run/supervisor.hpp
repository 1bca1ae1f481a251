// The process that stands between a hunt and the program under test. It starts each run, holds it
// to its limits and ends whatever it leaves behind. Being a process of its own, it can still do so
// when the hunt is killed, and it has no children but the program's.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace waygrid::detail {

struct RunLimits {
  std::chrono::milliseconds time;
  std::int64_t output_bytes;
  std::int64_t memory_bytes;
};

enum class Overrun : std::uint8_t { None, Time, Output, Memory };

struct RunEnding {
  int start_error = 0;  ///< An `errno`, if the program could not be started.
  int status = 0;       ///< As `waitpid` gives it.
  Overrun overrun = Overrun::None;
  std::chrono::milliseconds time{};
};

/// For a `ChildProcess`, whose standard streams the program inherits. Answers each `RunLimits` that
/// arrives on `socket` with a `RunEnding`, and returns when the socket closes.
void supervise(std::vector<std::string> command, int socket);

}  // namespace waygrid::detail
