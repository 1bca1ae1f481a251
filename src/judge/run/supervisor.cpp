#include "judge/run/supervisor.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "judge/run/process_tree.hpp"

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
// The time between looks at a running program.
constexpr std::chrono::nanoseconds kMoment = std::chrono::milliseconds(10);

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

#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    set_soft_limit(RLIMIT_STACK, kStackBytes);
    set_soft_limit(RLIMIT_CORE, 0);

    // Of all signals, only a child's end wakes this process.
    sigset_t all;
    sigfillset(&all);
    while_waiting_ = all;
    sigdelset(&while_waiting_, SIGCHLD);
    std::signal(SIGCHLD, [](int) {});

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes_);
    posix_spawnattr_setsigmask(&attributes_, &none);
    posix_spawnattr_setsigdefault(&attributes_, &all);  // Whatever our own caller ignored.
    posix_spawnattr_setflags(
        &attributes_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  }

  RunEnding run(const RunLimits& limits) {
    RunEnding ending;
    pid_t program = 0;
    const auto began = std::chrono::steady_clock::now();
    ending.start_error =
        posix_spawnp(&program, words_.front(), nullptr, &attributes_, words_.data(), environ);
    if (ending.start_error != 0) return ending;

    ProcessTree tree;
    ProcessTree::Usage usage;
    for (bool ended = false; !ended && ending.overrun == Overrun::None && wait_a_moment();) {
      ended = has_ended(program);
      const auto passed = std::chrono::steady_clock::now() - began;
      // Most runs end before the first look, and need none.
      if (passed >= kMoment) usage = tree.measure();
      ending.time = std::chrono::duration_cast<std::chrono::milliseconds>(
          std::max<std::chrono::nanoseconds>(passed - usage.queued, passed / kMostStretch));
      ending.overrun = overrun_of(usage.resident_bytes, ending.time, limits);
      if (size_of_stream(STDERR_FILENO) > kMostErrorBytes && ftruncate(STDERR_FILENO, 0) != 0) {
        ending.overrun = Overrun::Output;
      }
    }
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &ending.status, 0);
    end_all_children();  // Those who left the program's group.
    return ending;
  }

 private:
  // False once the hunt has gone.
  bool wait_a_moment() const {
    constexpr timespec kWait{0, kMoment.count()};
    fd_set sockets;
    FD_ZERO(&sockets);
    FD_SET(socket_, &sockets);
    return pselect(socket_ + 1, &sockets, nullptr, nullptr, &kWait, &while_waiting_) <= 0;
  }

  static Overrun overrun_of(std::int64_t resident_bytes, std::chrono::milliseconds time,
                            const RunLimits& limits) {
    if (size_of_stream(STDOUT_FILENO) > limits.output_bytes) return Overrun::Output;
    if (resident_bytes > limits.memory_bytes) return Overrun::Memory;
    return time > limits.time ? Overrun::Time : Overrun::None;
  }

  int socket_;
  std::vector<char*> words_;
  sigset_t while_waiting_{};
  posix_spawnattr_t attributes_{};
};

}  // namespace

void supervise(std::vector<std::string> command, int socket) {
  Supervisor supervisor(command, socket);
  RunLimits limits{};
  while (recv(socket, &limits, sizeof limits, MSG_WAITALL) == sizeof limits) {
    const RunEnding ending = supervisor.run(limits);
    send(socket, &ending, sizeof ending, MSG_NOSIGNAL);
  }
}

}  // namespace waygrid::detail
