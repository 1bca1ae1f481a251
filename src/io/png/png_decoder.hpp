// The pixels of a PNG of any colour type and depth.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "waygrid/grid.hpp"

namespace waygrid::detail {

/// `0xRRGGBB`, or one of the two below.
using Colour = std::uint32_t;

/// Any pixel that is more than half transparent.
constexpr Colour kClear = 0x100'0000;
/// Added to a shade of 16 bits.
constexpr Colour kDeepGrey = 0x200'0000;

/// Pixels from `first` on. In an interlaced file they may lie several columns apart.
struct PixelRow {
  Cell first;
  std::int32_t stride;
  std::span<const Colour> colours;
};

/// Gives the rows and the columns, and then the pixels. Throws `Error` for a damaged file.
void decode_png(std::string_view file, const std::string& name, bool keeps_deep_grey,
                const std::function<void(Cell)>& take_size,
                const std::function<void(const PixelRow&)>& take_row);

}  // namespace waygrid::detail
