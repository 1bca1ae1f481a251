#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <string_view>

namespace waygrid {

/// Writes a file whole or not at all: until `write` has succeeded, what was at `path` stays.
/// Throws `Error` if it cannot be written.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace waygrid
