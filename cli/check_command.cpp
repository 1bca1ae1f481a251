#include <fmt/format.h>

#include <optional>
#include <string>

#include "command.hpp"
#include "console.hpp"
#include "core/rules/settings_table.hpp"
#include "core/text/messages.hpp"
#include "io/results/result_json.hpp"
#include "map_source.hpp"
#include "waygrid/check.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail::cli {
namespace {

std::string replay_text(const PricedReplay& replay, bool is_in_moves) {
  const std::optional<double> best = replay.shortest;
  const double cost = replay.cost;
  if (replay.wins) {
    const std::string moves =
        counted(replay.moves, "move") + (is_in_moves ? "" : " costing " + cost_in_words(cost));
    const std::string_view least = is_in_moves ? "shortest" : "least";
    if (cost == best.value()) return fmt::format("Wins in {}, which is the {}.\n", moves, least);
    return fmt::format("Wins in {}, {} more than the {} ({}).\n", moves,
                       cost_in_words(cost - *best), least, cost_in_words(*best));
  }
  const std::string fault =
      replay.failed_at
          ? fmt::format("Move {} ({}) fails", *replay.failed_at,
                        replay.letters[static_cast<std::size_t>(*replay.failed_at - 1)])
          : "It does not win";
  if (!best) return fmt::format("{}: {}.\nNo route wins.\n", fault, replay.why);
  return fmt::format(
      "{}: {}.\n{}.\n", fault, replay.why,
      is_in_moves ? "The shortest route has " + counted(static_cast<std::int64_t>(*best), "move")
                  : "The best route costs " + cost_in_words(*best));
}

Exit run_check(Arguments& arguments) {
  bool as_json = false;
  bool gives_hint = false;
  RouteSource route(arguments);
  arguments.flag("--json", "Print one JSON object", as_json);
  arguments.flag("--hint", "Also give a best way on from where the moves end", gives_hint);
  MapSource map(arguments);
  arguments.parse();

  const std::optional<std::string> letters = route.read(map);
  if (!letters) throw Error("check needs --route MOVES or --route-file FILE");
  const auto [grid, query] = map.read_one(Needs::StartAndGoal).level;
  PricedReplay replay(grid, query, *letters);
  Solver solver;
  replay.shortest = solver.cost(grid, query);
  Json json = ResultJson(kWithShortest)(replay);
  std::string text = replay_text(replay, each_move_costs_one(resolve(grid, query)));
  if (gives_hint) {
    const auto way_on = solver.hint(grid, query, replay.start, *letters);
    json["hint"] = way_on ? Json(*way_on) : Json();
    if (!replay.wins)
      text += "Hint: " + way_on.value_or("there is no way to win from there.") + '\n';
  }
  print(as_json ? json_line(json) : text);
  return replay.wins ? Exit::Done : Exit::No;
}

const Subcommand check_command({
    .name = "check",
    .section = Section::Maps,
    .summary = "Replay your own route: does it win, and is it shortest?",
    .examples = "  waygrid check examples/fire.txt --route UULLU\n"
                "  waygrid check examples/fire.txt --route UU --hint\n"
                "  waygrid check map.txt --route-file moves.txt --json",
    .run = run_check,
});

}  // namespace
}  // namespace waygrid::detail::cli
