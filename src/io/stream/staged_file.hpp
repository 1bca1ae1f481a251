// The steps of output_file.cpp that differ between systems.
#pragma once

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>

#include "io/stream/output_file.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {

struct Output {
  std::filesystem::path path;
  std::function<void(const ByteSink&)> write;

  Error error(const std::string& what) const {
    return Error(what, {path.string()}, Error::Kind::File);
  }
  /// Throws with `errno`'s reason.
  void require(bool done, std::string_view failure = "cannot be written") const {
    const int reason = errno;
    if (!done) throw error(std::string(failure) + ": " + std::strerror(reason));
  }
};

/// A disk, and a file's number on it: the same under every name and link.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

/// Only an ordinary file has one.
std::optional<FileIdentity> identity_of(int descriptor);
std::optional<FileIdentity> identity_of(const std::filesystem::path& path);

/// A descriptor for an output that must not be replaced, such as a device or a pipe.
std::optional<int> open_in_place(const Output& output);

/// Makes a new file that is to take the output's place, with the owner and mode of what is there.
/// Gives its descriptor, or nothing if `path` is taken.
std::optional<int> create_staged(const Output& output, const std::filesystem::path& path);

enum class Signals { Ending, EndingOrPausing };
using SignalCame = std::function<bool()>;

/// Runs `work` while the signals that would halt the process on the spot are held back, so that it
/// can tidy up first. `work` can ask whether one came; it takes effect at the end.
void with_signals_held(Signals signals, const std::function<void(const SignalCame&)>& work);

}  // namespace waygrid::detail
