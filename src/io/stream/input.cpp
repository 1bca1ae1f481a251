#include "io/stream/input.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "waygrid/grid.hpp"

namespace waygrid::detail {
namespace {

int leave_open(std::FILE* /*file*/) { return 0; }

Error unreadable(const std::string& name) {
  return Error(fmt::format("cannot be read: {}", std::strerror(errno)), {name}, Error::Kind::File);
}

std::size_t find_line_end(std::string_view text) {
  const std::size_t feed = text.find('\n');
  return std::min(feed, text.substr(0, feed).find('\r'));
}

}  // namespace

Error past_limit(std::string_view subject, std::int64_t limit, std::string_view unit,
                 Position position) {
  return Error(fmt::format("{} past the limit of {} {}", subject, limit, unit), std::move(position),
               Error::Kind::PastLimit);
}

Input::Input(std::string name, File file) : name_(std::move(name)), file_(std::move(file)) {
  if (file_ == nullptr) return;
  if (on_opening != nullptr) on_opening(fileno(file_.get()), name_);
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);
  struct stat status {};
  if (fstat(fileno(file_.get()), &status) == 0 && S_ISREG(status.st_mode)) {
    size_ = static_cast<std::uint64_t>(status.st_size);
    // A small file is spared the pages that it would not fill.
    piece_size_ = std::min<std::uint64_t>(piece_size_, *size_ + kPieceSize / 16);
  }
}

Input Input::from_file(const std::filesystem::path& path) {
#ifdef _WIN32
  File file(_wfopen(path.c_str(), L"rb"), std::fclose);
#else
  File file(std::fopen(path.c_str(), "rb"), std::fclose);
#endif
  if (file == nullptr) throw unreadable(path.string());
  Input input(path.string(), std::move(file));
  input.path_ = path;
  return input;
}

Input Input::from_stream(std::FILE* stream, std::string name, std::size_t piece_size) {
  Input input(std::move(name), File(stream, leave_open));
  input.piece_size_ = std::min(input.piece_size_, piece_size);
  return input;
}

Input Input::from_memory(std::string_view bytes, std::string name) {
  Input input(std::move(name), File(nullptr, leave_open));
  input.ahead_ = bytes;
  input.size_ = bytes.size();
  return input;
}

void Input::refill(std::size_t count) {
  const std::size_t kept = ahead_.size();
  if (kept != 0) std::memmove(buffer_.data(), ahead_.data(), kept);
  buffer_.resize(std::max({buffer_.size(), 2 * count, piece_size_}));
  const std::size_t wanted = buffer_.size() - kept;
  const std::size_t got = std::fread(buffer_.data() + kept, 1, wanted, file_.get());
  ahead_ = {buffer_.data(), kept + got};
  if (got == wanted) return;
  if (std::ferror(file_.get()) != 0) throw unreadable(name_);
  file_.reset();
}

std::string Input::read_rest(std::size_t limit) {
  std::string rest;
  for (auto piece = peek(1); !piece.empty(); piece = peek(1)) {
    if (piece.size() > limit - rest.size()) {
      throw Error(fmt::format("is larger than the limit of {} bytes", limit), {name_},
                  Error::Kind::PastLimit);
    }
    rest += piece;
    skip(piece.size());
  }
  return rest;
}

void Input::restart_with(std::string_view text) {
  line_ = 0;
  file_.reset();
  buffer_.assign(text.begin(), text.end());
  ahead_ = {buffer_.data(), buffer_.size()};
}

std::optional<std::string_view> Input::next_line(LongLine long_line) {
  if (line_ == 0) skip_byte_order_mark();
  if (peek(1).empty()) return std::nullopt;

  std::size_t length = 0;
  for (std::size_t window = 128;; window *= 4) {
    // One byte more than the window shows whether a CR is followed by an LF.
    const std::string_view text = peek(window + 1).substr(0, window);
    length = std::min(find_line_end(text), text.size());
    if (length > kLongestLine && long_line == LongLine::Cut) {
      cut_line_ = text.substr(0, kLongestLine + 1);
      while (!peek(1).empty() && find_line_end(ahead_) == std::string_view::npos)
        skip(ahead_.size());
      skip(std::min(find_line_end(ahead_), ahead_.size()));
      if (!next_line()) ++line_;
      return cut_line_;
    }
    if (length > kLongestLine)
      throw past_limit("this line is", Grid::kMaxSide, "cells a side", position_after());
    if (length < window) break;
  }
  const std::string_view line = ahead_.substr(0, length);
  skip_line(std::min(ahead_.size(), length + (ahead_.substr(length, 2) == "\r\n" ? 2 : 1)));
  return line;
}

}  // namespace waygrid::detail
