#include "io/tiled/layer_data.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <new>
#include <span>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"

namespace waygrid::detail::tiled {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::size_t kPieceSize = 16384;

/// A fault in the data. Its message finishes a sentence that starts with the layer's name.
struct DataFault : Error {
  using Error::Error;
};

/// XML has a layer's data in an element of its own.
Element data_of(Element layer) { return is_json(layer) ? layer : layer.child("data"); }

std::string_view text_in(Element holder) {
  return is_json(holder) ? text_of(holder, "data") : holder.text().get();
}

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
      throw DataFault(fmt::format("has {} in its data; expected base64", in_quotes({&letter, 1})));
    }
    bits = bits << 6U | digit;
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes.push_back(static_cast<Bytef>(bits >> held));
  }
  return bytes;
}

class TileDecoder {
 public:
  TileDecoder(const CellBox& cells, const RunVisitor& visit)
      : cells_(cells), expected_(cells.count()), visit_(visit), next_(cells.first) {}

  void read(Element holder, std::string_view encoding, std::string_view compression) {
    if (encoding.empty()) {
      for (const Element tile : holder.children("tile")) {
        take_number(tile.attribute("gid").as_string("0"));
      }
    } else if (encoding == "csv") {
      take_csv(text_in(holder));
    } else if (encoding == "base64") {
      take_base64(text_in(holder), compression);
    } else {
      throw DataFault(
          fmt::format("has the encoding {}; expected csv or base64", in_quotes(encoding)));
    }
    if (taken_ != expected_ || has_spare_bytes_) {
      throw DataFault(fmt::format("has {}{}; expected {}", counted(taken_, "tile"),
                                  has_spare_bytes_ ? " and part of another" : "", expected_));
    }
  }

 private:
  void take(std::uint32_t stored) {
    if (++taken_ > expected_) {
      throw DataFault(fmt::format("has more than the {} of its size", counted(expected_, "tile")));
    }
    if (stored != run_tile_) {
      end_run();
      run_tile_ = stored;
    }
    if (next_.col++ != cells_.last.col) return;
    end_run();
    next_ = {next_.row + 1, cells_.first.col};
    run_start_ = next_.col;
  }

  void end_run() {
    if ((run_tile_ & kLargestGid) != 0 && run_start_ != next_.col) {
      visit_({{next_.row, run_start_}, {next_.row, next_.col - 1}}, run_tile_);
    }
    run_start_ = next_.col;
  }

  void take_number(std::string_view word) {
    const std::optional<std::int64_t> stored = parse_integer(word);
    if (!stored || *stored < 0 || *stored > std::numeric_limits<std::uint32_t>::max()) {
      throw DataFault(fmt::format("has {} in its data; expected a tile's number", in_quotes(word)));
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
    if (compression == "zstd") return take_zstandard(from_base64(text));
    throw DataFault(
        fmt::format("is compressed with {}; expected zlib, gzip or zstd", in_quotes(compression)));
  }

  /// Four bytes to a tile, the lowest first. Every piece but the last is full, so none is split.
  void take_bytes(std::span<const Bytef> bytes) {
    for (; bytes.size() >= 4; bytes = bytes.subspan(4)) {
      take(std::uint32_t{bytes[0]} | std::uint32_t{bytes[1]} << 8U |
           std::uint32_t{bytes[2]} << 16U | std::uint32_t{bytes[3]} << 24U);
    }
    has_spare_bytes_ |= !bytes.empty();
  }

  void take_zstandard(const std::vector<Bytef>& packed) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> stream(ZSTD_createDCtx(),
                                                                         ZSTD_freeDCtx);
    if (!stream) throw std::bad_alloc();
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    std::array<Bytef, kPieceSize> piece{};
    for (std::size_t wanted = 1; wanted != 0;) {
      ZSTD_outBuffer out{piece.data(), piece.size(), 0};
      wanted = ZSTD_decompressStream(stream.get(), &out, &in);
      if (ZSTD_isError(wanted) != 0)
        throw DataFault("has damaged data: " + lower_case(ZSTD_getErrorName(wanted)));
      if (wanted != 0 && in.pos == in.size && out.pos < out.size)
        throw DataFault("has damaged data: it ends early");
      take_bytes({piece.data(), out.pos});
    }
  }

  void take_deflated(std::vector<Bytef> packed) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    std::array<Bytef, kPieceSize> piece{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
      stream.next_out = piece.data();
      stream.avail_out = piece.size();
      status = inflate(&stream, Z_NO_FLUSH);
      if (status == Z_MEM_ERROR) throw std::bad_alloc();
      if (status != Z_OK && status != Z_STREAM_END) {
        throw DataFault(fmt::format("has damaged data: {}",
                                    stream.msg != nullptr ? stream.msg : "it ends early"));
      }
      take_bytes({piece.data(), stream.next_out});
    }
  }

  CellBox cells_;
  std::int64_t expected_;
  const RunVisitor& visit_;
  Cell next_;
  std::int32_t run_start_ = next_.col;
  StoredTile run_tile_ = 0;
  std::int64_t taken_ = 0;
  bool has_spare_bytes_ = false;
};

}  // namespace

std::vector<Chunk> chunks_of(const Document& map, Element layer, bool is_infinite) {
  const Element data = data_of(layer);
  const auto cells_of = [&map](Element element, std::int64_t top, std::int64_t left) {
    const std::int64_t rows = map.whole(element, "height");
    const std::int64_t cols = map.whole(element, "width");
    const bool is_near = std::max(std::abs(top), std::abs(left)) < kFurthestCell;
    if (!is_near || std::min(rows, cols) < 1 || std::max(rows, cols) > Grid::kMaxSide) {
      throw map.fault(element, fmt::format("{} is {} x {} at x {}, y {}, which is past the limits",
                                           describe(element), rows, cols, left, top));
    }
    const auto cell = [](std::int64_t row, std::int64_t col) {
      return Cell{static_cast<std::int32_t>(row), static_cast<std::int32_t>(col)};
    };
    return CellBox{cell(top, left), cell(top + rows - 1, left + cols - 1)};
  };
  std::vector<Chunk> chunks;
  for (const Element chunk : data.children("chunk")) {
    chunks.push_back({chunk, cells_of(chunk, map.whole(chunk, "y"), map.whole(chunk, "x"))});
  }
  const bool has_tiles =
      !data.child("tile").empty() || text_in(data).find_first_not_of(kBlanks) != std::string::npos;
  if (chunks.empty() && (has_tiles || !is_infinite)) return {{data, cells_of(layer, 0, 0)}};
  return chunks;
}

void read_tiles(const Document& map, Element layer, const std::vector<Chunk>& chunks,
                const RunVisitor& visit) try {
  const Element data = data_of(layer);
  const char* const encoding = data.attribute("encoding").as_string(is_json(data) ? "csv" : "");
  const std::string_view compression = text_of(data, "compression");
  for (const Chunk& chunk : chunks)
    TileDecoder(chunk.cells, visit).read(chunk.element, encoding, compression);
} catch (const DataFault& error) {
  throw map.fault(layer, fmt::format("{} {}", describe(layer), error.message()));
}

}  // namespace waygrid::detail::tiled
