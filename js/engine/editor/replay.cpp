// Moves played by the rules, as data for whoever draws them.
#include <span>

#include "core/analysis/playback.hpp"
#include "game/results.hpp"

namespace waygrid::detail::js {
namespace {

std::string allowed_letters(const Play& play) {
  std::string allowed;
  if (play.loss() != Failure::None) return allowed;
  Play trial = play;
  for (const char letter : kMoveLetters) {
    // A refused move changes nothing, so only the others cost a copy.
    if (trial.step(*direction_of(letter)) != trial.loss()) continue;
    allowed += letter;
    trial = play;
  }
  return allowed;
}

Json record_of(const Playback& played, const Play& play) {
  const auto made = static_cast<std::size_t>(played.moves_made());
  const std::string allowed = allowed_letters(play);
  const char* const alive = play.won() ? "won" : allowed.empty() ? "trapped" : "playing";
  const bool is_refused = played.ending() == Playback::Ending::IsRefused;
  const std::int64_t breaks = RuleSet(current_query().rules).walk.breaks;
  Json record{{"status", play.loss() == Failure::None ? alive : "lost"},
              {"letters", played.letters().substr(0, made)},
              {"refused", is_refused ? Json(played.letters().substr(made)) : Json()},
              {"why", played.why()},
              {"fault", played.fault() ? Json(*played.fault()) : Json()},
              {"allowed", allowed},
              {"breaksLeft", breaks == 0 ? Json() : Json(breaks - play.state().walls_broken)},
              {"jumps", Json::array()},
              {"changes", Json::array()},
              {"heldFrom", Json::object()}};
  for (const Playback::Jump& jump : played.jumps()) {
    record["jumps"].push_back({{"from", jump.from}, {"to", jump.to}, {"move", jump.frame}});
  }
  for (const Playback::Change& change : played.changes()) {
    record["changes"].push_back({{"cell", change.cell}, {"move", change.frame}});
  }
  for (const char key : letters_in(play.keys())) {
    record["heldFrom"][std::string{key}] = played.held_from(key);
  }
  return record;
}

}  // namespace

/// Gives all but the arrays, and then the stops, the costs and when each cell is lit.
WAYGRID_EXPORT(replay)(int row, int col) {
  guarded([&] {
    const Attempt attempt{{row, col}, take_text()};
    const Grid& grid = current_grid();
    const Query& query = current_query();
    require_consistent(grid, query);
    require_fit_start(grid, query, attempt.start);
    require_moves(attempt.letters);
    Play play(grid, query, attempt.start);
    const auto place_of = [&grid](Cell cell) {
      return static_cast<std::size_t>(std::int64_t{cell.row} * grid.cols() + cell.col);
    };
    std::vector<std::int32_t> lit_at(query.fires.empty() ? 0 : place_of({grid.rows(), 0}), -1);
    Playback played;
    played.record(play, query, attempt, [&](Cell cell, std::int64_t frame) {
      lit_at[place_of(cell)] = static_cast<std::int32_t>(frame);
    });
    std::vector<double> costs;
    while (std::ssize(costs) <= played.moves_made())
      costs.push_back(played.cost_by(std::ssize(costs)));
    give_json(record_of(played, play));
    give_array(std::span(played.stops()).first(costs.size()));
    give_array(costs);
    give_array(lit_at);
  });
}

}  // namespace waygrid::detail::js
