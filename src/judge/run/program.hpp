#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run/supervisor.hpp"

namespace waygrid::detail {

struct Run {
  Overrun overrun = Overrun::None;
  std::chrono::milliseconds time{};
  std::string crash{};   ///< In words; empty if it exited with 0, or overran.
  std::string output{};  ///< Up to the limit.
  std::string errors{};  ///< The end of its standard error.
};

/// Somebody's solution. It runs with no shell between, and with files for its standard streams, as
/// on a judge. Nothing that a run starts outlives the run.
class Program {
 public:
  explicit Program(const std::vector<std::string>& command);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  /// Throws `Error` if the command cannot be started.
  Run run(std::string_view input, const RunLimits& limits);

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  static File nameless_file();

  std::string name_;
  File input_ = nameless_file();
  File output_ = nameless_file();
  File errors_ = nameless_file();
  int socket_ = -1;
  pid_t supervisor_ = 0;
};

}  // namespace waygrid::detail
