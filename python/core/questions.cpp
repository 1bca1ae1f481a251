#include "questions.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <variant>

#include "bind/results.hpp"
#include "core/analysis/fields.hpp"
#include "io/results/route_text.hpp"
#include "render/compose.hpp"
#include "render/encoders.hpp"

namespace waygrid::detail::python {
namespace {

/// The package's class of that name, which may be nested, as `Outer.Inner`.
py::object package_class(const char* name) {
  return py::module_::import("operator").attr("attrgetter")(name)(py::module_::import("waygrid"));
}

/// A question about a level, made just before it is answered. Calling it converts the answer.
class Question {
 public:
  Question(const SharedGrid& cells, py::handle level)
      : level_(level), query_(query_of(level)), snapshot_(cells.snapshot()) {}

  const Query& query() const { return query_; }

  /// It fills the attributes itself, which is several times as quick as a frozen `__init__`.
  template <IsResult Record>
  py::object operator()(const Record& record) const {
    // Filled under the GIL. A thread that waited for a static's own lock would hold the GIL
    // meanwhile.
    static PyObject* type = nullptr;
    static std::array<PyObject*, std::tuple_size_v<decltype(kResult<Record>.second)>> names{};
    if (type == nullptr) type = package_class(kResult<Record>.first).release().ptr();
    auto made = py::reinterpret_steal<py::object>(PyBaseObject_Type.tp_new(
        reinterpret_cast<PyTypeObject*>(type), py::tuple().ptr(), nullptr));
    if (!made) throw py::error_already_set();
    auto name = names.begin();
    for_each_field(record, [&](const auto& field, const auto& value) {
      if (*name == nullptr) *name = interned(std::string(field.name)).ptr();
      set_attribute(made, *name++, (*this)(value));
    });
    if constexpr (std::is_same_v<Record, Route>) keep_level(made, record.kept());
    if constexpr (std::is_same_v<Record, PricedReplay>) keep_level(made, std::nullopt);
    return made;
  }

  template <class Value>
  py::object operator()(const Value& value) const {
    return py::cast(value);
  }

  /// A whole cost is an `int`, as in the command's JSON.
  py::object operator()(double number) const {
    return number == std::floor(number) ? (*this)(static_cast<std::int64_t>(number))
                                        : py::float_(number);
  }

  py::object operator()(std::string_view text) const { return text_of(text); }
  py::object operator()(const Wait& wait) const { return (*this)(wait.ticks); }

  template <class Value>
  py::object operator()(const std::optional<Value>& value) const {
    return value ? (*this)(*value) : py::none();
  }

  template <class First, class Second>
  py::object operator()(const std::pair<First, Second>& pair) const {
    return py::make_tuple((*this)(pair.first), (*this)(pair.second));
  }

  template <class Item>
  py::object operator()(const std::vector<Item>& items) const {
    py::list list;
    for (const Item& item : items) list.append((*this)(item));
    return {std::move(list)};
  }

 private:
  static void set_attribute(py::handle made, py::handle name, py::handle value) {
    if (PyObject_GenericSetAttr(made.ptr(), name.ptr(), value.ptr()) != 0)
      throw py::error_already_set();
  }

  void keep_level(py::handle made, const std::optional<Route::Kept>& kept) const {
    static const std::array names{interned("level"), interned("_snapshot")};
    set_attribute(made, names[0], level_);
    set_attribute(made, names[1], py::cast(Snapshot{snapshot_.era, snapshot_.edits_before, kept}));
  }

