#include "formats/tiled/layer_data.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "text/messages.hpp"
#include "text/words.hpp"

namespace waygrid::detail::tiled {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

std::vector<Bytef> from_base64(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::vector<Bytef> bytes;
  std::size_t bits = 0;
  int held = 0;
  for (const char& letter : text) {
    const std::size_t digit = kDigits.find(letter);
    if (digit == std::string_view::npos) {
      if (letter == '=' || kBlanks.find(letter) != std::string_view::npos) continue;
      throw Error(fmt::format("has {} in its data; expected base64", in_quotes({&letter, 1})));
    }
    bits = bits << 6U | digit;
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes.push_back(static_cast<Bytef>(bits >> held));
  }
  return bytes;
}

/// Its errors finish a sentence that starts with the layer's name.
class TileDecoder {
 public:
  TileDecoder(std::int64_t count, const std::function<void(Gid)>& visit)
      : expected_(count), visit_(visit) {}

  void read(Element data) {
    const std::string_view encoding = data.attribute("encoding").value();
    if (encoding.empty()) {
      for (const Element tile : data.children("tile")) {
        take_number(tile.attribute("gid").as_string("0"));
      }
    } else if (encoding == "csv") {
      take_csv(data.text().get());
    } else if (encoding == "base64") {
      take_base64(data.text().get(), data.attribute("compression").value());
    } else {
      throw Error(fmt::format("has the encoding {}; expected csv or base64", in_quotes(encoding)));
    }
    if (taken_ != expected_ || bytes_held_ != 0) {
      throw Error(fmt::format("has {}{}; expected {}", counted(taken_, "tile"),
                              bytes_held_ != 0 ? " and part of another" : "", expected_));
    }
  }

 private:
  void take(std::uint32_t stored) {
    if (++taken_ > expected_) {
      throw Error(fmt::format("has more than the {} of the map", counted(expected_, "tile")));
    }
    visit_(stored & kLargestGid);
  }

  void take_number(std::string_view word) {
    const std::optional<std::int64_t> stored = parse_integer(word);
    if (!stored || *stored < 0 || *stored > std::numeric_limits<std::uint32_t>::max()) {
      throw Error(fmt::format("has {} in its data; expected a tile's number", in_quotes(word)));
    }
    take(static_cast<std::uint32_t>(*stored));
  }

  void take_csv(std::string_view text) {
    while (!text.empty()) {
      const std::size_t length = std::min(text.find_first_of(", \t\r\n"), text.size());
      if (length != 0) take_number(text.substr(0, length));
      text.remove_prefix(std::min(length + 1, text.size()));
    }
  }

  void take_base64(std::string_view text, std::string_view compression) {
    if (compression.empty()) return take_bytes(from_base64(text));
    if (compression == "zlib" || compression == "gzip") return take_deflated(from_base64(text));
    throw Error(
        fmt::format("is compressed with {}, which is not supported; in Map Properties, choose CSV, "
                    "zlib or gzip",
                    in_quotes(compression)));
  }

  /// Four bytes to a tile, the lowest first.
  void take_bytes(std::span<const Bytef> bytes) {
    for (const Bytef byte : bytes) {
      word_ = word_ >> 8U | std::uint32_t{byte} << 24U;
      bytes_held_ = (bytes_held_ + 1) % 4;
      if (bytes_held_ == 0) take(word_);
    }
  }

  void take_deflated(std::vector<Bytef> packed) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    std::array<Bytef, 16384> piece{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
      stream.next_out = piece.data();
      stream.avail_out = piece.size();
      status = inflate(&stream, Z_NO_FLUSH);
      if (status == Z_MEM_ERROR) throw std::bad_alloc();
      if (status != Z_OK && status != Z_STREAM_END) {
        throw Error(fmt::format("has damaged data: {}",
                                stream.msg != nullptr ? stream.msg : "it ends early"));
      }
      take_bytes({piece.data(), stream.next_out});
    }
  }

  std::int64_t expected_;
  const std::function<void(Gid)>& visit_;
  std::int64_t taken_ = 0;
  std::uint32_t word_ = 0;
  int bytes_held_ = 0;
};

}  // namespace

void read_tiles(const Document& map, Element layer, std::int64_t count,
                const std::function<void(Gid)>& visit) {
  try {
    TileDecoder(count, visit).read(layer.child("data"));
  } catch (const Error& error) {
    throw map.fault(layer, fmt::format("{} {}", describe(layer), error.message()));
  }
}

}  // namespace waygrid::detail::tiled
