#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "support/files.hpp"

namespace waygrid::detail::test {

using Files = std::map<std::string, std::string>;

/// Everything in a folder by name, hidden files too.
inline Files files_in(const std::filesystem::path& folder) {
  Files files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    files[entry.path().filename()] = entry.is_directory() ? "a folder" : contents_of(entry);
  }
  return files;
}

}  // namespace waygrid::detail::test
