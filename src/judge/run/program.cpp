#include "judge/run/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

namespace waygrid::detail {
namespace {

int unnamed_file() {
  std::FILE* const file = std::tmpfile();
  require_done(file != nullptr, "make a temporary file");
  const int copy = dup(fileno(file));
  std::fclose(file);
  return private_descriptor(copy);
}

void refill_file(int stream, std::string_view bytes) {
  require_done(ftruncate(stream, 0) == 0 && lseek(stream, 0, SEEK_SET) == 0,
               "empty a temporary file");
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count =
        pwrite(stream, bytes.data() + done, bytes.size() - done, static_cast<off_t>(done));
    require_done(count > 0, "write a temporary file");
    done += static_cast<std::size_t>(count);
  }
}

enum class FileEnd { Head, Tail };

std::string part_of_file(int stream, FileEnd end, std::int64_t most) {
  const std::int64_t size = lseek(stream, 0, SEEK_END);
  const std::int64_t length = std::clamp<std::int64_t>(size, 0, most);
  std::string bytes(static_cast<std::size_t>(length), '\0');
  require_done(
      pread(stream, bytes.data(), bytes.size(), end == FileEnd::Head ? 0 : size - length) == length,
      "read a temporary file");
  return bytes;
}

std::string crash_in_words(int status) {
  if (WIFSIGNALED(status)) {
    return fmt::format("it was ended by signal {} ({})", WTERMSIG(status),
                       strsignal(WTERMSIG(status)));
  }
  return WEXITSTATUS(status) == 0 ? "" : fmt::format("it exited with code {}", WEXITSTATUS(status));
}

std::string hint_for(const std::string& name, int error) {
  if (error == ENOENT && name.find(' ') != std::string::npos) {
    return "; no shell splits the command, so give its words without quotes";
  }
  if (error == ENOENT && access(name.c_str(), F_OK) == 0 && name.find('/') == std::string::npos) {
    return "; for the file in this folder, write ./" + name;
  }
  if (error == EACCES || error == ENOEXEC) {
    return "; give a source file without the --, or put its interpreter before it";
  }
  return {};
}

}  // namespace

Program::Program(const std::vector<std::string>& command, const std::filesystem::path& folder)
    : name_(command.at(0)),
      folder_(folder),
      streams_{unnamed_file(), unnamed_file(), unnamed_file()},
      supervisor_([&](int socket) {
        for (int standard = 0; const int stream : streams_) dup2(stream, standard++);
        fcntl(STDERR_FILENO, F_SETFL, O_APPEND);  // The supervisor empties it when it grows large.
        if (!folder.empty()) {
          if (chdir(folder.c_str()) != 0) return;
          setenv("TMPDIR", folder.c_str(), 1);
          // No judge minds leaks, and a signal tells an overrun from a program that cannot start.
          setenv("ASAN_OPTIONS", "detect_leaks=0:abort_on_error=1", 1);
        }
        supervise(command, socket);
      }) {}

Program::~Program() {
  for (const int stream : streams_) close(stream);
}

Run Program::run(std::string_view input, const RunLimits& limits) {
  constexpr std::int64_t kFirstErrorBytes = 1 << 16;
  constexpr std::int64_t kLastErrorBytes = 1000;
  for (const int stream : streams_) refill_file(stream, stream == streams_[0] ? input : "");
  RunEnding ending;
  if (send(supervisor_.socket(), &limits, sizeof limits, MSG_NOSIGNAL) != sizeof limits ||
      recv(supervisor_.socket(), &ending, sizeof ending, MSG_WAITALL) != sizeof ending) {
    throw Error(fmt::format("the process that watches over '{}' was ended", name_));
  }
  if (ending.start_error != 0) {
    const std::string message =
        fmt::format("cannot start '{}': {}{}", name_, std::strerror(ending.start_error),
                    hint_for(name_, ending.start_error));
    if (ending.start_error == ENOENT) throw MissingProgram(message);
    throw Error(message);
  }
  const std::string crash = ending.overrun == Overrun::None ? crash_in_words(ending.status) : "";
  return {.overrun = ending.overrun,
          .time = ending.time,
          .crash = crash,
          .signalled = WIFSIGNALED(ending.status),
          .output = part_of_file(streams_[1], FileEnd::Head, limits.output_bytes),
          .errors = part_of_file(streams_[2], FileEnd::Tail, kLastErrorBytes),
          .first_errors =
              crash.empty() ? "" : part_of_file(streams_[2], FileEnd::Head, kFirstErrorBytes)};
}

}  // namespace waygrid::detail
