#include "judge/run/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "waygrid/error.hpp"

namespace waygrid::detail {
namespace {

void require_done(bool done, std::string_view what) {
  if (!done) throw Error(fmt::format("cannot {}: {}", what, std::strerror(errno)));
}

void refill_file(std::FILE* file, std::string_view bytes) {
  const int stream = fileno(file);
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

std::string part_of_file(std::FILE* file, FileEnd end, std::int64_t most) {
  const std::int64_t size = lseek(fileno(file), 0, SEEK_END);
  const std::int64_t length = std::clamp<std::int64_t>(size, 0, most);
  std::string bytes(static_cast<std::size_t>(length), '\0');
  require_done(pread(fileno(file), bytes.data(), bytes.size(),
                     end == FileEnd::Head ? 0 : size - length) == length,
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
    return "; compile a source file first, or put its interpreter before it";
  }
  return {};
}

}  // namespace

Program::File Program::nameless_file() {
  File file(std::tmpfile(), &std::fclose);
  require_done(file != nullptr, "make a temporary file");
  fcntl(fileno(file.get()), F_SETFD, FD_CLOEXEC);
  return file;
}

Program::Program(const std::vector<std::string>& command) : name_(command.at(0)) {
  fcntl(fileno(errors_.get()), F_SETFL,
        O_APPEND);  // The supervisor empties it when it grows large.
  std::array<int, 2> ends{};
  require_done(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0,
               "open a socket");
  supervisor_ = fork();
  if (supervisor_ == 0) {
    close(ends[0]);
    dup2(fileno(input_.get()), STDIN_FILENO);
    dup2(fileno(output_.get()), STDOUT_FILENO);
    dup2(fileno(errors_.get()), STDERR_FILENO);
    supervise(command, ends[1]);
  }
  close(ends[1]);
  socket_ = ends[0];
  if (supervisor_ < 0) close(socket_);
  require_done(supervisor_ > 0, "start a process");
}

Program::~Program() {
  close(socket_);
  waitpid(supervisor_, nullptr, 0);
}

Run Program::run(std::string_view input, const RunLimits& limits) {
  constexpr std::int64_t kErrorBytesKept = 1000;
  refill_file(input_.get(), input);
  refill_file(output_.get(), {});
  refill_file(errors_.get(), {});
  RunEnding ending;
  if (send(socket_, &limits, sizeof limits, MSG_NOSIGNAL) != sizeof limits ||
      recv(socket_, &ending, sizeof ending, MSG_WAITALL) != sizeof ending) {
    throw Error(fmt::format("the process that watches over '{}' was ended", name_));
  }
  if (ending.start_error != 0) {
    throw Error(fmt::format("cannot start '{}': {}{}", name_, std::strerror(ending.start_error),
                            hint_for(name_, ending.start_error)));
  }
  return {.overrun = ending.overrun,
          .time = ending.time,
          .crash = ending.overrun == Overrun::None ? crash_in_words(ending.status) : "",
          .output = part_of_file(output_.get(), FileEnd::Head, limits.output_bytes),
          .errors = part_of_file(errors_.get(), FileEnd::Tail, kErrorBytesKept)};
}

}  // namespace waygrid::detail
