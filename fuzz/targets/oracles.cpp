#include "targets/oracles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "waygrid/read.hpp"

namespace waygrid::detail::fuzz {
namespace {

struct Verdict {
  bool accepted;
  std::string text;  // What was read, or the message.
};

Verdict verdict_of(const Reader& reader, Input input, std::string_view bytes) {
  try {
    return {true, reader(input)};
  } catch (const Error& error) {
    require_sound_error(error, bytes);
    return {false, error.what()};
  }
}

/// The JSON library is a second opinion on what is UTF-8.
bool is_utf8(std::string_view text) {
  using OnFault = nlohmann::json::error_handler_t;
  const nlohmann::json json = text;
  return json.dump(-1, ' ', false, OnFault::ignore) == json.dump(-1, ' ', false, OnFault::replace);
}

bool has_control_code(std::string_view text) {
  unsigned char before = 0;
  for (const char each : text) {
    const auto byte = static_cast<unsigned char>(each);
    if (byte < 0x20 || byte == 0x7F || (before == 0xC2 && byte < 0xA0)) return true;
    before = byte;
  }
  return false;
}

/// A position may be just after the end of its line, or at the start of a line after the last.
bool lies_in(const Position& position, std::string_view bytes) {
  if (position.line <= 0) return position.line == 0 && position.column == 0;
  for (std::int64_t line = 1; line < position.line; ++line) {
    if (bytes.empty()) return false;
    bytes.remove_prefix(std::min(bytes.find_first_of("\r\n"), bytes.size()));
    bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, bytes.size()));
  }
  return position.column >= 1 &&
         position.column <= 1 + std::ssize(bytes.substr(0, bytes.find_first_of("\r\n")));
}

}  // namespace

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (!holds) throw std::logic_error(fmt::format("expected that {}:\n{}", promise, evidence));
}

void require_fit_to_print(std::string_view message) {
  constexpr std::size_t kLongestMessage = 4000;
  require(!message.empty() && message.size() <= kLongestMessage, "a message is short", message);
  require(is_utf8(message), "a message is UTF-8", message);
  require(!has_control_code(message), "a message is one printable line", message);
}

void require_sound_error(const Error& error, std::string_view bytes) {
  require_fit_to_print(error.message());  // `what()` would end at a NUL.
  require(error.position().file != kInputName || lies_in(error.position(), bytes),
          "a position lies in the input", error.what());
}

std::string round_trip(const Level& level) {
  std::string text = to_text(level);
  try {
    require(parse_level(text) == level, "a level reads back the same", text);
  } catch (const Error& error) {
    require(false, "a level reads back", text + error.what());
  }
  return text;
}

std::optional<std::string> examine(std::string_view bytes, const Reader& reader) {
  const Verdict whole = verdict_of(reader, Input::from_memory(bytes, kInputName), bytes);

  std::string copy(bytes);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(
      fmemopen(copy.data(), copy.size(), "r"), std::fclose);
  const std::size_t piece_size = 1 + bytes.size() % 61;
  const Verdict pieces =
      verdict_of(reader, Input::from_stream(stream.get(), kInputName, piece_size), bytes);
  require(whole.text == pieces.text, "the pieces make no difference",
          whole.text + '\n' + pieces.text);
  return whole.accepted ? std::optional(whole.text) : std::nullopt;
}

}  // namespace waygrid::detail::fuzz
