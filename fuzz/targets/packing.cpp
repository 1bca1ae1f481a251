#include "targets/packing.hpp"

#include <zlib.h>

namespace waygrid::detail::fuzz {
namespace {

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
            reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), Z_BEST_SPEED);
  packed.resize(size);
  return packed;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const auto byte = [bytes](std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
  };
  std::string text;
  for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
    text += kDigits[(byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63U];
  }
  return text;
}

std::string big_endian(std::uint64_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string png_chunk(std::string_view name, std::string_view data) {
  const std::string body = std::string(name).append(data);
  return big_endian(data.size()) + body +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string pack_png(std::string_view file) {
  constexpr std::size_t kSignature = 8;
  constexpr std::size_t kAroundData = 12;  // The length, the name and the CRC.
  std::string packed(file.substr(0, kSignature));
  file.remove_prefix(packed.size());
  while (file.size() >= kAroundData) {
    std::size_t length = 0;
    for (const char byte : file.substr(0, 4)) {
      length = length << 8U | static_cast<unsigned char>(byte);
    }
    if (length > file.size() - kAroundData) break;
    const std::string_view name = file.substr(4, 4);
    const std::string_view data = file.substr(8, length);
    packed += name == "rows" ? png_chunk("IDAT", deflated(data)) : png_chunk(name, data);
    file.remove_prefix(length + kAroundData);
  }
  return packed.append(file);
}

std::string pack_layers(std::string_view file) {
  std::string packed;
  while (true) {
    const std::size_t open = file.find('`');
    const std::size_t close = file.find('`', open + 1);
    if (close == std::string_view::npos) return packed.append(file);
    packed += file.substr(0, open);
    packed += to_base64(deflated(file.substr(open + 1, close - open - 1)));
    file.remove_prefix(close + 1);
  }
}

}  // namespace waygrid::detail::fuzz
