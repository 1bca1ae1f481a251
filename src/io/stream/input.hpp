#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "waygrid/error.hpp"

namespace waygrid::detail {

constexpr std::string_view kByteOrderMark = "\uFEFF";

/// `SUBJECT past the limit of LIMIT UNIT`
Error past_limit(std::string_view subject, std::int64_t limit, std::string_view unit,
                 Position position);

/// A stream of bytes that readers look ahead in. A file is read in small pieces and never held
/// whole: touching that much fresh memory would cost as much as the search.
class Input {
 public:
  /// Small enough to stay in the cache between being read and being packed.
  static constexpr std::size_t kPieceSize = std::size_t{64} << 10;

  /// The widest row, with room for separators.
  static constexpr std::size_t kLongestLine = std::size_t{8} << 20;
  /// What becomes of a longer line: an `Error`, or a stand-in that is one byte past the limit.
  enum class LongLine { Refuse, Cut };

  /// Hears of each file and stream that is to be read, unless it is null.
  static inline void (*on_opening)(int descriptor, const std::string& name) = nullptr;

  /// Throws `Error` if the file cannot be read.
  static Input from_file(const std::filesystem::path& path);
  static Input from_standard_input() { return from_stream(stdin, "<stdin>"); }
  /// The stream is left open.
  static Input from_stream(std::FILE* stream, std::string name,
                           std::size_t piece_size = kPieceSize);
  /// `bytes` must outlive the input. `name` stands for the file in messages.
  static Input from_memory(std::string_view bytes, std::string name = {});

  const std::string& name() const { return name_; }
  /// The file's path, against which its links are resolved; empty unless it came `from_file`.
  const std::filesystem::path& path() const { return path_; }
  /// The size of the whole input, where that is known beforehand.
  std::optional<std::uint64_t> size() const { return size_; }

  /// The bytes ahead: at least `count` of them unless the input ends first, and maybe more. The
  /// view lasts until the next call of `peek`, `next_line` or `read_rest`.
  std::string_view peek(std::size_t count) {
    if (ahead_.size() < count && file_ != nullptr) refill(count);
    return ahead_;
  }
  void skip(std::size_t count) { ahead_.remove_prefix(count); }

  /// At the start of the input, passes a byte-order mark if there is one.
  void skip_byte_order_mark() {
    if (peek(kByteOrderMark.size()).starts_with(kByteOrderMark)) skip(kByteOrderMark.size());
  }

  /// All that is left, for formats whose library wants it whole. Throws `Error` past `limit` bytes.
  std::string read_rest(std::size_t limit);

  /// Starts again at the first line, with other contents.
  void restart_with(std::string_view text);

  /// The next line without its LF, CRLF or CR, and without a byte-order mark; nothing at the end.
  /// The view lasts as `peek`'s does.
  std::optional<std::string_view> next_line(LongLine long_line = LongLine::Refuse);
  /// Passes a line that was taken through `peek`; `length` includes its ending.
  void skip_line(std::size_t length) {
    skip(length);
    ++line_;
  }

  /// The number of the line last taken, and a place on it.
  std::int64_t line() const { return line_; }
  Position position(std::int64_t column = 1) const { return {name_, line_, column}; }
  /// Where a line that is missing at the end should have stood.
  Position position_after() const { return {name_, line_ + 1, 1}; }

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  Input(std::string name, File file);
  void refill(std::size_t count);

  std::string name_;
  std::filesystem::path path_;
  File file_;  // Null once it has all been read.
  std::optional<std::uint64_t> size_;
  std::size_t piece_size_ = kPieceSize;
  std::vector<char> buffer_;
  std::string cut_line_;
  std::string_view ahead_;
  std::int64_t line_ = 0;
};

}  // namespace waygrid::detail
