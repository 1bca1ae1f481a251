// Checksums and compression, put on after the fuzzer has had its way: it could never get past them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace waygrid::detail::fuzz {

std::string to_base64(std::string_view bytes);

std::string big_endian(std::uint64_t number);

/// With its length and its CRC.
std::string png_chunk(std::string_view name, std::string_view data);

/// Makes each chunk's CRC right, and compresses a chunk named `rows` into an `IDAT`.
std::string pack_png(std::string_view file);

/// Compresses what stands between two backquotes, and writes it in base64.
std::string pack_layers(std::string_view file);

}  // namespace waygrid::detail::fuzz
