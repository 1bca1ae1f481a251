#pragma once

#include <optional>
#include <vector>

#include "waygrid/error.hpp"
#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid {

/// What came of one query. Both members are empty if it was a good query with no route.
struct BatchAnswer {
  std::optional<Route> route{};
  std::optional<Error> error{};  ///< What `Solver::route` would have thrown.
};

/// Finds a route for each query, on `threads` threads or, for 0, on every core. The answers are in
/// the order of the queries, and are the same for any number of threads.
std::vector<BatchAnswer> batch(const Grid& grid, const std::vector<Query>& queries,
                               unsigned threads = 0);

}  // namespace waygrid
