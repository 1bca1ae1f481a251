#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <set>
#include <stdexcept>
#include <unordered_map>

#include "render/encoders.hpp"

namespace waygrid::detail::drawing {
namespace {

constexpr GifByteType kUnchanged = 0;  // The transparent entry of every palette.
constexpr std::size_t kPaletteSize = 256;
constexpr std::chrono::milliseconds kFirstRest{700};
constexpr std::chrono::milliseconds kLastRest{2200};

/// The part of a shot that differs from the shot before, in a palette of its own.
struct Patch {
  Box box;
  std::vector<GifColorType> palette{GifColorType{}};
  std::vector<GifPixelType> pixels{};
};

/// The commonest colours are kept exactly. Any others are on edges, and take the nearest of those.
std::unordered_map<Rgb, GifPixelType> choose_palette(const std::unordered_map<Rgb, int>& counts,
                                                     std::vector<GifColorType>& palette) {
  std::set<std::pair<int, Rgb>> ranked;
  for (const auto& [colour, count] : counts) ranked.emplace(-count, colour);
  std::unordered_map<Rgb, GifPixelType> entries;
  for (const auto& [rank, colour] : ranked) {
    const GifColorType wanted{static_cast<GifByteType>(colour >> 16),
                              static_cast<GifByteType>(colour >> 8),
                              static_cast<GifByteType>(colour)};
    if (palette.size() < kPaletteSize) palette.push_back(wanted);
    const auto distance = [wanted](GifColorType entry) {
      const auto square = [](int gap) { return gap * gap; };
      return square(entry.Red - wanted.Red) + square(entry.Green - wanted.Green) +
             square(entry.Blue - wanted.Blue);
    };
    const auto is_nearer = [&](auto one, auto other) { return distance(one) < distance(other); };
    const auto nearest = std::min_element(palette.begin() + 1, palette.end(), is_nearer);
    entries[colour] = static_cast<GifPixelType>(nearest - palette.begin());
  }
  palette.resize(std::size_t{1} << GifBitSize(static_cast<int>(palette.size())));  // As GIF wants.
  return entries;
}

Patch patch_between(const Raster& before, const Raster& after) {
  const auto differs = [&](std::size_t at) {
    return before.pixels.empty() || before.pixels[at] != after.pixels[at];
  };
  Box box{after.width, after.height, 0, 0};
  std::unordered_map<Rgb, int> counts;
  for (int y = 0; y < after.height; ++y) {
    for (int x = 0; x < after.width; ++x) {
      if (!differs(after.index(x, y))) continue;
      ++counts[after.pixels[after.index(x, y)]];
      box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1), y + 1};
    }
  }
  Patch patch{counts.empty() ? Box{0, 0, 1, 1} : box};
  const auto entries = choose_palette(counts, patch.palette);
  for (int y = patch.box.top; y < patch.box.bottom; ++y) {
    for (int x = patch.box.left; x < patch.box.right; ++x) {
      const std::size_t at = after.index(x, y);
      patch.pixels.push_back(differs(at) ? entries.at(after.pixels[at]) : kUnchanged);
    }
  }
  return patch;
}

void require_gif(int status) {
  if (status != GIF_OK) throw std::runtime_error("cannot make the GIF");
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
  return count;
}

void put_endless_loop(GifFileType* file) {
  constexpr std::string_view kApplication = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  require_gif(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
  require_gif(EGifPutExtensionBlock(file, kApplication.size(), kApplication.data()));
  require_gif(EGifPutExtensionBlock(file, kForEver.size(), kForEver.data()));
  require_gif(EGifPutExtensionTrailer(file));
}

void put_patch(GifFileType* file, Patch patch, std::chrono::milliseconds time) {
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(time.count() / 10),
                                     kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  const auto colours = static_cast<int>(patch.palette.size());
  const ColorMapObject palette{colours, GifBitSize(colours), false, patch.palette.data()};
  const auto [left, top, right, bottom] = patch.box;
  require_gif(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  require_gif(EGifPutImageDesc(file, left, top, right - left, bottom - top, false, &palette));
  require_gif(EGifPutLine(file, patch.pixels.data(), static_cast<int>(patch.pixels.size())));
}

}  // namespace

std::string encode_gif(const Scene& scene, const PictureOptions& options) {
  std::string bytes;
  const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, append_gif_bytes, nullptr));
  require_gif(file ? GIF_OK : GIF_ERROR);
  EGifSetGifVersion(file.get(), true);
  require_gif(EGifPutScreenDesc(file.get(), scene.width, scene.height, 8, 0, nullptr));
  put_endless_loop(file.get());

  Raster before;
  for (std::size_t shot = 0; shot < scene.shot_count; ++shot) {
    Raster after = paint(scene, shot, options.theme);
    const auto time = shot == 0 ? kFirstRest : shot_time(scene.shot_count);
    put_patch(file.get(), patch_between(before, after),
              shot + 1 == scene.shot_count ? kLastRest : time);
    before = std::move(after);
  }
  file.reset();
  return bytes;
}

}  // namespace waygrid::detail::drawing
