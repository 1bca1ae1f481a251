#include "quotes.hpp"

#include <fmt/format.h>

#include "console.hpp"

namespace waygrid::detail::cli {

std::string quoted_block(std::string_view text, std::size_t most_lines, std::size_t most_length) {
  std::string block;
  Input input = Input::from_memory(text);
  for (std::size_t count = 0; const auto line = input.next_line(); ++count) {
    if (count == most_lines) return block + "    ...\n";
    std::string shown(line->substr(0, most_length));
    std::replace_if(
        shown.begin(), shown.end(),
        [](unsigned char byte) { return (byte < ' ' && byte != '\t') || byte == 0x7F; }, '?');
    block += fmt::format("    {}{}\n", shown, line->size() > most_length ? "..." : "");
  }
  return block.empty() ? "    (nothing)\n" : block;
}

void report_failure(const ProgramFailure& failure) {
  note("waygrid: " + failure.message());
  for (const auto& [heading, text] : failure.quotes) {
    if (text.empty()) continue;
    if (!heading.empty()) write_to_error("  " + heading + ":\n");
    write_to_error(heading.empty() ? text : quoted_block(text, kMostLinesShown, kMostErrorLength));
  }
}

}  // namespace waygrid::detail::cli