  py::handle level_;
  Query query_;
  Snapshot snapshot_;
};

std::string letters_of(std::string_view typed) {
  Input input = Input::from_memory(typed);
  return read_route(input);
}

/// `Ask` is a method of `Solver`, or a function like one. It takes a grid, a query and any more.
template <auto Ask, class... More>
py::object answer(SharedGrid& self, py::handle level, const More&... more) {
  const Question question(self, level);
  return question(self.search([&](Solver& solver, const Grid& grid) {
    return std::invoke(Ask, solver, grid, question.query(), more...);
  }));
}

Difficulty measure(Solver& /*solver*/, const Grid& grid, const Query& query) {
  return difficulty(grid, query);
}

PricedReplay play(Solver& solver, const Grid& grid, const Query& query, std::string_view typed) {
  PricedReplay replay(grid, query, letters_of(typed));
  replay.shortest = solver.cost(grid, query);
  return replay;
}

auto hint_after(Solver& solver, const Grid& grid, const Query& query, std::string_view typed,
                std::optional<Cell> start) {
  const std::string letters = letters_of(typed);
  return solver.hint(grid, query, start ? *start : check(grid, query, letters).start, letters);
}

std::vector<Reached> list_reachable(Solver& solver, const Grid& grid, const Query& query) {
  std::vector<Reached> found;
  solver.reachable(grid, query, found);
  return found;
}

/// The package has checked that it is contiguous, aligned and writeable.
template <class Number>
std::span<Number> numbers_in(const Py_buffer& array) {
  return {static_cast<Number*>(array.buf), static_cast<std::size_t>(array.len) / sizeof(Number)};
}

std::monostate write_field(Solver& solver, const Grid& grid, const Query& query,
                           std::string_view name, const Py_buffer& out) {
  const FieldKind kind = find_field_kind(name);
  out.itemsize == sizeof(double) ? solver.field(grid, query, kind, numbers_in<double>(out))
                                 : solver.field(grid, query, kind, numbers_in<std::int32_t>(out));
  return {};
}

std::monostate relax(Solver& solver, const Grid& grid, const Query& query,
                     const Py_buffer& values) {
  solver.relax(grid, query, numbers_in<double>(values));
  return {};
}

/// For each level, its route, `None`, or its error.
py::list answer_batch(const SharedGrid& self, const py::list& levels, unsigned threads) {
  std::vector<Question> questions;
  std::vector<Query> queries;
  for (const py::handle level : levels)
    queries.push_back(questions.emplace_back(self, level).query());
  py::list routes;
  for (const BatchAnswer& answer :
       self.study([&](const Grid& grid) { return batch(grid, queries, threads); })) {
    const Question& question = questions[routes.size()];
    routes.append(answer.error ? exception_for(*answer.error) : question(answer.route));
  }
  return routes;
}

std::vector<Cell> smoothed(const Snapshot& then, py::handle level, Cell start,
                           const std::string& letters) {
  return smooth(*then.grid(), query_of(level), Route(start, {}, letters, {}, 0));
}

std::vector<Cell> cells_along(const Snapshot& then, py::handle level, Cell start, Cell end,
                              const std::string& letters, bool only_turns) {
  Route route(start, end, letters, {}, 0);
  if (then.kept) route.keep(*then.kept);
  const auto grid = then.kept ? then.era->grid : then.grid();  // Any will do for the first.
  return (only_turns ? turns : waypoints)(*grid, query_of(level), route);
}

std::string plain_text_of(Solver& /*solver*/, const Grid& grid, const Query& query) {
  require_consistent(grid, query);
  return to_text({grid, query});
}

/// With no start, it shows the map alone.
std::string svg_of(Solver& /*solver*/, const Grid& grid, const Query& query, std::string_view title,
                   std::optional<Cell> start, std::string_view letters, bool is_partial) {
  using namespace drawing;
  constexpr Sizing kNotebookSizing{300, 720, 32};
  const Level level{grid, query};
  std::optional<Attempt> attempt;
  if (start) attempt = Attempt{*start, letters_of(letters), is_partial};
  require_consistent(grid, query);
  if (start) require_fit_start(grid, query, *start);
  const Timeline timeline(level, attempt, kNotebookSizing.scale_for(grid));
  const Composition composition{timeline.sample_frames(1), kNotebookSizing.block_for(timeline)};
  const std::string caption = start ? "" : fmt::format("{} x {}", grid.rows(), grid.cols());
  return encode_svg(compose_picture(timeline, composition, caption), {std::string(title)});
}

}  // namespace

void bind_questions(py::module_& core, py::class_<SharedGrid>& cells) {
  using std::string_view;
  cells.def("cost", answer<&Solver::cost>);
  cells.def("moves", answer<&Solver::moves>);
  cells.def("route", answer<&Solver::route>);
  cells.def("report", answer<&Solver::report>);
  cells.def("chokepoints", answer<&Solver::chokepoints>);
  cells.def("visible", answer<&Solver::visible, Cell, Cell>);
  cells.def("difficulty", answer<measure>);
  cells.def("check", answer<play, string_view>);
  cells.def("hint", answer<hint_after, string_view, std::optional<Cell>>);
  cells.def("reachable", answer<list_reachable>);
  cells.def("field", answer<write_field, string_view, Py_buffer>);
  cells.def("relax", answer<relax, Py_buffer>);
  cells.def("to_text", answer<plain_text_of>);
  cells.def("to_svg", answer<svg_of, string_view, std::optional<Cell>, string_view, bool>);
  cells.def("batch", answer_batch);
  py::class_<Snapshot>(core, "Snapshot")
      .def("cells", [](const Snapshot& self) { return SharedGrid(self.grid()); })
      .def("cells_along", cells_along)
      .def("smooth", smoothed);
}

}  // namespace waygrid::detail::python
