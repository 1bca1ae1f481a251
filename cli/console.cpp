#include "console.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "core/text/messages.hpp"

namespace waygrid::detail::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";

void require_written(bool written) {
  if (!written)
    throw Error(std::string("cannot write the output: ") + std::strerror(errno), {},
                Error::Kind::File);
}

}  // namespace

void print(std::string_view text) {
  require_written(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void flush_output() { require_written(std::fflush(stdout) == 0); }

void note(std::string_view line) { write_to_error(printable(line) + '\n'); }

void write_to_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

bool wants_colour() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return output_terminal() && (no_colour == nullptr || *no_colour == '\0');
}

void Progress::show(std::string_view line) {
  constexpr std::chrono::milliseconds kInterval{100};
  if (std::chrono::steady_clock::now() - last_ >= kInterval) announce(line);
}

void Progress::announce(std::string_view line) {
  last_ = std::chrono::steady_clock::now();
  shown_ = errors_go_to_a_terminal();
  if (shown_) write_to_error(std::string(kClearLine).append(line));
}

void Progress::clear() {
  if (shown_) write_to_error(kClearLine);
  shown_ = false;
}

}  // namespace waygrid::detail::cli
