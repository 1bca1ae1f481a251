#include "io/stream/staged_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <memory>

namespace waygrid::detail {
namespace {

std::optional<struct stat> status_of(const Output& output) {
  struct stat found {};
  if (stat(output.path.c_str(), &found) == 0) return found;
  output.require(errno == ENOENT);
  return std::nullopt;
}

std::optional<FileIdentity> identity_in(const struct stat& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

}  // namespace

std::optional<FileIdentity> identity_of(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 ? identity_in(status) : std::nullopt;
}

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? identity_in(status) : std::nullopt;
}

// Standard output may be a file that the shell is appending to.
std::optional<int> open_in_place(const Output& output) {
  const std::optional<struct stat> status = status_of(output);
  if (!status) return std::nullopt;
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat other {};
    if (fstat(stream, &other) == 0 && other.st_dev == status->st_dev &&
        other.st_ino == status->st_ino) {
      return fcntl(stream, F_DUPFD_CLOEXEC, 0);
    }
  }
  if (S_ISREG(status->st_mode)) return std::nullopt;
  return open(output.path.c_str(), O_WRONLY | O_CLOEXEC);
}

std::optional<int> create_staged(const Output& output, const std::filesystem::path& path) {
  const std::optional<struct stat> old = status_of(output);
  if (old) output.require(faccessat(AT_FDCWD, output.path.c_str(), W_OK, AT_EACCESS) == 0);
  const int descriptor =
      open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
  if (descriptor < 0 && errno == EEXIST) return std::nullopt;
  output.require(descriptor >= 0, old ? "cannot be replaced, since its folder takes no new file"
                                      : "cannot be written");
  if (old) {
    // Only root may give a file away, but a member of its group may keep that.
    [[maybe_unused]] const bool kept = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                                       fchown(descriptor, geteuid(), old->st_gid) == 0;
    fchmod(descriptor, old->st_mode);
  }
  return descriptor;
}

void with_signals_held(Signals signals, const std::function<void(const SignalCame&)>& work) {
  static constexpr std::array kKinds{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ, SIGTSTP};
  sigset_t before;
  sigset_t held;
  sigemptyset(&held);
  pthread_sigmask(SIG_BLOCK, nullptr, &before);
  for (const int kind : kKinds) {
    struct sigaction action {};
    sigaction(kind, nullptr, &action);
    if (action.sa_handler == SIG_DFL && sigismember(&before, kind) == 0) sigaddset(&held, kind);
  }
  if (signals == Signals::Ending) sigdelset(&held, SIGTSTP);
  const auto restore = [](sigset_t* mask) { pthread_sigmask(SIG_SETMASK, mask, nullptr); };
  const std::unique_ptr<sigset_t, decltype(restore)> at_the_end(&before, restore);
  pthread_sigmask(SIG_BLOCK, &held, nullptr);
  work([&held] {
    sigset_t pending;
    sigpending(&pending);
    return std::any_of(kKinds.begin(), kKinds.end(), [&](int kind) {
      return sigismember(&held, kind) == 1 && sigismember(&pending, kind) == 1;
    });
  });
}

}  // namespace waygrid::detail
