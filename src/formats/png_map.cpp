#include "formats/png_map.hpp"

#include <fmt/format.h>
#include <png.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include "world/planes.hpp"

namespace waygrid::detail {
namespace {

constexpr std::size_t kLargestPngFile = std::size_t{1} << 30;

// Deflate cannot shrink anything by more.
constexpr std::uint64_t kBestCompression = 1032;

// What a row may take of the file besides twice its own size. Without such a bound, libpng would
// unpack all that follows the last row before it complained.
constexpr std::size_t kRowSlack = std::size_t{64} << 10;

/// A pixel is grey or red, green and blue, with or without alpha.
bool is_dark(std::span<const png_byte> pixel) {
  constexpr int kHalf = 128;
  if (pixel.size() % 2 == 0 && pixel.back() < kHalf) return false;
  if (pixel.size() < 3) return pixel[0] < kHalf;
  return 299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] < 1000 * kHalf;  // BT.601 luma.
}

/// The pixels that one pass over the picture holds. An interlaced file has seven.
struct PngPass {
  Cell first{0, 0};
  Cell stride{1, 1};
};

class PngDecoder {
 public:
  PngDecoder(std::string_view file, std::string name)
      : unread_(file), allowance_(file.size()), name_(std::move(name)) {
    png_ =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
    info_ = png_create_info_struct(png_);
  }
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Grid read() {
    if (info_ == nullptr) throw std::bad_alloc();
    Planes planes = read_header();
    guarded([this] {
      png_set_benign_errors(png_, 0);
      png_set_expand(png_);
      png_set_strip_16(png_);
      png_read_update_info(png_, info_);
    });
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      read_pass({}, planes);
    } else {
      for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
        read_pass({{PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)},
                   {PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass)}},
                  planes);
      }
    }
    return std::move(planes).into_grid();
  }

 private:
  Planes read_header() {
    guarded([this] {
      png_set_read_fn(png_, this, supply);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Passes over comments, colour profiles and the like without unpacking them.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    const png_uint_32 rows = png_get_image_height(png_, info_);
    const png_uint_32 cols = png_get_image_width(png_, info_);
    require_size_within_limits(rows, cols, {name_});
    if (std::uint64_t{rows} * png_get_rowbytes(png_, info_) > kBestCompression * unread_.size()) {
      throw Error(
          fmt::format("this PNG is damaged: it is too short to hold {} x {} pixels", rows, cols),
          {name_});
    }
    return {static_cast<std::int32_t>(rows), static_cast<std::int32_t>(cols)};
  }

  void read_pass(const PngPass& pass, Planes& planes) {
    const Tiling& size = planes.tiling();
    if (pass.first.col >= size.cols()) return;
    const std::size_t channels = png_get_channels(png_, info_);
    std::vector<png_byte> pixels(png_get_rowbytes(png_, info_));
    for (std::int32_t row = pass.first.row; row < size.rows(); row += pass.stride.row) {
      allowance_ = 2 * pixels.size() + kRowSlack;
      guarded([&] { png_read_row(png_, pixels.data(), nullptr); });
      const std::array<std::uint8_t*, 2> bytes{planes.open_bytes(row), planes.wall_bytes(row)};
      const auto bit = static_cast<std::uint8_t>(1U << (row % kTileSide));
      const png_byte* pixel = pixels.data();
      for (std::int32_t col = pass.first.col; col < size.cols(); col += pass.stride.col) {
        bytes[is_dark({pixel, channels}) ? 1 : 0][col] |= bit;
        pixel += channels;
      }
    }
  }

  /// libpng leaves by `longjmp` on a fault, so `call` must hold nothing that has a destructor.
  template <class Call>
  void guarded(const Call& call) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      throw Error(fmt::format("this PNG is damaged: {}", fault_.data()), {name_});
    }
    call();
  }

  static void fail(png_structp png, const char* message) {
    auto& fault = static_cast<PngDecoder*>(png_get_error_ptr(png))->fault_;
    std::snprintf(fault.data(), fault.size(), "%s", message);
    png_longjmp(png, 1);
  }

  static void supply(png_structp png, png_bytep bytes, std::size_t count) {
    PngDecoder& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
    if (count > self.unread_.size()) png_error(png, "the file ends early");
    if (count > self.allowance_) png_error(png, "it holds more data than its size allows");
    std::memcpy(bytes, self.unread_.data(), count);
    self.unread_.remove_prefix(count);
    self.allowance_ -= count;
  }

  std::string_view unread_;
  std::size_t allowance_;
  std::string name_;
  std::array<char, 256> fault_{};
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
};

}  // namespace

Case read_png_map(Input& input) {
  const std::string file = input.read_rest(kLargestPngFile);
  return {{PngDecoder(file, input.name()).read()}, "a PNG", nullptr, {input.name()}};
}

}  // namespace waygrid::detail
