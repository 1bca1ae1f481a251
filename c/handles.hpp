// What lies behind the opaque handles.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/rules/settings.hpp"
#include "core/text/messages.hpp"
#include "status.hpp"
#include "waygrid/solver.hpp"

// NOLINTBEGIN(readability-identifier-naming)
struct waygrid_grid : waygrid::Grid {};

struct waygrid_query {
  waygrid::Query query;
  waygrid::detail::Settings settings;   ///< All but the cells, which only `query` has.
  std::optional<waygrid::Error> clash;  ///< Why those make no query, until one more is changed.
};

struct waygrid_solver : waygrid::Solver {
  std::vector<waygrid::Reached> reached;
};
// NOLINTEND(readability-identifier-naming)

namespace waygrid::detail::c {

inline Grid& grid_of(waygrid_grid* handle) { return *given(handle, "grid"); }
inline const Grid& grid_of(const waygrid_grid* handle) { return *given(handle, "grid"); }

inline std::size_t cell_count(const Grid& grid) {
  return static_cast<std::size_t>(grid.rows()) * static_cast<std::size_t>(grid.cols());
}

inline Cell from_c(waygrid_cell cell) { return {cell.row, cell.col}; }
inline waygrid_cell to_c(Cell cell) { return {cell.row, cell.col}; }

/// The argument called `name` may be null only if there are no cells.
inline void copy_cells(const waygrid_cell* cells, std::size_t count, std::string_view name,
                       std::vector<Cell>& list) {
  if (count > list.max_size()) {
    throw Error(fill_in("{} cells are too many", count), {}, Error::Kind::PastLimit);
  }
  if (count != 0) given(cells, name);
  list.resize(count);
  std::transform(cells, cells + count, list.begin(), from_c);
}

}  // namespace waygrid::detail::c
