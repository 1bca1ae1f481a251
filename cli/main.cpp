#include <cstdlib>
#include <exception>
#include <new>
#include <string>
#include <string_view>

#include "command.hpp"
#include "console.hpp"
#include "core/text/messages.hpp"
#include "io/stream/output_file.hpp"
#include "judge/source/submission.hpp"
#include "waygrid/error.hpp"
#include "waygrid/version.hpp"

namespace waygrid::detail::cli {
namespace {

constexpr std::string_view kNoMemory = "waygrid: there is not enough memory\n";

/// Memory can also run out where nothing may throw: freeing a JSON value takes some.
void end_clearly_without_memory() {
  static const std::terminate_handler usual = std::set_terminate([] {
    try {
      if (std::current_exception()) throw;
    } catch (const std::bad_alloc&) {
      write_to_error(kNoMemory);
      std::_Exit(static_cast<int>(Exit::BadInput));
    } catch (...) {
      usual();
    }
    usual();
  });
}

/// Tells standard error, with each piece of advice on a line of its own, as flags to paste.
void report_error(const Error& error) {
  const Position& position = error.position();
  note((position.file.empty() ? "waygrid: " : "") + prefix_for(position) + error.message());
  for (const Advice& advice : error.advice()) {
    std::string flags;
    for (const auto& [name, value] : advice.options) {
      flags += " --" + (name == "problem" ? "as" : name);
      if (!value.empty()) flags += ' ' + shell_word(value);
    }
    if (!flags.empty()) note("  To " + advice.purpose + ", add" + flags);
  }
}

Exit run_and_report(int argc, char** argv) {
  try {
    cpu_name();  // A bad WAYGRID_CPU is refused whether or not a search comes.
    spare_all_inputs();
    const Exit exit = dispatch(argc, argv);
    flush_output();
    return exit;
  } catch (const ProgramFailure& failure) {
    report_error(failure);
    write_to_error(failure.quotes);
  } catch (const Error& error) {
    report_error(error);
  } catch (const std::bad_alloc&) {
    write_to_error(kNoMemory);
  } catch (const std::exception& error) {
    note(std::string("waygrid: ") + error.what());
  }
  return Exit::BadInput;
}

}  // namespace
}  // namespace waygrid::detail::cli

// NOLINTNEXTLINE(bugprone-exception-escape): telling of an error may itself run out of memory.
int main(int argc, char** argv) {
  waygrid::detail::cli::prepare_process(argc, argv);
  waygrid::detail::cli::end_clearly_without_memory();
  return static_cast<int>(waygrid::detail::cli::run_and_report(argc, argv));
}
