#include "support/run_command.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "support/files.hpp"

namespace waygrid::detail::test {
namespace {

std::string for_shell(std::string_view word) {
  std::string text = " '";
  for (const char character : word) text += character == '\'' ? "'\\''" : std::string(1, character);
  return text + '\'';
}

}  // namespace

Outcome run_waygrid(const std::vector<std::string>& arguments, std::string_view input,
                    std::string_view shell_prefix) {
  const Scratch scratch;
  std::string line = std::string(shell_prefix) + for_shell(waygrid_path());
  for (const std::string& argument : arguments) line += for_shell(argument);
  line += " <" + for_shell(scratch.write("in", input)) + " >" + for_shell(scratch.path("out")) +
          " 2>" + for_shell(scratch.path("err"));
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          contents_of(scratch.path("out")), contents_of(scratch.path("err"))};
}

std::string waygrid_path() { return WAYGRID_COMMAND_PATH; }

std::string memory_cap() { return WAYGRID_SANITIZED != 0 ? "" : "ulimit -v 262144;"; }

}  // namespace waygrid::detail::test
