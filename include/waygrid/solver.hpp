#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "waygrid/level.hpp"
#include "waygrid/route.hpp"

namespace waygrid {

namespace detail {
struct Workspace;
}

/// Finds exact shortest routes. It keeps its buffers between searches, on any grids, so keep one
/// for each thread. No route is an empty result; a query that makes no sense throws `Error`.
class Solver {
 public:
  Solver();
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// The length of a shortest route, which is cheaper to find than the route.
  std::optional<std::int64_t> moves(const Grid& grid, const Query& query);

  /// A shortest route. Within one release, the same input always gives the same one.
  std::optional<Route> route(const Grid& grid, const Query& query);

 private:
  std::unique_ptr<detail::Workspace> workspace_;
};

}  // namespace waygrid
