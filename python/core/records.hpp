// Between the library's structs and the package's objects.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string_view>
#include <utility>

#include "waygrid/waygrid.hpp"

namespace waygrid::detail::python {

namespace py = pybind11;

/// The table of settings, from which the package makes its keywords.
py::list describe_settings();

/// From and to a `waygrid.Level`, which checks the types of its members.
Query query_of(py::handle level);
py::object level_object(Level level);

/// A level holds each list of cells as their bytes, which a question only copies. The first takes a
/// list or tuple of pairs of `int`s that fit a cell, and gives `None` for all else. The mask is of
/// bools, and contiguous.
py::object pack_cells(py::handle pairs);
py::bytes pack_mask(const Py_buffer& mask);
std::vector<Cell> unpack_cells(std::string_view packed);

py::object exception_for(const Error& error);

/// Messages quote files and their names, which may be any bytes.
py::str text_of(std::string_view bytes);

/// It is never freed, since Python may have ended by the time that statics are destroyed.
py::handle interned(const std::string& name);

}  // namespace waygrid::detail::python

/// A cell is the tuple `(row, col)`.
template <>
struct pybind11::detail::type_caster<waygrid::Cell> {
  PYBIND11_TYPE_CASTER(waygrid::Cell, const_name("tuple[int, int]"));

  bool load(handle source, bool /*convert*/) {
    std::tie(value.row, value.col) = source.cast<std::pair<std::int32_t, std::int32_t>>();
    return true;
  }

  static handle cast(waygrid::Cell cell, return_value_policy /*policy*/, handle /*parent*/) {
    return make_tuple(cell.row, cell.col).release();
  }
};

/// An array is held for as long as the call lasts.
template <>
struct pybind11::detail::type_caster<Py_buffer> {
  PYBIND11_TYPE_CASTER(Py_buffer, const_name("Array"));
  buffer_info held;

  bool load(handle source, bool /*convert*/) {
    held = reinterpret_borrow<buffer>(source).request();
    value = *held.view();
    return true;
  }
};
