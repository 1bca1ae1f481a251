#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace waygrid::detail::test {

std::string contents_of(const std::filesystem::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream contents;
  contents << stream.rdbuf();
  return contents.str();
}

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(WAYGRID_SOURCE_PATH) / relative;
}

std::optional<std::filesystem::path> public_data() {
  const char* const folder = std::getenv("WAYGRID_DATA");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return folder;
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "waygrid-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view contents) const {
  std::ofstream(path(name), std::ios::binary) << contents;
  return path(name);
}

}  // namespace waygrid::detail::test
