#include <fmt/format.h>
#include <zlib.h>

#include <fstream>
#include <set>

#include "judge/package/test_set.hpp"

namespace waygrid::detail {
namespace {

namespace fs = std::filesystem;

// With no dot, or online-judge-tools would take it for a broken test.
constexpr const char* kManifest = "WAYGRID-FILES";

std::string checksum_of(std::string_view bytes) {
  const auto* const data = reinterpret_cast<const Bytef*>(bytes.data());
  return fmt::format("{:08x}-{}", crc32_z(0, data, bytes.size()), bytes.size());
}

// The list may have been edited, so no path may lead out of the folder, by itself or by a link.
bool is_as_written(const fs::path& folder, const fs::path& file, std::string_view checksum) {
  const fs::path path = fs::canonical(folder) / file;
  if (!file.is_relative() || !fs::is_regular_file(path) || fs::canonical(path) != path)
    return false;
  std::ifstream bytes(path, std::ios::binary);
  return checksum_of(std::string(std::istreambuf_iterator<char>(bytes), {})) == checksum;
}

}  // namespace

void add_manifest(std::vector<PackageFile>& package) {
  std::string lines;
  for (const PackageFile& file : package) {
    if (!file.is_outline) lines += fmt::format("{} {}\n", checksum_of(file.bytes), file.path);
  }
  package.push_back({kManifest, lines});
}

std::vector<fs::path> leftovers_in(const fs::path& folder,
                                   const std::vector<PackageFile>& package) {
  std::map<std::string, std::string> earlier;
  std::ifstream lines(folder / kManifest);
  for (std::string checksum, file; lines >> checksum >> file;) earlier[file] = checksum;
  if (earlier.empty()) return {};
  for (const PackageFile& file : package) {
    const bool is_ours = earlier.erase(file.path) != 0 || file.path == kManifest;
    if (is_ours || file.is_outline || !fs::exists(folder / file.path)) continue;
    throw Error("is not of the earlier set, so nothing was written; move or rename it",
                {(folder / file.path).string()});
  }
  // A test of which the user has changed one file is theirs, with all of its files.
  std::set<fs::path> changed;
  std::vector<fs::path> leftovers;
  for (const auto& [file, checksum] : earlier) {
    if (!fs::exists(folder / file)) continue;
    leftovers.push_back(folder / file);
    if (!is_as_written(folder, file, checksum)) changed.insert((folder / file).replace_extension());
  }
  std::erase_if(leftovers,
                [&](fs::path file) { return changed.contains(file.replace_extension()); });
  return leftovers;
}

}  // namespace waygrid::detail
