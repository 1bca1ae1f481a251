#include <png.h>

#include <stdexcept>

#include "render/encoders.hpp"

namespace waygrid::detail::drawing {

std::string encode_png(const Scene& scene, const PictureOptions& options) {
  const Raster raster = paint(scene, scene.shot_count - 1, options.theme);
  std::vector<std::uint8_t> channels(3 * raster.pixels.size());
  for (std::uint8_t* channel = channels.data(); const Rgb pixel : raster.pixels) {
    for (const int shift : {16, 8, 0}) *channel++ = static_cast<std::uint8_t>(pixel >> shift);
  }

  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(raster.width);
  image.height = static_cast<png_uint_32>(raster.height);
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, channels.data(), 0, nullptr) == 0) {
    throw std::runtime_error(std::string("cannot make the PNG: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace waygrid::detail::drawing
