// Between the library's structs and the package's dataclasses. What goes to Python is a dict of the
// dataclass's arguments.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <optional>
#include <string_view>
#include <utility>

#include "waygrid/waygrid.hpp"

/// A cell is the tuple `(row, col)`.
template <>
struct pybind11::detail::type_caster<waygrid::Cell> {
  PYBIND11_TYPE_CASTER(waygrid::Cell, const_name("tuple[int, int]"));

  bool load(handle source, bool /*convert*/) {
    const auto [row, col] = source.cast<std::pair<std::int32_t, std::int32_t>>();
    value = {row, col};
    return true;
  }

  static handle cast(waygrid::Cell cell, return_value_policy /*policy*/, handle /*parent*/) {
    return make_tuple(cell.row, cell.col).release();
  }
};

namespace waygrid::detail::python {

/// The table of settings, from which the package makes its keywords.
pybind11::list describe_settings();

/// The members of a `waygrid.Level`, which has checked their types.
Query query_of(pybind11::handle level);

/// A list or tuple of pairs of `int`s that fit a cell, as a tuple of tuples; for all else, `None`.
pybind11::object plain_cells(pybind11::handle cells);

/// A whole cost is an `int`, as in the command's JSON.
pybind11::object number_of(std::optional<double> cost);

/// Messages quote files and their names, which may be any bytes.
pybind11::str text_of(std::string_view bytes);

/// `rules` is a pair: the rule's name and its settings.
pybind11::dict record_of(const Query& query);
pybind11::object record_of(const std::optional<Route>& route);
pybind11::dict record_of(const Replay& replay);
pybind11::dict record_of(const Report& found);
pybind11::dict record_of(const Chokepoints& found);

}  // namespace waygrid::detail::python
