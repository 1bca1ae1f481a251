#include "judge/run/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "waygrid/error.hpp"

namespace waygrid::detail {
namespace {

// An exception must not unwind into the parent's code.
[[noreturn]] void live_as_child(const std::function<void(int)>& serve, int socket) noexcept {
  setsid();
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  serve(socket);
  _exit(0);
}

std::filesystem::path make_private_folder() {
  std::string name =
      std::filesystem::absolute(std::filesystem::temp_directory_path()) / "waygrid-XXXXXX";
  require_done(mkdtemp(name.data()) != nullptr, "make a temporary folder");
  return name;
}

}  // namespace

ChildProcess::ChildProcess(const std::function<void(int)>& serve) {
  std::array<int, 2> ends{};
  require_done(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0, "open a socket");
  for (int& end : ends) end = private_descriptor(end);
  process_ = fork();
  if (process_ == 0) {
    close(ends[0]);
    live_as_child(serve, ends[1]);
  }
  close(ends[1]);
  socket_ = ends[0];
  if (process_ < 0) close(socket_);
  require_done(process_ > 0, "start a process");
}

ChildProcess::~ChildProcess() {
  shutdown(socket_, SHUT_RDWR);  // Closing is not enough, since younger children have it open too.
  close(socket_);
  waitpid(process_, nullptr, 0);
}

TemporaryFolder::TemporaryFolder()
    : path_(make_private_folder()), cleaner_([this](int socket) {
        for (char byte = 0; read(socket, &byte, 1) > 0;) {
        }
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
      }) {}

int private_descriptor(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  require_done(moved >= 0, "open a file");
  close(descriptor);
  return moved;
}

void require_done(bool done, std::string_view what) {
  if (!done) throw Error(fmt::format("cannot {}: {}", what, std::strerror(errno)));
}

}  // namespace waygrid::detail
