#include <algorithm>

#include "core/analysis/inquiry.hpp"

namespace waygrid {

using namespace detail;

namespace {

std::string short_of_goal(const Task& task) {
  const Walk& walk = task.rules.walk;
  if (task.query.to_edge) return "still on the map";
  if (walk.within != 0) return fill_in("which is not within {} of a goal", walk.within);
  return walk.size != 1 ? "where the runner covers no goal" : "which is not a goal";
}

Replay replay_from(const Task& task, Cell start, std::string_view letters) {
  Replay replay{.moves = static_cast<std::int64_t>(letters.size()), .start = start};
  Play play(task.grid, task.query, start);
  const auto [left, failure] = play_moves(play, letters);
  replay.wins = failure == Failure::None && play.won();
  if (failure != Failure::None) {
    replay.failed_at = replay.moves - std::ssize(left) + 1;
    replay.why = play.explain(failure, *direction_of(left.front()));
  } else if (play.loss() != Failure::None) {
    replay.why = play.explain(play.loss(), Direction::Up);
  } else if (play.missing_keys() != 0 && play.has_arrived()) {
    replay.why = "the route ends without every key; it lacks " + letters_in(play.missing_keys());
  } else if (!replay.wins) {
    replay.why = fill_in("the route ends at {}, {}", to_string(play.runner()), short_of_goal(task));
  }
  return replay;
}

/// Less a start's progress, and then its place. Progress is the move that fails, or else one more
/// than the moves, or two more for a win.
using Rank = std::pair<std::int64_t, std::size_t>;

/// Each start's if no fire came through broken walls, so no worse than its true one, with the best
/// first. The fire is spread once for all of them.
std::vector<Rank> hoped_ranks(FireTimes& fire, const Task& task, std::string_view letters) {
  fire.spread(task, task.query.limit);
  Query calm = task.query;
  calm.fires.clear();
  IceRuns runs;
  Play play(task.grid, calm, calm.starts.front(), &runs);
  const auto is_burnt = [&] {
    return !play.is_out() && fire.is_alight(play.runner(), play.cost());
  };
  const auto progress_from = [&](Cell start) -> std::int64_t {
    play.restart(start);
    if (is_burnt()) return 1;
    std::int64_t number = 1;
    for (const char letter : letters) {
      heed_interrupt(1 + play.cells_slid());
      if (play.step(*direction_of(letter)) != Failure::None || is_burnt()) return number;
      ++number;
    }
    return number + (play.won() ? 1 : 0);
  };
  std::vector<Rank> hopes;
  hopes.reserve(calm.starts.size());
  for (const Cell start : calm.starts) hopes.emplace_back(-progress_from(start), hopes.size());
  std::sort(hopes.begin(), hopes.end());
  return hopes;
}

/// Plays in full only from the starts that may get furthest.
Replay best_replay(FireTimes& fire, const Task& task, std::string_view letters) {
  Replay best;
  Rank best_rank{0, 0};
  for (const Rank& hope : hoped_ranks(fire, task, letters)) {
    if (best_rank < hope) break;
    Replay replay = replay_from(task, task.query.starts[hope.second], letters);
    const Rank rank{-replay.failed_at.value_or(replay.moves + (replay.wins ? 2 : 1)), hope.second};
    if (rank < best_rank) best = std::move(replay);
    best_rank = std::min(best_rank, rank);
  }
  return best;
}

}  // namespace

Replay Solver::check(const Grid& grid, const Query& query, std::string_view letters) {
  const InterruptScope scope(workspace_->says_stop);
  const Task task = resolve_playable(grid, query);
  require_solvable(task);
  require_moves(letters);
  return query.starts.size() == 1 ? replay_from(task, query.starts.front(), letters)
                                  : best_replay(workspace_->states().fire, task, letters);
}

Replay check(const Grid& grid, const Query& query, std::string_view letters) {
  return Solver().check(grid, query, letters);
}

double cost_of(const Grid& grid, const Query& query, Cell start, std::string_view letters) {
  require_consistent(grid, query);
  require_fit_start(grid, query, start);
  require_moves(letters);
  Play play(grid, query, start);
  play_moves(play, letters);
  return to_double(play.cost());
}

}  // namespace waygrid
