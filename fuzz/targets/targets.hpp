// A target for each reader. Each is named as its folder in fuzz/seeds is.
#pragma once

#include <string_view>

namespace waygrid::detail::fuzz {

/// Returns whether the reader accepted the bytes, and throws if it broke a promise.
using Target = bool (*)(std::string_view bytes);

/// Throws if there is no such target.
Target find_target(std::string_view name);

}  // namespace waygrid::detail::fuzz
