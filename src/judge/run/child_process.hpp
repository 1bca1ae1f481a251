// A forked child that serves this process over a socket, and learns of its end, however that comes,
// from the socket's closing. Only that can end the child: it has no terminal and takes no signal.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace waygrid::detail {

class ChildProcess {
 public:
  /// The child calls `serve` with its end of the socket, and exits when that returns.
  explicit ChildProcess(const std::function<void(int socket)>& serve);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  /// Waits for the child to finish.
  ~ChildProcess();

  int socket() const { return socket_; }

 private:
  int socket_ = -1;
  int process_ = 0;
};

/// A private folder that a child removes with all that it holds, even if this process is killed.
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

/// Takes a new descriptor and gives one for the same file that no program inherits. It is never 0,
/// 1 or 2, which the system hands out if our own standard streams are closed.
int private_descriptor(int descriptor);

/// Throws `Error` with `errno`'s reason: "cannot `what`".
void require_done(bool done, std::string_view what);

}  // namespace waygrid::detail
