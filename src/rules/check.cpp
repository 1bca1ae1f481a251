#include "waygrid/check.hpp"

#include <fmt/format.h>

#include "rules/play.hpp"
#include "rules/query.hpp"
#include "text/messages.hpp"

namespace waygrid {

using namespace detail;

namespace {

void require_moves(std::string_view letters) {
  if (const auto at = letters.find_first_not_of("UDLR"); at != std::string_view::npos) {
    throw Error(fmt::format("move {} is not one of U, D, L and R", at + 1));
  }
}

Replay replay_from(const Grid& grid, const Query& query, Cell start, std::string_view letters) {
  Replay replay{.moves = static_cast<std::int64_t>(letters.size()), .start = start};
  Play play(grid, query, start);
  std::int64_t number = 0;
  for (const char letter : letters) {
    ++number;
    const Direction way = *direction_of(letter);
    if (const Failure failure = play.step(way); failure != Failure::None) {
      replay.failed_at = number;
      replay.why = play.explain(failure, way);
      return replay;
    }
  }
  replay.wins = play.won();
  if (play.loss() != Failure::None) {
    replay.why = play.explain(play.loss(), Direction::Up);
  } else if (!replay.wins) {
    replay.why = fmt::format("the route ends at {}, {}", to_string(play.runner()),
                             query.to_edge ? "still on the map" : "which is not a goal");
  }
  return replay;
}

}  // namespace

Replay check(const Grid& grid, const Query& query, std::string_view letters) {
  require_playable(grid, query);
  require_moves(letters);
  const auto progress = [](const Replay& replay) {
    return replay.failed_at.value_or(replay.moves + 1);
  };
  std::optional<Replay> furthest;
  for (const Cell start : query.starts) {
    Replay replay = replay_from(grid, query, start, letters);
    if (replay.wins) return replay;
    if (!furthest || progress(replay) > progress(*furthest)) furthest = std::move(replay);
  }
  return *furthest;
}

std::vector<Cell> waypoints(const Grid& grid, const Query& query, const Route& route) {
  require_consistent(grid, query);
  require_standable(grid, "start", route.start());
  require_moves(route.letters());
  std::vector<Cell> cells{route.start()};
  if (std::holds_alternative<Walk>(query.rules)) {
    // A walker's cells follow from the letters alone, which spares a game the cost of the fire.
    for (const char letter : route.letters()) {
      const Cell next = neighbour(cells.back(), *direction_of(letter));
      if (!grid.contains(next)) break;
      cells.push_back(next);
    }
    return cells;
  }
  Play play(grid, query, route.start());
  for (const char letter : route.letters()) {
    if (play.step(*direction_of(letter)) != Failure::None) break;
    cells.push_back(play.runner());
  }
  return cells;
}

}  // namespace waygrid
