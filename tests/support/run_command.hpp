#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace waygrid::detail::test {

struct Outcome {
  int exit_code;  ///< 128 plus the signal's number, if one ended it.
  std::string out;
  std::string err;
};

/// Runs the built `waygrid`, with `input` as its standard input. `shell_prefix` goes before it in a
/// shell, such as `ulimit -v 262144;` or `NO_COLOR=1`.
Outcome run_waygrid(const std::vector<std::string>& arguments, std::string_view input = {},
                    std::string_view shell_prefix = {});

std::string waygrid_path();

/// Such a build is unoptimised, and many times slower.
bool is_sanitized();

/// A `shell_prefix` that caps memory at 256 MB. It is empty under sanitizers, which reserve
/// terabytes of addresses.
std::string memory_cap();

}  // namespace waygrid::detail::test
