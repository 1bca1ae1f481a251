#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace waygrid::detail::test {

std::string contents_of(const std::filesystem::path& file);

/// A path within the project.
std::filesystem::path source_path(std::string_view relative);

/// The folder of public test data that `WAYGRID_DATA` names. Without it, skip the test.
std::optional<std::filesystem::path> public_data();

/// A folder that is gone when the test is over.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view name) const { return folder_ / name; }
  /// Writes a file there and gives its path.
  std::string write(std::string_view name, std::string_view contents) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace waygrid::detail::test
