// `waygrid._core`: the engine, bare. The package's Python files make its public face.
#include <pybind11/stl/filesystem.h>

#include "arrays.hpp"
#include "bind/recipe.hpp"
#include "generate/shapes.hpp"
#include "io/legend/legend.hpp"
#include "judge/formats/judge_input.hpp"
#include "questions.hpp"

namespace waygrid::detail::python {
namespace {

void raise_in_python(std::exception_ptr failure) {
  try {
    std::rethrow_exception(std::move(failure));
  } catch (const Error& error) {
    const py::object raised = exception_for(error);
    PyErr_SetObject(py::type::of(raised).ptr(), raised.ptr());
  } catch (const std::bad_alloc&) {
    PyErr_SetString(PyExc_MemoryError, "there is not enough memory for this map");
  }
}

/// Sets `member` to the argument of that name, if one was given.
template <class Member>
void take(const py::dict& given, const char* name, Member& member) {
  if (given.contains(name)) member = given[name].cast<Member>();
}

/// Calls `read(options)` without the GIL. What that passes over is then a warning.
template <class Read>
auto read_with(const py::dict& given, const Read& read) {
  std::vector<std::string> notes;
  ReadOptions options{.on_note = [&notes](const std::string& note) { notes.push_back(note); }};
  take(given, "problem", options.problem);
  take(given, "wall_layers", options.wall_layers);
  take(given, "wall_classes", options.wall_classes);
  take(given, "wall_tiles", options.wall_tiles);
  take(given, "legend", options.legend);
  take(given, "level", options.level);
  take(given, "threshold", options.threshold);
  take(given, "costs", options.costs);
  take(given, "trim", options.trim);
  take(given, "standalone", options.standalone);
  auto result = without_gil([&] { return read(options); });
  for (const std::string& note : notes)
    py::module_::import("warnings").attr("warn")(text_of(note), py::arg("stacklevel") = 2);
  return result;
}

template <auto Read, class Source>
py::object level_from(const Source& source, const py::dict& given) {
  return level_object(read_with(given, [&](const auto& options) { return Read(source, options); }));
}

std::string judge_input(const std::string& problem, std::string_view contents) {
  return read_with({}, [&](const ReadOptions& options) {
    Input input = Input::from_memory(contents);
    return judge_output(find_problem(problem), input, options);
  });
}

Recipe recipe_of(const py::dict& given) {
  using Pair = std::pair<std::int64_t, std::int64_t>;
  Recipe recipe;
  take(given, "seed", recipe.seed);
  take(given, "to_edge", recipe.to_edge);
  if (given.contains("size")) {
    const auto [rows, cols] = given["size"].cast<Pair>();
    require_size_within_limits(rows, cols);
    recipe.rows = static_cast<std::int32_t>(rows);
    recipe.cols = static_cast<std::int32_t>(cols);
  }
  if (given.contains("template")) {
    const auto text = given["template"].cast<std::string>();
    recipe.base = without_gil([&text] { return parse_template(text); });
  }
  if (given.contains("rules")) recipe.rules = query_of(given["rules"]).rules;
  if (given.contains("shape")) recipe.shape = find_shape(given["shape"].cast<std::string>());
  for (const RecipeField& field : kRecipeFields) {
    const py::object value = given.attr("get")(py::str(field.name).attr("replace")("-", "_"));
    if (py::isinstance<py::tuple>(value)) {
      field.set(recipe, value.cast<Pair>().first, value.cast<Pair>().second);
    } else if (!value.is_none()) {
      field.set(recipe, value.cast<std::int64_t>());
    }
  }
  return recipe;
}

py::object generated_level(const py::dict& given) {
  Generated made = without_gil([recipe = recipe_of(given)] { return generate(recipe); });
  if (made.level) return level_object(std::move(*made.level));
  PyErr_SetString(PyExc_LookupError, made.why.c_str());
  throw py::error_already_set();
}

py::bytearray terrain_of(const SharedGrid& self) {
  const Grid& grid = self.now();
  auto codes = py::reinterpret_steal<py::bytearray>(
      PyByteArray_FromStringAndSize(nullptr, py::ssize_t{grid.rows()} * grid.cols()));
  if (!codes) throw py::error_already_set();
  Planes::of(grid).store_terrain(
      reinterpret_cast<std::uint8_t*>(PyByteArray_AsString(codes.ptr())));
  return codes;
}

void bind_cells(py::class_<SharedGrid>& cells) {
  using Self = const SharedGrid&;
  cells.def(py::init(&grid_of));
  cells.def_static("filled", [](std::int64_t rows, std::int64_t cols, std::uint8_t fill) {
    return SharedGrid(without_gil([=] { return Grid(rows, cols, Terrain{fill}); }));
  });
  cells.def("copy", [](Self self) { return SharedGrid(self.now()); });
  cells.def("equals", [](Self self, Self other) { return self.now() == other.now(); });
  cells.def("snapshot", &SharedGrid::snapshot);
  cells.def("shape", [](Self self) { return std::pair(self.now().rows(), self.now().cols()); });
  cells.def("has_costs", [](Self self) { return Planes::of(self.now()).has_costs(); });
  cells.def("at", number_at);
  cells.def("set", set_number);
  cells.def("terrain", terrain_of);
  cells.def("load", load);
  cells.def("gather", gather);
  cells.def("scatter", scatter);
  cells.def("puzzle_cells", [](Self self) {
    py::list found;
    Planes::of(self.now()).puzzle().for_each([&found](Cell cell) { found.append(cell); });
    return found;
  });
  cells.def("puzzle_at", [](Self self, Cell cell) {
    const PuzzleCell puzzle = self.now().puzzle(cell);
    return puzzle == PuzzleCell{} ? "" : to_string(Meaning{.puzzle = puzzle});
  });
  cells.def("set_puzzle", [](SharedGrid& self, Cell cell, std::string_view meaning) {
    self.to_change(cell).set_puzzle(cell, parse_meaning(meaning).puzzle);
  });
}

}  // namespace

PYBIND11_MODULE(_core, core) {
  py::register_local_exception_translator(raise_in_python);
  py::class_<SharedGrid> cells(core, "Cells");
  bind_cells(cells);
  bind_questions(core, cells);
  core.def("read_level", level_from<read_level, std::filesystem::path>);
  core.def("parse_level", level_from<parse_level, std::string_view>);
  core.def("judge", judge_input);
  core.def("generate", generated_level);
  core.def("pack_cells", pack_cells);
  core.def("pack_mask", pack_mask);
  core.def("unpack_cells", unpack_cells);
  core.def("set_interrupt", [](py::handle says_stop) { set_interrupt(says_stop.ptr()); });
  core.def("settings", describe_settings);
  core.def("version", version);
  core.def("cpu_name", cpu_name, "The code path in use: baseline, avx2 or avx512.");
}

}  // namespace waygrid::detail::python
