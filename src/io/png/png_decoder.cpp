#include "io/png/png_decoder.hpp"

#include <fmt/format.h>
#include <png.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <new>
#include <vector>

#include "core/world/planes.hpp"

namespace waygrid::detail {
namespace {

// Deflate cannot shrink anything by more.
constexpr std::uint64_t kBestCompression = 1032;

// What a row may take of the file besides twice its own size. Without such a bound, libpng would
// unpack all the spare data that follows the last row.
constexpr std::size_t kRowSlack = std::size_t{64} << 10;

/// A pixel is grey or red, green and blue, with or without alpha.
Colour colour_of(const png_byte* pixel, std::size_t channels) {
  constexpr int kHalf = 128;
  if (channels % 2 == 0 && pixel[channels - 1] < kHalf) return kClear;
  if (channels < 3) return Colour{pixel[0]} * 0x010101U;
  return Colour{pixel[0]} << 16U | Colour{pixel[1]} << 8U | Colour{pixel[2]};
}

class PngDecoder {
 public:
  PngDecoder(std::string_view file, const std::string& name) : unread_(file), name_(name) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Cell read_size(bool keeps_deep_grey) {
    if (info_ == nullptr) throw std::bad_alloc();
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
    if (std::uint64_t{rows} * png_get_rowbytes(png_, info_) > kBestCompression * unread_.size())
      throw damaged(fmt::format("it is too short to hold {} x {} pixels", rows, cols));
    is_deep_grey_ = keeps_deep_grey && png_get_bit_depth(png_, info_) == 16 &&
                    png_get_color_type(png_, info_) == PNG_COLOR_TYPE_GRAY;
    guarded([this] {
      if (!is_deep_grey_) png_set_expand(png_);
      if (!is_deep_grey_) png_set_strip_16(png_);
      png_set_read_user_transform_fn(png_, note_whole_row);
      png_read_update_info(png_, info_);
    });
    return {static_cast<std::int32_t>(rows), static_cast<std::int32_t>(cols)};
  }

  bool is_interlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }

  std::span<const Colour> read_row(std::int32_t count) {
    bytes_.resize(png_get_rowbytes(png_, info_));
    allowance_ = 2 * bytes_.size() + kRowSlack;
    has_whole_row_ = false;
    guarded([this] { png_read_row(png_, bytes_.data(), nullptr); });
    colours_.resize(static_cast<std::size_t>(count));
    const std::size_t channels = png_get_channels(png_, info_);
    const std::span<const png_byte> bytes = bytes_;
    // Grey, the usual case, has a loop of its own, which takes a vector at a time.
    if (channels == 1 && !is_deep_grey_) {
      for (std::size_t at = 0; at < colours_.size(); ++at) colours_[at] = colour_of(&bytes[at], 1);
      return colours_;
    }
    for (std::size_t at = 0; at < colours_.size(); ++at) {
      colours_[at] = is_deep_grey_ ? kDeepGrey | Colour{bytes[2 * at]} << 8U | bytes[2 * at + 1]
                                   : colour_of(&bytes[at * channels], channels);
    }
    return colours_;
  }

 private:
  Error damaged(std::string_view reason) const {
    return Error(fmt::format("this PNG is damaged: {}", reason), {name_});
  }

  /// libpng leaves by `longjmp` on a fault, so `call` must hold nothing that has a destructor.
  template <class Call>
  void guarded(const Call& call) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      if (has_spare_data_) return;
      throw damaged(fault_.data());
    }
    call();
  }

  static void fail(png_structp png, const char* message) {
    auto& fault = static_cast<PngDecoder*>(png_get_error_ptr(png))->fault_;
    std::snprintf(fault.data(), fault.size(), "%s", message);
    png_longjmp(png, 1);
  }

  static void note_whole_row(png_structp png, png_row_infop /*info*/, png_bytep /*row*/) {
    static_cast<PngDecoder*>(png_get_io_ptr(png))->has_whole_row_ = true;
  }

  static void supply(png_structp png, png_bytep bytes, std::size_t count) {
    PngDecoder& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
    if (count > self.unread_.size()) png_error(png, "the file ends early");
    if (count > self.allowance_) {
      // libpng reads on after a whole row only if that is the last, and has handed it over by then.
      self.has_spare_data_ = self.has_whole_row_;
      png_error(png, "it holds more data than its size allows");
    }
    std::memcpy(bytes, self.unread_.data(), count);
    self.unread_.remove_prefix(count);
    self.allowance_ -= count;
  }

  std::string_view unread_;
  std::size_t allowance_ = unread_.size();
  const std::string& name_;
  bool is_deep_grey_ = false;
  bool has_whole_row_ = false;
  bool has_spare_data_ = false;
  std::vector<png_byte> bytes_;
  std::vector<Colour> colours_;
  std::array<char, 256> fault_{};
  png_structp png_ =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

void decode_png(std::string_view file, const std::string& name, bool keeps_deep_grey,
                const std::function<void(Cell)>& take_size,
                const std::function<void(const PixelRow&)>& take_row) {
  PngDecoder decoder(file, name);
  const Cell size = decoder.read_size(keeps_deep_grey);
  take_size(size);
  const auto read_pass = [&](Cell first, Cell stride) {
    const std::int32_t count = (size.col - first.col + stride.col - 1) / stride.col;
    for (; count > 0 && first.row < size.row; first.row += stride.row)
      take_row({first, stride.col, decoder.read_row(count)});
  };
  if (!decoder.is_interlaced()) return read_pass({0, 0}, {1, 1});
  for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
    read_pass({PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)},
              {PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass)});
  }
}

}  // namespace waygrid::detail
