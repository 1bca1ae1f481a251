// Programs that misbehave instead of answering: `unruly HOW [FILE]`.
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace {

// Even if nothing ends them, these processes do not stay for long.
constexpr unsigned kLifeSeconds = 60;

// Leaves a child in the program's group and a grandchild in a session of its own, and adds their
// numbers and its own to the file before it returns.
void leave_children(const char* path) {
  const auto record = [path](pid_t process) {
    std::FILE* const file = std::fopen(path, "a");
    std::fprintf(file, "%d\n", process);
    std::fclose(file);
  };
  const auto fork_sleeper = [&record] {
    const pid_t sleeper = fork();
    if (sleeper != 0) return record(sleeper);
    sleep(kLifeSeconds);
    _exit(0);
  };
  fork_sleeper();
  const pid_t child = fork();
  if (child == 0) {
    setsid();
    fork_sleeper();
    _exit(0);
  }
  waitpid(child, nullptr, 0);
  record(getpid());
}

}  // namespace

int main(int argc, char** argv) {
  alarm(kLifeSeconds);
  const std::string_view how = argv[1];
  if (argc > 2) leave_children(argv[2]);
  if (how == "sleeps") pause();
  if (how == "aborts") {
    std::fputs("last words \x1b[2J\n", stderr);
    std::abort();
  }
  std::vector<std::vector<char>> hoard;
  while (how != "quits") {
    if (how == "floods") std::puts("1 1 1 1 1 1 1 1");
    if (how == "floods-errors") std::fputs("debugging\n", stderr);
    if (how == "hoards" && hoard.size() < 512) hoard.emplace_back(1 << 20, 'x');
    if (getpid() == 0) break;  // An endless loop with no effect is undefined.
  }
}
