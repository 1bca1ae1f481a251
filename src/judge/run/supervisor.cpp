#include "judge/run/supervisor.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "text/words.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace waygrid::detail {
namespace {

// Judges let a program recurse as deep as its memory allows.
constexpr rlim_t kStackBytes = rlim_t{256} << 20;
constexpr std::int64_t kMostErrorBytes = std::int64_t{8} << 20;
// Waiting for a processor is not held against a program, up to this many times its limit.
constexpr int kMostStretch = 5;

// The second number in one of a process's files under /proc; 0 where there is no such file.
std::int64_t second_number_of(pid_t process, std::string_view file) {
  std::int64_t first = 0;
  std::int64_t second = 0;
  std::ifstream(fmt::format("/proc/{}/{}", process, file)) >> first >> second;
  return second;
}

pid_t parent_of(pid_t process) {
  std::string line;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), line, '\0');
  char state = 0;
  pid_t parent = 0;
  std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
  return parent;
}

// Whether there was any child to end.
bool kill_own_children() {
  bool found = false;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    const auto process =
        static_cast<pid_t>(parse_integer(entry.path().filename().string()).value_or(0));
    if (process <= 0 || parent_of(process) != getpid()) continue;
    found = kill(process, SIGKILL) == 0 || found;
  }
  return found;
}

// Those who left the program's group become this process's children as their parents end.
void end_orphans() {
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended != 0) continue;
    if (!kill_own_children()) return;
    waitpid(-1, nullptr, 0);
  }
}

std::int64_t size_of_stream(int stream) {
  struct stat facts {};
  return fstat(stream, &facts) == 0 ? facts.st_size : 0;
}

// It is left unreaped, so that its number cannot pass to another process yet.
bool has_ended(pid_t process) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

void set_soft_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

class Supervisor {
 public:
  Supervisor(std::vector<std::string>& command, int socket) : socket_(socket) {
    for (std::string& word : command) words_.push_back(word.data());
    words_.push_back(nullptr);

    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    set_soft_limit(RLIMIT_STACK, kStackBytes);
    set_soft_limit(RLIMIT_CORE, 0);

    // Only the closing of the socket ends this process, and only a child's end wakes it.
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    while_waiting_ = all;
    sigdelset(&while_waiting_, SIGCHLD);
    std::signal(SIGCHLD, [](int) {});

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes_);
    posix_spawnattr_setsigmask(&attributes_, &none);
    posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  }

  RunEnding run(const RunLimits& limits) {
    RunEnding ending;
    pid_t program = 0;
    const auto began = std::chrono::steady_clock::now();
    ending.start_error =
        posix_spawnp(&program, words_.front(), nullptr, &attributes_, words_.data(), environ);
    if (ending.start_error != 0) return ending;

    for (bool ended = false; !ended && ending.overrun == Overrun::None && wait_a_moment();) {
      ended = has_ended(program);
      const auto passed = std::chrono::steady_clock::now() - began;
      const std::chrono::nanoseconds queued(second_number_of(program, "schedstat"));
      ending.time = std::chrono::duration_cast<std::chrono::milliseconds>(
          std::max<std::chrono::nanoseconds>(passed - queued, passed / kMostStretch));
      ending.overrun = overrun_of(program, ending.time, limits);
      if (size_of_stream(STDERR_FILENO) > kMostErrorBytes && ftruncate(STDERR_FILENO, 0) != 0) {
        ending.overrun = Overrun::Output;
      }
    }
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &ending.status, 0);
    end_orphans();
    return ending;
  }

 private:
  // False once the hunt has gone.
  bool wait_a_moment() const {
    constexpr timespec kMoment{0, 10'000'000};
    fd_set sockets;
    FD_ZERO(&sockets);
    FD_SET(socket_, &sockets);
    return pselect(socket_ + 1, &sockets, nullptr, nullptr, &kMoment, &while_waiting_) <= 0;
  }

  static Overrun overrun_of(pid_t program, std::chrono::milliseconds time,
                            const RunLimits& limits) {
    if (size_of_stream(STDOUT_FILENO) > limits.output_bytes) return Overrun::Output;
    if (second_number_of(program, "statm") * getpagesize() > limits.memory_bytes) {
      return Overrun::Memory;
    }
    return time > limits.time ? Overrun::Time : Overrun::None;
  }

  int socket_;
  std::vector<char*> words_;
  sigset_t while_waiting_{};
  posix_spawnattr_t attributes_{};
};

}  // namespace

void supervise(std::vector<std::string> command, int socket) noexcept {
  Supervisor supervisor(command, socket);
  RunLimits limits{};
  while (recv(socket, &limits, sizeof limits, MSG_WAITALL) == sizeof limits) {
    const RunEnding ending = supervisor.run(limits);
    send(socket, &ending, sizeof ending, MSG_NOSIGNAL);
  }
  _exit(0);
}

}  // namespace waygrid::detail
