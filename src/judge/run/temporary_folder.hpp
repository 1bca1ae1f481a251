#pragma once

#include <filesystem>

#include "judge/run/child_process.hpp"

namespace waygrid::detail {

/// A private folder that is removed with all that it holds, even if this process is killed.
class TemporaryFolder {
 public:
  /// Throws `Error` if it cannot be made.
  TemporaryFolder();

  /// It is absolute.
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  ChildProcess cleaner_;
};

}  // namespace waygrid::detail
