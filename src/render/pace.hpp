#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace waygrid::detail::drawing {

/// How long each shot of an animation stays: the more there are, the faster they go.
inline std::chrono::milliseconds shot_time(std::size_t shot_count) {
  return std::chrono::milliseconds(std::clamp<std::size_t>(4000 / shot_count, 50, 450));
}

}  // namespace waygrid::detail::drawing
