// `batch` for more queries and routes than one would want to hold at once.
#pragma once

#include <cstddef>
#include <functional>

#include "waygrid/solver.hpp"

namespace waygrid::detail {

struct BatchStream {
  std::size_t count;
  /// Is called on any thread, maybe again for an index. An `Error` from it is that query's answer.
  std::function<Query(std::size_t)> query_at;
  /// Is called on the caller's thread, in order. If it runs out of memory, it must have had no
  /// effect, and may be called again.
  std::function<void(std::size_t, BatchAnswer&&)> deliver;
};

/// Any other exception stops the work, and comes out here once the threads have ended.
void run_batch(const Grid& grid, const BatchStream& stream, unsigned threads);

}  // namespace waygrid::detail
