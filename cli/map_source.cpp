#include "map_source.hpp"

#include <fmt/format.h>

#include <utility>

#include "console.hpp"
#include "rules/query.hpp"

namespace waygrid::detail::cli {
namespace {

void declare_setting(Arguments& arguments, Settings& settings, const std::string& name,
                     const std::string& value_name, const std::string& help) {
  arguments.option("--" + name, value_name, help,
                   [&settings, name](const std::string& value) { settings.set(name, value); });
}

/// The start of advice on giving a start or a goal, where the map's format has a way to.
std::string way_to_draw(const Case& found, std::string_view symbol, std::string_view role) {
  if (found.format == kTiledFormat) return fmt::format("an object of class '{}', or ", role);
  return found.format == "plain text" ? fmt::format("{}, or ", symbol) : "";
}

}  // namespace

Input open_input(const std::string& name) {
  return means_standard_input(name) ? Input::from_standard_input() : Input::from_file(name);
}

ReadOptions noting_options() {
  return {.on_note = [](const std::string& line) { note(line); }};
}

void declare_rule_flags(Arguments& arguments, Settings& settings) {
  declare_setting(arguments, settings, "move", "RULE", "walk (the default), slide or skate");
  declare_setting(arguments, settings, "breaks", "K", "The most walls that may be broken");
  declare_setting(arguments, settings, "fire-every", "N", "The fire spreads on every Nth tick");
  declare_setting(arguments, settings, "wait", "N", "Stand on the start for N ticks first");
  arguments.toggle("safe-goals", "Fire never enters a goal",
                   [&settings](bool on) { settings.safe_goals = on; });
  arguments.toggle("catch", "A goal ends a slide",
                   [&settings](bool on) { settings.catch_goals = on; });
}

void MapSource::declare(Arguments& arguments) {
  arguments.optional("MAP", file_, "The map's file; standard input if absent or -");
  arguments.heading("Rules and cells, which override the file's");
  declare_rule_flags(arguments, settings_);
  declare_setting(arguments, settings_, "from", "ROW,COL", "A start, counted from 0; repeatable");
  declare_setting(arguments, settings_, "to", "ROW,COL|edge", "A goal, or off the map; repeatable");
  declare_setting(arguments, settings_, "fire", "ROW,COL", "A fire; repeatable");
  arguments.flag("--no-fire", "Leave out the file's fires", without_fires_);
  arguments.heading("Reading the map");
  arguments.option(
      "--as", "PROBLEM", "Read it as this judge problem's input", [this](const std::string& id) {
        const Problem& problem = find_problem(id);
        if (!problem.asks_for_route()) {
          throw Error(fmt::format("{0} asks for no route; use waygrid judge {0}", problem.id));
        }
        options_.problem = problem.id;
      });
  arguments.option("--wall-layer", "NAME", "Tiled: all in this layer is wall; repeatable",
                   [this](const std::string& name) { options_.wall_layers.push_back(name); });
  arguments.option("--wall-class", "NAME", "Tiled: all of this class is wall; repeatable",
                   [this](const std::string& name) { options_.wall_classes.push_back(name); });
  constexpr std::int64_t kLargestTile = (std::int64_t{1} << 28) - 1;
  arguments.number("--wall-tile", "Tiled: the tile with this global ID is wall; repeatable", 1,
                   kLargestTile, [this](std::int64_t gid) { options_.wall_tiles.push_back(gid); });
}

void MapSource::read_each(Needs needs, const CaseVisitor& visit) const {
  Input input = open_input(file_);
  read_cases(input, options_, [&](Case&& found) {
    prepare(found, needs);
    visit(std::move(found));
  });
}

Case MapSource::read_one(Needs needs) const {
  Input input = open_input(file_);
  Case found = read_only_case(input, options_);
  prepare(found, needs);
  return found;
}

void MapSource::prepare(Case& found, Needs needs) const {
  Query& query = found.level.query;
  if (without_fires_) query.fires.clear();
  try {
    settings_.apply_to(query);
    require_consistent(found.level.grid, query);
    if ((needs == Needs::Start || needs == Needs::StartAndGoal) && query.starts.empty()) {
      throw Error(fmt::format("this map has no start; expected {}--from ROW,COL",
                              way_to_draw(found, "an 'S'", "start")));
    }
    if ((needs == Needs::Goal || needs == Needs::StartAndGoal) && found.lacks_goal()) {
      throw Error(fmt::format("this map has no goal; expected {}--to ROW,COL or --to edge",
                              way_to_draw(found, "a 'G'", "goal")));
    }
  } catch (const Error& error) {
    throw Error(error.message(), found.position);
  }
}

}  // namespace waygrid::detail::cli
