#include "formats/output_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <string>

#include "waygrid/error.hpp"

namespace waygrid {

void write_file(const std::filesystem::path& path,
                const std::function<void(std::ostream&)>& write) {
  namespace fs = std::filesystem;
  const auto fail = [&path](const std::string& why) {
    throw Error("cannot be written: " + why, {path.string()});
  };
  const auto write_to = [&](const fs::path& file) {
    std::ofstream stream(file, std::ios::binary);
    if (stream) write(stream);
    stream.close();
    if (!stream) fail(std::strerror(errno));
  };

  std::error_code fault;
  const fs::file_status status = fs::status(path, fault);
  if (fs::exists(status) && !fs::is_regular_file(status)) return write_to(path);  // A pipe, say.

  const fs::path target = fs::exists(status) ? fs::canonical(path) : path;  // Keeps a link a link.
  const fs::path draft = target.string() + ".part" + std::to_string(getpid());
  try {
    write_to(draft);
    if (fs::exists(status)) fs::permissions(draft, status.permissions(), fault);
    fs::rename(draft, target, fault);
    if (fault) fail(fault.message());
  } catch (...) {
    fs::remove(draft, fault);
    throw;
  }
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  write_file(path, [bytes](std::ostream& stream) { stream << bytes; });
}

}  // namespace waygrid
