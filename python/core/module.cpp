// `waygrid._core`: the engine, bare. The package's Python files make its public face.
#include <fmt/format.h>

#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "bind/error_record.hpp"
#include "core/analysis/fields.hpp"
#include "core/analysis/waypoints.hpp"
#include "core/rules/rule_set.hpp"
#include "design.hpp"
#include "indexing.hpp"
#include "io/results/route_text.hpp"
#include "judge/formats/judge_input.hpp"
#include "render/compose.hpp"
#include "render/encoders.hpp"
#include "results.hpp"

namespace waygrid::detail::python {
namespace {

namespace py = pybind11;

py::object exception_for(const Error& error) {
  return py::module_::import("waygrid._error").attr("error_from")(json_line(error_record(error)));
}

std::string letters_of(std::string_view typed) {
  Input input = Input::from_memory(typed);
  return read_route(input);
}

ReadOptions noting_in(std::vector<std::string>& notes, ReadOptions options) {
  options.on_note = [&notes](const std::string& note) { notes.push_back(note); };
  return options;
}

py::list texts_of(const std::vector<std::string>& notes) {
  py::list texts;
  for (const std::string& note : notes) texts.append(text_of(note));
  return texts;
}

py::tuple read_source(const std::string& source, bool is_path, const std::string& problem,
                      const std::vector<std::string>& layers,
                      const std::vector<std::string>& classes,
                      const std::vector<std::int64_t>& tiles,
                      const std::vector<std::string>& legend, const std::string& level_name,
                      std::optional<int> threshold, const std::string& costs, bool trim,
                      bool standalone) {
  std::vector<std::string> notes;
  const ReadOptions options = noting_in(notes, {problem,
                                                layers,
                                                classes,
                                                tiles,
                                                {},
                                                legend,
                                                level_name,
                                                threshold,
                                                costs,
                                                trim,
                                                standalone});
  Level level = without_gil(
      [&] { return is_path ? read_level(source, options) : parse_level(source, options); });
  return py::make_tuple(SharedGrid(std::move(level.grid)), record_of(level.query), texts_of(notes));
}

py::tuple judge_input(const std::string& problem, std::string_view contents) {
  std::vector<std::string> notes;
  const std::string answers = without_gil([&] {
    Input input = Input::from_memory(contents);
    return judge_output(find_problem(problem), input, noting_in(notes, {}));
  });
  return py::make_tuple(answers, texts_of(notes));
}

std::string svg_of(const Level& level, const std::optional<Attempt>& attempt,
                   std::string_view title) {
  using namespace drawing;
  constexpr Sizing kNotebookSizing{300, 720, 32};
  require_consistent(level.grid, level.query);
  if (attempt) require_fit_start(level.grid, level.query, attempt->start);
  const Timeline timeline(level, attempt, kNotebookSizing.scale_for(level.grid));
  const Composition composition{timeline.sample_frames(1), kNotebookSizing.block_for(timeline)};
  const std::string caption =
      attempt ? "" : fmt::format("{} x {}", level.grid.rows(), level.grid.cols());
  // With a theme there is no style sheet, which would reach the notebook's other pictures.
  return encode_svg(compose_picture(timeline, composition, caption), Theme::Light, title);
}

void bind_cells(py::class_<SharedGrid>& cells) {
  cells.def_static("filled", [](std::int64_t rows, std::int64_t cols, std::uint8_t fill) {
    return SharedGrid(without_gil([=] { return Grid(rows, cols, Terrain{fill}); }));
  });
  cells.def("shape", [](const SharedGrid& self) {
    return py::make_tuple(self.now().rows(), self.now().cols());
  });
  cells.def("at", [](const SharedGrid& self, Cell cell) {
    return static_cast<int>(self.now().at(cell));
  });
  cells.def("set", [](SharedGrid& self, Cell cell, std::uint8_t code) {
    self.to_change(cell).set(cell, Terrain{code});
  });
  cells.def("copy", [](const SharedGrid& self) { return SharedGrid(self.now()); });
  cells.def("equals", [](const SharedGrid& self, const SharedGrid& other) {
    return self.now() == other.now();
  });
  cells.def("snapshot", &SharedGrid::snapshot);
}

/// The package has checked that it is contiguous and aligned.
template <class Number>
std::span<Number> numbers_in(const py::buffer_info& array) {
  return {static_cast<Number*>(array.ptr), static_cast<std::size_t>(array.size)};
}

void write_field(SharedGrid& self, py::handle level, std::string_view name, const py::buffer& out) {
  const FieldKind kind = find_field_kind(name);
  const Query query = query_of(level);
  const py::buffer_info array = out.request(true);
  self.search([&](Solver& solver, const Grid& grid) {
    if (array.itemsize == sizeof(double)) {
      solver.field(grid, query, kind, numbers_in<double>(array));
    } else {
      solver.field(grid, query, kind, numbers_in<std::int32_t>(array));
    }
    return true;
  });
}

void relax_in_place(SharedGrid& self, py::handle level, const py::buffer& values) {
  const Query query = query_of(level);
  const py::buffer_info array = values.request(true);
  self.search([&](Solver& solver, const Grid& grid) {
    solver.relax(grid, query, numbers_in<double>(array));
    return true;
  });
}

/// For each level, its route, `None`, or its error.
py::list answer_batch(const SharedGrid& self, const py::list& levels, unsigned threads) {
  std::vector<Question> questions;
  std::vector<Query> queries;
  for (const py::handle level : levels)
    queries.push_back(questions.emplace_back(self, level).query());
  py::list routes;
  auto question = questions.begin();
  for (const BatchAnswer& answer :
       self.study([&](const Grid& grid) { return batch(grid, queries, threads); })) {
    routes.append(answer.error ? exception_for(*answer.error) : (*question)(answer.route));
    ++question;
  }
  return routes;
}

/// `Ask` is a method of `Solver`, or a function, of a grid and a query.
template <auto Ask>
py::object answer(SharedGrid& self, py::handle level) {
  const Question question(self, level);
  return question(self.search([&](Solver& solver, const Grid& grid) {
    if constexpr (std::is_member_function_pointer_v<decltype(Ask)>) {
      return (solver.*Ask)(grid, question.query());
    } else {
      return Ask(grid, question.query());
    }
  }));
}

py::object check_letters(SharedGrid& self, py::handle level, std::string_view typed) {
  const Question question(self, level);
  const std::string letters = letters_of(typed);
  return question(self.search([&](Solver& solver, const Grid& grid) {
    PricedReplay replay(grid, question.query(), letters);
    replay.shortest = solver.cost(grid, question.query());
    return replay;
  }));
}

py::object hint_after(SharedGrid& self, py::handle level, std::string_view typed,
                      std::optional<Cell> start) {
  const Query query = query_of(level);
  const std::string letters = letters_of(typed);
  return py::cast(self.search([&](Solver& solver, const Grid& grid) {
    return solver.hint(grid, query, start ? *start : check(grid, query, letters).start, letters);
  }));
}

bool is_visible(SharedGrid& self, py::handle level, Cell from, Cell to) {
  const Query query = query_of(level);
  return self.search(
      [&](Solver& solver, const Grid& grid) { return solver.visible(grid, query, from, to); });
}

py::object list_reachable(SharedGrid& self, py::handle level) {
  const Question question(self, level);
  return question(self.search([&](Solver& solver, const Grid& grid) {
    std::vector<Reached> found;
    solver.reachable(grid, question.query(), found);
    return found;
  }));
}

std::vector<Cell> smoothed(const Snapshot& then, py::handle level, Cell start,
                           const std::string& letters) {
  return smooth(*then.grid(), query_of(level), Route(start, {}, letters, {}, 0));
}

std::vector<Cell> cells_along(const Snapshot& then, py::handle level, Cell start, Cell end,
                              const std::string& letters, bool only_turns) {
  const Query query = query_of(level);
  const Route route(start, end, letters, {}, 0);
  auto cells = then.legs ? kept_cells(query, route, *then.legs, only_turns) : std::nullopt;
  return cells ? std::move(*cells) : (only_turns ? turns : waypoints)(*then.grid(), query, route);
}

void bind_searches(py::class_<SharedGrid>& cells) {
  cells.def("cost", answer<&Solver::cost>);
  cells.def("moves", answer<&Solver::moves>);
  cells.def("route", answer<&Solver::route>);
  cells.def("report", answer<&Solver::report>);
  cells.def("chokepoints", answer<&Solver::chokepoints>);
  cells.def("difficulty", answer<difficulty>);
  cells.def("check", check_letters);
  cells.def("hint", hint_after);
  cells.def("visible", is_visible);
  cells.def("reachable", list_reachable);
  cells.def("field", write_field);
  cells.def("relax", relax_in_place);
  cells.def("batch", answer_batch);
}

void bind_writers(py::class_<SharedGrid>& cells) {
  cells.def("to_text", [](const SharedGrid& self, py::handle level) {
    const Query query = query_of(level);
    return self.study([&](const Grid& grid) {
      require_consistent(grid, query);
      return to_text({grid, query});
    });
  });
  cells.def("to_svg", [](const SharedGrid& self, py::handle level, std::optional<Cell> start,
                         std::string_view letters, bool is_partial, std::string_view title) {
    const Query query = query_of(level);
    std::optional<Attempt> attempt;
    if (start) attempt = Attempt{*start, letters_of(letters), is_partial};
    return self.study([&](const Grid& grid) { return svg_of({grid, query}, attempt, title); });
  });
}

void bind_module(py::module_& core) {
  py::register_local_exception_translator([](std::exception_ptr failure) {
    try {
      std::rethrow_exception(std::move(failure));
    } catch (const Error& error) {
      const py::object raised = exception_for(error);
      PyErr_SetObject(py::type::of(raised).ptr(), raised.ptr());
    } catch (const std::bad_alloc&) {
      PyErr_SetString(PyExc_MemoryError, "there is not enough memory for this map");
    }
  });

  py::class_<SharedGrid> cells(core, "Cells");
  py::class_<Snapshot>(core, "Snapshot")
      .def("cells", [](const Snapshot& self) { return SharedGrid(self.grid()); })
      .def("cells_along", cells_along)
      .def("smooth", smoothed);
  bind_cells(cells);
  bind_indexing(cells);
  bind_searches(cells);
  bind_writers(cells);
  bind_design(core);
  core.def("read", read_source);
  core.def("judge", judge_input);
  core.def("pack_cells", pack_cells);
  core.def("pack_mask", pack_mask);
  core.def("unpack_cells", unpack_cells);
  core.def("set_interrupt", [](py::handle says_stop) { set_interrupt(says_stop.ptr()); });
  core.def("settings", describe_settings);
  core.def("version", version);
  core.def("cpu_name", cpu_name);
}

}  // namespace
}  // namespace waygrid::detail::python

PYBIND11_MODULE(_core, core) { waygrid::detail::python::bind_module(core); }
