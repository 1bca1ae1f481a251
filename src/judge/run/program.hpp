#pragma once

#include <array>

#include "judge/run/child_process.hpp"
#include "judge/run/supervisor.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {

struct Run {
  Overrun overrun = Overrun::None;
  std::chrono::milliseconds time{};
  std::string crash{};  ///< In words; empty if it exited with 0, or overran.
  bool signalled = false;
  std::string output{};        ///< Up to the limit.
  std::string errors{};        ///< The end of its standard error.
  std::string first_errors{};  ///< The start of that, if it crashed.
};

/// There is no program of a command's name.
class MissingProgram : public Error {
 public:
  using Error::Error;
};

/// A command to run many times. It runs with no shell between, and with files for its standard
/// streams, as on a judge. Nothing that a run starts outlives the run.
class Program {
 public:
  /// Given a folder, it runs there, and that is its place for temporary files too.
  explicit Program(const std::vector<std::string>& command,
                   const std::filesystem::path& folder = {});
  ~Program();

  /// Throws `Error` if the command cannot be started.
  Run run(std::string_view input, const RunLimits& limits);
  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::string name_;
  std::filesystem::path folder_;
  std::array<int, 3>
      streams_{};  // Temporary files with no name, by the descriptors that they stand for.
  ChildProcess supervisor_;
};

}  // namespace waygrid::detail
