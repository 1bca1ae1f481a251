#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "waygrid/check.hpp"
#include "waygrid/error.hpp"
#include "waygrid/field.hpp"
#include "waygrid/level.hpp"
#include "waygrid/report.hpp"
#include "waygrid/route.hpp"

namespace waygrid {

namespace detail {
struct Workspace;
}

/// A cell that the runner can come to.
struct Reached {
  Cell cell;
  double cost = 0;
  char last_move = '\0';  ///< The letter that ends some best route there. A start has none.

  friend bool operator==(const Reached&, const Reached&) = default;
};

/// Finds exact best routes. It keeps its buffers between searches, on any grids, so keep one
/// for each thread. No route is an empty result; a query that makes no sense throws `Error`.
class Solver {
 public:
  Solver();
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// The cost of a best route, which is cheaper to find than the route.
  std::optional<double> cost(const Grid& grid, const Query& query);

  /// The moves of the route that `route` gives, if that wins. Where each move costs 1, this is as
  /// cheap as `cost`.
  std::optional<std::int64_t> moves(const Grid& grid, const Query& query);

  /// A route of least cost. Within one release, the same input always gives the same one.
  std::optional<Route> route(const Grid& grid, const Query& query);

  /// Writes a field row by row into `out`, which must have a place for each cell. Once the solver's
  /// buffers have grown to fit, nothing is allocated. In integers, -1 is none and `INT32_MAX` is
  /// infinite, and a value that is not whole or does not fit throws `Error`.
  void field(const Grid& grid, const Query& query, FieldKind kind, std::span<std::int32_t> out);
  void field(const Grid& grid, const Query& query, FieldKind kind, std::span<double> out);

  /// Lowers each cell's value to the least of any cell's value plus the cost of going there. NaN
  /// is no value. The query needs no start or goal, and may have no fire or limit.
  void relax(const Grid& grid, const Query& query, std::span<double> values);

  /// Replaces `out` by the cells that have a value in the field `Start`, by cost, row and column.
  /// With a `limit`, the time follows the range and not the map.
  void reachable(const Grid& grid, const Query& query, std::vector<Reached>& out);

  /// The free functions of these names, with this solver's buffers and its interrupt.
  Replay check(const Grid& grid, const Query& query, std::string_view letters);
  std::optional<std::string> hint(const Grid& grid, const Query& query, Cell start,
                                  std::string_view letters);
  Report report(const Grid& grid, const Query& query);
  Chokepoints chokepoints(const Grid& grid, const Query& query);
  bool visible(const Grid& grid, const Query& query, Cell from, Cell to);
  std::vector<Cell> smooth(const Grid& grid, const Query& query, const Route& route);

  /// Each later call asks `says_stop` after every small amount of work. If it returns true, the
  /// call throws `Error` of the kind `Interrupted`, and the solver can be used again. It must not
  /// use this solver, or change the grid or the query. An empty one is never asked.
  void set_interrupt(std::function<bool()> says_stop);

 private:
  friend detail::Workspace& workspace_of(Solver& solver) { return *solver.workspace_; }

  std::unique_ptr<detail::Workspace> workspace_;
};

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
