#include "map_source.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "core/rules/rule_set.hpp"
#include "core/text/messages.hpp"
#include "io/legend/legend.hpp"
#include "io/results/route_text.hpp"

namespace waygrid::detail::cli {
namespace {

std::string help_for(const Setting& setting) {
  if (setting.is_list()) return fmt::format("{}; repeatable", setting.help);
  if (setting.type() != Setting::Type::Choice) return std::string(setting.help);
  const std::string usual = setting.format(setting.default_value());
  std::string choices = listed(setting.choices, "or");
  choices.insert(choices.find(usual) + usual.size(), " (the default)");
  return fmt::format("{}: {}", choices, setting.help);
}

std::string value_name_for(const Setting& setting) {
  if (setting.member.cells == &Query::goals) return "ROW,COL|edge";
  if (setting.type() == Setting::Type::Cells) return "ROW,COL";
  if (setting.type() == Setting::Type::Texts) return "KEY=MEANING";
  if (setting.type() == Setting::Type::Letters) return "LETTERS";
  return setting.type() == Setting::Type::Count ? "N" : "CHOICE";
}

void declare_setting(Arguments& arguments, Settings& settings, const Setting& setting) {
  const std::string name(setting.name);
  if (setting.type() == Setting::Type::Switch) {
    arguments.toggle(name, help_for(setting), [&settings, &setting](bool on) {
      settings.reset(setting);  // The last flag wins.
      settings.set(setting.name, setting.format(on ? 1 : 0));
    });
    return;
  }
  arguments.option("--" + name, value_name_for(setting), help_for(setting),
                   [&settings, name](const std::string& value) { settings.set(name, value); });
}

/// `flags` give the start or the goal that the map lacks.
Error lack_of(Role role, const Case& found, std::string_view flags) {
  const std::string name = to_string(Meaning{.role = role});
  std::string ways;
  if (found.format == kPlainFormat || found.format == kJsonRowsFormat)
    ways = role == Role::Start ? "an 'S', or " : "a 'G', or ";
  if (found.format == kTiledFormat) ways = fmt::format("an object of class '{}', or ", name);
  ways += flags;
  if (found.keys)
    ways += fmt::format(", or --legend KEY={} for one of {}", name, quoted_list(found.keys()));
  return Error(fmt::format("this map has no {}; expected {}", name, ways));
}

}  // namespace

Input open_input(const std::string& name) {
  return means_standard_input(name) ? Input::from_standard_input() : Input::from_file(name);
}

ReadOptions noting_options() {
  return {.on_note = [](const std::string& line) { note(line); }};
}

std::pair<const Problem&, Input> parse_problem_and_input(Arguments& arguments) {
  std::string name;
  std::string file;
  arguments.required("PROBLEM", name, "An id such as boj-2206, a number, a URL or a problem file");
  arguments.optional("FILE", file, "Its input; standard input if absent or -");
  arguments.parse();
  return {find_problem(name), open_input(file)};
}

void declare_rule_flags(Arguments& arguments, Settings& settings) {
  for (const Setting& setting : kSettings) {
    if (setting.is_of_the_rules() && !setting.is_only_for_play)
      declare_setting(arguments, settings, setting);
  }
}

MapSource::MapSource(Arguments& arguments) {
  arguments.optional("MAP", file_, "The map's file; standard input if absent or -");
  arguments.heading("Rules and cells, which override the file's");
  for (const Setting& setting : kSettings) declare_setting(arguments, settings_, setting);
  arguments.flag("--no-fire", "Leave out the file's fires", without_fires_);
  arguments.heading("Reading the map");
  const auto take_problem = [this](const std::string& id) {
    const Problem& problem = find_problem(id);
    options_.problem = id;
    if (problem.asks_for_route()) return;
    throw Error(
        fmt::format("{0} asks for no route{1}; use waygrid judge {0}", problem.id,
                    problem.is_answered_by_rules() ? "" : " that the engine's rules can play"));
  };
  arguments.option("--as", "PROBLEM", "Read it as this judge problem's input", take_problem);
  // The short forms join the legend where they stand, since its order matters.
  arguments.keep_order();
  const auto add_entry = [this](const std::string& entry) {
    parse_legend_entry(entry);
    options_.legend.push_back(entry);
  };
  arguments.option("--legend", "KEY=MEANING",
                   "What a symbol, number, colour, layer or class is: W=wall; repeatable",
                   add_entry);
  arguments.option("--wall-layer", "NAME", "Short for --legend layer:NAME=wall",
                   [=](const std::string& name) { add_entry("layer:" + name + "=wall"); });
  arguments.option("--wall-class", "NAME", "Short for --legend class:NAME=wall",
                   [=](const std::string& name) { add_entry("class:" + name + "=wall"); });
  constexpr std::int64_t kLargestTile = (std::int64_t{1} << 28) - 1;
  arguments.number("--wall-tile", "Short for --legend tile:N=wall", 1, kLargestTile,
                   [=](std::int64_t gid) { add_entry(fmt::format("tile:{}=wall", gid)); });
  arguments.number("--threshold",
                   "PNG: a pixel under this brightness is dark, as under 128 by default", 0,
                   kLargestThreshold,
                   [this](std::int64_t luma) { options_.threshold = static_cast<int>(luma); });
  arguments.text("--level", "NAME", "LDtk: the level to read, if there are several",
                 options_.level);
  arguments.option("--costs", "FILE", "Each cell's cost, as a matrix or a grey PNG; 0 is a wall",
                   [this](const std::string& file) { options_.costs = file; });
  arguments.flag("--trim", "Text: empty rows and columns around the map are no part of it",
                 options_.trim);
  arguments.flag("--standalone", "Tiled: go on without the tilesets that are missing",
                 options_.standalone);
}

void MapSource::read_each(Needs needs, const CaseVisitor& visit) const {
  Input input = open_input(file_);
  read_cases(input, options_,
             [&](ProblemCase&& found) { visit(prepared(std::move(found), needs)); });
}

ProblemCase MapSource::read_one(Needs needs) const {
  Input input = open_input(file_);
  return prepared(read_only_case(input, options_), needs);
}

ProblemCase MapSource::prepared(ProblemCase found, Needs needs) const {
  Query& query = found.level.query;
  if (settings_.gives_cells("from") || settings_.gives_cells("to")) require_movable_ends(found);
  if (without_fires_) query.fires.clear();
  try {
    settings_.apply_to(query);
    require_consistent(found.level.grid, query);
    if ((needs == Needs::Start || needs == Needs::StartAndGoal) && query.starts.empty()) {
      throw lack_of(Role::Start, found, "--from ROW,COL");
    }
    if ((needs == Needs::Goal || needs == Needs::StartAndGoal) && found.lacks_goal()) {
      throw lack_of(Role::Goal, found, "--to ROW,COL or --to edge");
    }
  } catch (const Error& error) {
    throw error.at(found.position);
  }
  return found;
}

RouteSource::RouteSource(Arguments& arguments) {
  arguments.option("--route", "MOVES", "Your own moves, as letters U, D, L and R",
                   [this](const std::string& moves) { moves_ = moves; });
  arguments.option("--route-file", "FILE", "The same from a file, or - for standard input",
                   [this](const std::string& file) { file_ = file; });
}

std::optional<std::string> RouteSource::read(const MapSource& map) const {
  if (moves_ && file_) throw Error("give --route or --route-file, not both");
  if (!moves_ && !file_) return std::nullopt;
  if (file_ && means_standard_input(*file_) && map.is_standard_input()) {
    throw Error("the map and the route cannot both come from standard input");
  }
  Input input = moves_ ? Input::from_memory(*moves_, "--route") : open_input(*file_);
  return read_route(input);
}

}  // namespace waygrid::detail::cli
