#include "workbench.hpp"

#include <exception>
#include <new>
#include <utility>

#include "formats/judge_input.hpp"
#include "formats/report_json.hpp"
#include "generate/shapes.hpp"
#include "rules/rule_set.hpp"
#include "rules/settings_table.hpp"
#include "waygrid/version.hpp"

namespace waygrid::detail::web {
namespace {

Cell cell_in(const Json& request) { return {request.at("cell").at(0), request.at("cell").at(1)}; }

char letter_in(const Json& request, const char* key) {
  return request.at(key).get<std::string>().at(0);
}

/// As text, since a number may be too large for JavaScript to hold exactly.
Json settings_json(const Query& query) {
  Json values{{"to", query.to_edge ? "edge" : "cells"}};
  for (const Setting& setting : kSettings) {
    if (setting.type() == Setting::Type::Cells) continue;
    values[std::string(setting.name)] = setting.format(setting.member.get(query));
  }
  return values;
}

/// Cells are painted, and have no control.
Json controls_json() {
  Json controls = Json::array();
  for (const Setting& setting : kSettings) {
    if (setting.type() == Setting::Type::Cells) continue;
    controls.push_back({{"name", setting.name},
                        {"type", name_of(setting.type())},
                        {"label", setting.label},
                        {"help", setting.help},
                        {"least", setting.least},
                        {"choices", std::vector(setting.choices.begin(), setting.choices.end())},
                        {"moves", names_in(setting.moves)}});
  }
  return controls;
}

Json lack_in(const Case& found) {
  if (found.level.query.starts.empty()) return "start";
  return found.lacks_goal() ? Json("goal") : Json();
}

Json about_json() {
  Json about{{"version", version()}, {"settings", controls_json()}};
  for (const Problem& problem : problems()) {
    if (!problem.asks_for_route()) continue;
    about["problems"].push_back({{"id", problem.id}, {"title", problem.title}});
  }
  for (const Shape shape : kShapes) about["shapes"].push_back(name_of(shape));
  return about;
}

std::string report_line(const Level& level) {
  const Report found = report(level.grid, level.query);
  Json json = route_json(found.route);
  add_report_keys(json, resolve(level.grid, level.query), found);
  add_difficulty_keys(json, difficulty(level.grid, level.query));
  return json_line(json);
}

/// A new level under the rules of `model`.
std::string generated_text(const Level& model, const Json& request) {
  Recipe recipe{.seed = request.at("seed"),
                .rows = request.at("rows"),
                .cols = request.at("cols"),
                .shape = find_shape(request.at("shape").get<std::string>()),
                .rules = model.query.rules,
                .to_edge = model.query.to_edge,
                .unique = request.at("unique"),
                .never_stuck = request.at("neverStuck")};
  if (request.contains("par")) recipe.par = request["par"].get<std::int64_t>();
  if (request.contains("fires")) recipe.fires = request["fires"].get<std::int64_t>();
  const Generated made = generate(recipe);
  if (!made.level) throw Error(made.why);
  return to_text(*made.level);
}

}  // namespace

std::string Workbench::ask(const std::string& request, const std::string& bytes) {
  try {
    return json_line({{"reply", answer(Json::parse(request), bytes)}});
  } catch (const std::bad_alloc&) {
    return json_line({{"error", "there is not enough memory for this map"}});
  } catch (const std::exception& error) {
    return json_line({{"error", error.what()}});
  }
}

Json Workbench::answer(const Json& request, const std::string& bytes) {
  const std::string kind = request.at("kind");
  const Level& level = editor_.current().level;
  if (kind == "about") return about_json();
  if (kind == "icons") return projector_.draw_icons(request);
  if (kind == "text") return to_text(level);
  if (kind == "report") return report_line(parse_level(bytes));
  if (kind == "generate") return generated_text(parse_level(bytes), request);
  if (kind == "draw") {
    solve_if_changed();
    return projector_.draw(level, game_ ? game_->attempt() : attempt_of(route_), request);
  }
  notes_.clear();
  if (kind == "game") {
    play(request);
  } else {
    edit(request, bytes);
  }
  solve_if_changed();
  return state();
}

void Workbench::edit(const Json& request, const std::string& bytes) {
  const std::string kind = request.at("kind");
  if (kind == "open") open(request, bytes);
  if (kind == "case") editor_.replace(cases_.at(request.at("index")));
  if (kind == "press") editor_.press(letter_in(request, "tool"), cell_in(request));
  if (kind == "drag") editor_.drag(cell_in(request));
  if (kind == "resize") editor_.resize(request.at("rows"), request.at("cols"));
  if (kind == "clear") editor_.clear();
  if (kind == "undo") editor_.undo();
  if (kind != "set") return;
  const std::string objection =
      editor_.set(request.at("name").get<std::string>(), request.at("value").get<std::string>());
  if (!objection.empty()) notes_.push_back(objection + ". That was removed; Undo brings it back.");
}

void Workbench::open(const Json& request, const std::string& bytes) {
  Input input = Input::from_memory(bytes, request.at("name"));
  const ReadOptions options{.problem = request.at("problem"),
                            .on_note = [this](const std::string& note) { notes_.push_back(note); }};
  std::vector<Case> cases;
  read_cases(input, options, [&cases](Case&& found) {
    try {
      require_page_size(found.level.grid.rows(), found.level.grid.cols());
      require_consistent(found.level.grid, found.level.query);
    } catch (const Error& error) {
      throw Error(error.message(), found.position, error.kind());
    }
    cases.push_back(std::move(found));
  });
  if (cases.empty()) throw Error("there are no cases; expected one map", input.position());
  editor_.replace(cases.front());
  cases_ = std::move(cases);
}

void Workbench::play(const Json& request) {
  const std::string action = request.at("action");
  const Level& level = editor_.current().level;
  projector_.forget_attempt();
  if (action == "start") {
    resolve_playable(level.grid, level.query);
    game_.emplace(level, route_ ? route_->start() : level.query.starts.front());
  }
  if (action == "stop") game_.reset();
  if (!game_) return;
  if (action == "back") game_->take_back();
  if (action == "hint") game_->ask_for_hint();
  if (const auto way = direction_of(action.at(0))) game_->move(*way);
}

void Workbench::solve_if_changed() {
  if (solved_revision_ == editor_.revision()) return;
  solved_revision_ = editor_.revision();
  const bool was_playing = game_.has_value();
  game_.reset();
  route_.reset();
  projector_.forget_level();
  const Level& level = editor_.current().level;
  if (level.query.starts.empty()) return;
  try {
    route_ = solver_.route(level.grid, level.query);
  } catch (const Error&) {
    editor_.undo();  // The page still shows the level as it was before this change.
    throw;
  }
  if (was_playing) play({{"action", "start"}});
}

Json Workbench::state() const {
  const Case& found = editor_.current();
  const bool has_answer = found.problem != nullptr;
  return {{"revision", editor_.revision()},
          {"rows", found.level.grid.rows()},
          {"cols", found.level.grid.cols()},
          {"format", found.format},
          {"cases", cases_.size()},
          {"canUndo", editor_.can_undo()},
          {"settings", settings_json(found.level.query)},
          {"lacks", lack_in(found)},
          {"solution", route_json(route_)},
          {"answer", has_answer ? Json(judge_answer(found, route_)) : Json()},
          {"game", game_ ? game_->state() : Json()},
          {"notes", notes_}};
}

}  // namespace waygrid::detail::web
