#include <fmt/format.h>

#include <optional>
#include <string>

#include "command.hpp"
#include "console.hpp"
#include "formats/json.hpp"
#include "map_source.hpp"
#include "route_source.hpp"
#include "text/messages.hpp"
#include "waygrid/check.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail::cli {
namespace {

Json replay_json(const Replay& replay, std::optional<std::int64_t> shortest) {
  return {{"wins", replay.wins},
          {"moves", replay.moves},
          {"shortest", or_null(shortest)},
          {"failed_at", or_null(replay.failed_at)},
          {"why", replay.wins ? Json() : Json(replay.why)}};
}

std::string replay_text(const Replay& replay, std::string_view letters,
                        std::optional<std::int64_t> shortest) {
  if (replay.wins) {
    const std::string moves = counted(replay.moves, "move");
    if (replay.moves == shortest) return fmt::format("Wins in {}, which is the shortest.\n", moves);
    return fmt::format("Wins in {}, {} more than the shortest ({}).\n", moves,
                       replay.moves - shortest.value(), *shortest);
  }
  const std::string fault =
      replay.failed_at ? fmt::format("Move {} ({}) fails", *replay.failed_at,
                                     letters[static_cast<std::size_t>(*replay.failed_at - 1)])
                       : "It does not win";
  return fmt::format(
      "{}: {}.\n{}.\n", fault, replay.why,
      shortest ? "The shortest route has " + counted(*shortest, "move") : "No route wins");
}

class CheckCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    route_.declare(arguments);
    arguments.flag("--json", "Print one JSON object", json_);
    map_.declare(arguments);
  }

  Exit run() override {
    const std::optional<std::string> letters = route_.read(map_);
    if (!letters) throw Error("check needs --route MOVES or --route-file FILE");
    const Level level = map_.read_one(Needs::StartAndGoal).level;
    const Replay replay = check(level.grid, level.query, *letters);
    const std::optional<std::int64_t> shortest = Solver().moves(level.grid, level.query);
    print(json_ ? json_line(replay_json(replay, shortest))
                : replay_text(replay, *letters, shortest));
    return replay.wins ? Exit::Done : Exit::No;
  }

 private:
  MapSource map_;
  RouteSource route_;
  bool json_ = false;
};

const Registration<CheckCommand> check_registration({
    .name = "check",
    .section = Section::Maps,
    .summary = "Replay your own route: does it win, and is it shortest?",
    .examples = "  waygrid check examples/fire.txt --route UULLU\n"
                "  waygrid check map.txt --route-file moves.txt --json",
});

}  // namespace
}  // namespace waygrid::detail::cli
