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
#include <map>

#include "core/text/words.hpp"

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

// The processes or threads that a folder of Linux's /proc lists. Any may end at any time.
std::vector<std::int64_t> numbers_listed_in(const std::string& folder) {
  std::vector<std::int64_t> numbers;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    if (const auto number = parse_integer(entry->path().filename().string())) {
      numbers.push_back(*number);
    }
  }
  return numbers;
}

// 0 where there is no such file.
std::int64_t second_number_in(const std::string& file) {
  std::int64_t first = 0;
  std::int64_t second = 0;
  std::ifstream(file) >> first >> second;
  return second;
}

// It follows the process's name, which is in brackets, and a letter for its state.
std::int64_t parent_of(std::int64_t process) {
  std::string line;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), line, '\0');
  const auto fields = split_words(std::string_view(line).substr(line.rfind(')') + 1));
  return fields.size() > 1 ? parse_integer(fields[1]).value_or(0) : 0;
}

// The descendants of this process during one run of a program, which may be behind a script.
struct ProcessTree {
  std::int64_t resident_bytes = 0;    // Of all of them together.
  std::chrono::nanoseconds queued{};  // The longest that any thread has waited for a processor.
  std::map<std::int64_t, bool> descends{};  // Each process's ancestry is read only once.

  bool holds(std::int64_t process) {
    const auto [entry, is_new] = descends.try_emplace(process, false);
    const std::int64_t parent = is_new ? parent_of(process) : 0;
    if (parent != 0) entry->second = parent == getpid() || holds(parent);
    return entry->second;
  }

  void measure() {
    resident_bytes = 0;
    for (const std::int64_t process : numbers_listed_in("/proc")) {
      if (!holds(process)) continue;
      resident_bytes += second_number_in(fmt::format("/proc/{}/statm", process)) * getpagesize();
      for (const std::int64_t thread : numbers_listed_in(fmt::format("/proc/{}/task", process))) {
        const std::string times = fmt::format("/proc/{}/task/{}/schedstat", process, thread);
        queued = std::max(queued, std::chrono::nanoseconds(second_number_in(times)));
      }
    }
  }
};

// Kills and reaps every child, and those that become children as their parents end.
void end_all_children() {
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended != 0) continue;
    bool killed_any = false;
    for (const std::int64_t process : numbers_listed_in("/proc")) {
      killed_any |=
          parent_of(process) == getpid() && kill(static_cast<pid_t>(process), SIGKILL) == 0;
    }
    if (!killed_any) return;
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

// Of all signals, only a child's end cuts it short. False once the hunt has gone.
bool wait_a_moment(int socket) {
  constexpr timespec kWait{0, kMoment.count()};
  sigset_t held;
  sigfillset(&held);
  sigdelset(&held, SIGCHLD);
  fd_set sockets;
  FD_ZERO(&sockets);
  FD_SET(socket, &sockets);
  return pselect(socket + 1, &sockets, nullptr, nullptr, &kWait, &held) <= 0;
}

// In a process group of its own, and with every signal as usual, whatever our own caller ignored.
int start_program(pid_t& program, const std::vector<char*>& words) {
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawnp(&program, words[0], nullptr, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  return error;
}

RunEnding supervise_run(const std::vector<char*>& words, const RunLimits& limits, int socket) {
  const auto began = std::chrono::steady_clock::now();
  pid_t program = 0;
  RunEnding ending{.start_error = start_program(program, words)};
  if (ending.start_error != 0) return ending;

  ProcessTree tree;
  for (bool ended = false; !ended && ending.overrun == Overrun::None && wait_a_moment(socket);) {
    ended = has_ended(program);
    const auto passed = std::chrono::steady_clock::now() - began;
    if (passed >= kMoment) tree.measure();  // Most runs end before the first look, and need none.
    ending.time = std::chrono::duration_cast<std::chrono::milliseconds>(
        std::max<std::chrono::nanoseconds>(passed - tree.queued, passed / kMostStretch));
    if (ending.time > limits.time) ending.overrun = Overrun::Time;
    if (tree.resident_bytes > limits.memory_bytes) ending.overrun = Overrun::Memory;
    if (size_of_stream(STDOUT_FILENO) > limits.output_bytes ||
        (size_of_stream(STDERR_FILENO) > kMostErrorBytes && ftruncate(STDERR_FILENO, 0) != 0)) {
      ending.overrun = Overrun::Output;
    }
  }
  kill(-program, SIGKILL);
  kill(program, SIGKILL);
  waitpid(program, &ending.status, 0);
  end_all_children();  // Those who left the program's group.
  return ending;
}

}  // namespace

void supervise(std::vector<std::string> command, int socket) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  set_soft_limit(RLIMIT_STACK, kStackBytes);
  set_soft_limit(RLIMIT_CORE, 0);
  std::signal(SIGCHLD, [](int) {});
  std::vector<char*> words(command.size() + 1);
  for (std::size_t at = 0; at < command.size(); ++at) words[at] = command[at].data();
  for (RunLimits limits{}; recv(socket, &limits, sizeof limits, MSG_WAITALL) == sizeof limits;) {
    const RunEnding ending = supervise_run(words, limits, socket);
    send(socket, &ending, sizeof ending, MSG_NOSIGNAL);
  }
}

}  // namespace waygrid::detail
