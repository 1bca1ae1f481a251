// Making files that a reader must refuse, and hearing what it says.
#pragma once

#include <zlib.h>

#include <string>
#include <string_view>
#include <waygrid/waygrid.hpp>

namespace waygrid::detail::test {

/// The message with which a file is refused.
inline std::string refusal(std::string_view contents, const ReadOptions& options = {}) {
  try {
    return "it was read as\n" + to_text(parse_level(contents, options));
  } catch (const Error& error) {
    return error.what();
  }
}

inline std::string repeated(std::string_view piece, int times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

/// The start of a zlib stream of so many mebibytes of zeros, made without compressing them all.
inline std::string endless_zeros(int mebibytes) {
  std::string zeros(std::size_t{1} << 20, '\0');
  std::string piece(zeros.size(), '\0');
  z_stream stream{};
  deflateInit(&stream, Z_BEST_COMPRESSION);
  stream.next_in = reinterpret_cast<Bytef*>(zeros.data());
  stream.avail_in = static_cast<uInt>(zeros.size());
  stream.next_out = reinterpret_cast<Bytef*>(piece.data());
  stream.avail_out = static_cast<uInt>(piece.size());
  deflate(&stream, Z_FULL_FLUSH);
  piece.resize(stream.total_out);
  deflateEnd(&stream);

  constexpr std::size_t kZlibHeader = 2;
  std::string packed = piece;
  for (int count = 1; count < mebibytes; ++count) packed += piece.substr(kZlibHeader);
  return packed;
}

}  // namespace waygrid::detail::test
