#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <csignal>
#include <memory>

#include "io/stream/staged_file.hpp"

namespace waygrid::detail {

std::optional<FileIdentity> identity_of(int descriptor) {
  const auto file = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &about) == 0) {
    return std::nullopt;
  }
  return FileIdentity(about.dwVolumeSerialNumber,
                      std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow);
}

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return std::nullopt;
  const int descriptor = _wopen(path.c_str(), _O_RDONLY);
  if (descriptor < 0) return std::nullopt;
  const std::optional<FileIdentity> identity = identity_of(descriptor);
  _close(descriptor);
  return identity;
}

// This also refuses a file that is there and may not be written.
std::optional<int> open_in_place(const Output& output) {
  const int descriptor = _wopen(output.path.c_str(), _O_WRONLY | _O_BINARY);
  if (descriptor < 0 && errno == ENOENT) return std::nullopt;
  output.require(descriptor >= 0);
  if (GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_DISK) {
    return descriptor;
  }
  _close(descriptor);
  return std::nullopt;
}

std::optional<int> create_staged(const Output& output, const std::filesystem::path& path) {
  const int descriptor =
      _wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
  if (descriptor < 0 && errno == EEXIST) return std::nullopt;
  output.require(descriptor >= 0);
  return descriptor;
}

void with_signals_held(Signals /*signals*/, const std::function<void(const SignalCame&)>& work) {
  static volatile std::sig_atomic_t came = 0;
  came = 0;
  const auto note = [](int kind) { came = kind; };
  std::pair before(std::signal(SIGINT, note), std::signal(SIGBREAK, note));
  const auto restore = [](decltype(before)* handlers) {
    std::signal(SIGINT, handlers->first);
    std::signal(SIGBREAK, handlers->second);
    if (came != 0) std::raise(came);
  };
  const std::unique_ptr<decltype(before), decltype(restore)> at_the_end(&before, restore);
  work([] { return came != 0; });
}

}  // namespace waygrid::detail
