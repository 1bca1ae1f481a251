#include "records.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "bind/error_record.hpp"
#include "core/rules/settings_table.hpp"
#include "shared_grid.hpp"

namespace waygrid::detail::python {
namespace {

using namespace py::literals;

bool is_list_or_tuple(PyObject* items) {
  return PyList_CheckExact(items) || PyTuple_CheckExact(items);
}

/// Lists of cells may be long, and this is many times as fast as a cast.
bool read_coordinate(PyObject* pair, int place, std::int32_t& coordinate) {
  PyObject* const number = PySequence_Fast_GET_ITEM(pair, place);
  if (!PyLong_CheckExact(number)) return false;
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(number, &overflow);
  coordinate = static_cast<std::int32_t>(value);
  return overflow == 0 && coordinate == value;
}

py::bytes bytes_of(std::span<const Cell> cells) {
  return {reinterpret_cast<const char*>(cells.data()), cells.size_bytes()};
}

/// As a level or a rule holds it.
py::object value_of(const Setting& setting, const Query& query) {
  if (setting.type() == Setting::Type::Cells) return bytes_of(query.*setting.member.cells);
  if (setting.is_list()) return py::tuple(py::cast(query.*setting.member.texts));
  const std::int64_t value = setting.member.get(query);
  if (value == Setting::kAbsent) return py::none();
  if (setting.type() == Setting::Type::Count) return py::int_(value);
  if (setting.type() == Setting::Type::Switch) return py::bool_(value != 0);
  return py::str(setting.format(value));
}

void set_value(const Setting& setting, py::handle value, Query& query) {
  if (setting.type() == Setting::Type::Cells) {
    query.*setting.member.cells = unpack_cells(value.cast<std::string_view>());
  } else if (setting.is_list()) {
    query.*setting.member.texts = value.cast<std::vector<std::string>>();
  } else if (py::isinstance<py::str>(value)) {
    setting.member.set(query, setting.parse(value.cast<std::string>()));
  } else {
    setting.member.set(query, value.cast<std::int64_t>());
  }
}

/// The attribute that holds a setting. Like its name, its default is never freed.
struct Attribute {
  const Setting* setting;
  py::handle name;
  py::handle default_value;
};

std::span<const Attribute> attributes() {
  static const auto made = [] {
    std::array<Attribute, kSettings.size()> each{};
    std::transform(kSettings.begin(), kSettings.end(), each.begin(), [](const Setting& setting) {
      const bool is_private = setting.type() == Setting::Type::Cells || setting.name == "move";
      return Attribute{&setting, interned((is_private ? "_" : "") + setting.keyword_name()),
                       value_of(setting, {}).release()};
    });
    return each;
  }();
  return made;
}

}  // namespace

py::list describe_settings() {
  py::list rows;
  for (const auto& [setting, name, default_value] : attributes()) {
    if (setting->name == "move") continue;  // That is the class of the rules.
    rows.append(py::dict("name"_a = setting->keyword_name(), "kind"_a = name_of(setting->type()),
                         "default"_a = default_value, "help"_a = setting->help,
                         "rules"_a = names_in(setting->member.is_in_rules ? setting->moves : 0)));
  }
  return rows;
}

Query query_of(py::handle level) {
  static const std::array names{interned("rules"), interned("to_edge"), interned("fire_name")};
  const py::object rules = level.attr(names[0]);
  Query query{.to_edge = level.attr(names[1]).cast<bool>(),
              .fire_name = level.attr(names[2]).cast<std::string>()};
  for (const auto& [setting, name, default_value] : attributes()) {
    if (setting->is_of_the_rules() && (setting->moves & only(move_of(query.rules))) == 0) continue;
    const py::object value = (setting->is_of_the_rules() ? py::handle(rules) : level).attr(name);
    if (!value.equal(default_value)) set_value(*setting, value, query);
  }
  return query;
}

py::object level_object(Level level) {
  const Query& query = level.query;
  py::dict of_rules;
  py::dict of_level;
  for (const auto& [setting, name, default_value] : attributes()) {
    if (setting->member.is_default(query) || setting->name == "move") continue;
    (setting->member.is_in_rules ? of_rules : of_level)[name] = value_of(*setting, query);
  }
  const py::module_ package = py::module_::import("waygrid");
  const py::object rule = package.attr(py::str(name_of(move_of(query.rules))).attr("title")());
  py::object made =
      package.attr("Level")(SharedGrid(std::move(level.grid)), "rules"_a = rule(**of_rules),
                            "to_edge"_a = query.to_edge, "fire_name"_a = text_of(query.fire_name));
  made.attr("__dict__").attr("update")(of_level);
  return made;
}

py::object pack_cells(py::handle pairs) {
  if (!is_list_or_tuple(pairs.ptr())) return py::none();
  std::vector<Cell> cells(py::len(pairs));
  PyObject** pair = PySequence_Fast_ITEMS(pairs.ptr());
  for (Cell& cell : cells) {
    const bool is_pair = is_list_or_tuple(*pair) && PySequence_Fast_GET_SIZE(*pair) == 2;
    if (!is_pair || !read_coordinate(*pair, 0, cell.row) || !read_coordinate(*pair, 1, cell.col))
      return py::none();
    ++pair;
  }
  return bytes_of(cells);
}

py::bytes pack_mask(const Py_buffer& mask) {
  const char* flag = static_cast<const char*>(mask.buf);
  std::vector<Cell> cells;
  std::vector<Cell> of_row(static_cast<std::size_t>(mask.shape[1]));
  for (Cell cell; cell.row < mask.shape[0]; ++cell.row) {
    auto end = of_row.begin();
    for (cell.col = 0; cell.col < std::ssize(of_row); ++cell.col) {
      *end = cell;
      end += *flag++ != 0 ? 1 : 0;  // A branch here could not be foreseen.
    }
    cells.insert(cells.end(), of_row.begin(), end);
  }
  return bytes_of(cells);
}

std::vector<Cell> unpack_cells(std::string_view packed) {
  std::vector<Cell> cells(packed.size() / sizeof(Cell));
  if (!cells.empty()) std::memcpy(cells.data(), packed.data(), cells.size() * sizeof(Cell));
  return cells;
}

py::object exception_for(const Error& error) {
  return py::module_::import("waygrid._error").attr("error_from")(json_line(error_record(error)));
}

py::str text_of(std::string_view bytes) {
  return py::bytes(bytes.data(), bytes.size()).attr("decode")("utf-8", "backslashreplace");
}

py::handle interned(const std::string& name) { return PyUnicode_InternFromString(name.c_str()); }

}  // namespace waygrid::detail::python
