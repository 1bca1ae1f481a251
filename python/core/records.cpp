#include "records.hpp"

#include <string>
#include <vector>

#include "rules/query.hpp"

namespace waygrid::detail::python {
namespace {

namespace py = pybind11;

Rules rules_of(py::handle rules) {
  const auto name = rules.attr("_name").cast<std::string>();
  if (name == name_of(Skate{})) return Skate{};
  if (name == name_of(Slide{})) return Slide{rules.attr("catch_goals").cast<bool>()};
  return Walk{.breaks = rules.attr("breaks").cast<std::int64_t>(),
              .fire_every = rules.attr("fire_every").cast<std::int64_t>(),
              .wait = rules.attr("wait").cast<std::int64_t>(),
              .safe_goals = rules.attr("safe_goals").cast<bool>()};
}

py::dict settings_of(const Rules& rules) {
  py::dict settings;
  if (const auto* walk = std::get_if<Walk>(&rules)) {
    settings["breaks"] = walk->breaks;
    settings["fire_every"] = walk->fire_every;
    settings["wait"] = walk->wait;
    settings["safe_goals"] = walk->safe_goals;
  } else if (const auto* slide = std::get_if<Slide>(&rules)) {
    settings["catch_goals"] = slide->catch_goals;
  }
  return settings;
}

py::object reason_of(const std::string& why) {
  return why.empty() ? py::object(py::none()) : text_of(why);
}

}  // namespace

Query query_of(py::handle level) {
  return {.starts = level.attr("starts").cast<std::vector<Cell>>(),
          .goals = level.attr("goals").cast<std::vector<Cell>>(),
          .to_edge = level.attr("to_edge").cast<bool>(),
          .fires = level.attr("fires").cast<std::vector<Cell>>(),
          .rules = rules_of(level.attr("rules"))};
}

py::str text_of(std::string_view bytes) {
  return py::bytes(bytes.data(), bytes.size()).attr("decode")("utf-8", "backslashreplace");
}

py::dict record_of(const Query& query) {
  py::dict record;
  record["starts"] = query.starts;
  record["goals"] = query.goals;
  record["to_edge"] = query.to_edge;
  record["fires"] = query.fires;
  record["rules"] = py::make_tuple(name_of(query.rules), settings_of(query.rules));
  return record;
}

py::object record_of(const std::optional<Route>& route) {
  if (!route) return py::none();
  py::dict record;
  record["moves"] = route->moves();
  record["letters"] = route->letters();
  record["start"] = route->start();
  record["end"] = route->end();
  record["broken"] = route->broken();
  return record;
}

py::dict record_of(const Replay& replay) {
  py::dict record;
  record["wins"] = replay.wins;
  record["moves"] = replay.moves;
  record["start"] = replay.start;
  record["failed_at"] = replay.failed_at;
  record["why"] = reason_of(replay.why);
  return record;
}

py::dict record_of(const Report& found) {
  py::list table;
  for (const MovesWithBreaks& row : found.moves_by_breaks) {
    table.append(py::make_tuple(row.breaks, row.moves));
  }
  py::dict record;
  record["route"] = record_of(found.route);
  record["unique"] = found.unique;
  record["why"] = reason_of(found.why);
  record["nearest"] = found.nearest;
  record["fewest_breaks"] = found.fewest_breaks;
  record["moves_by_breaks"] = table;
  record["latest_start"] = found.latest_start;
  record["any_wait_wins"] = found.any_wait_wins;
  record["stuck"] = found.stuck;
  record["touched"] = found.touched;
  return record;
}

}  // namespace waygrid::detail::python
