// libFuzzer's way in. WAYGRID_FUZZ_TARGET names the target.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "targets/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("WAYGRID_FUZZ_TARGET");
  static const auto target = waygrid::detail::fuzz::find_target(name != nullptr ? name : "");
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
