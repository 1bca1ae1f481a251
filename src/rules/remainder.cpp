#include "rules/remainder.hpp"

#include <algorithm>

namespace waygrid::detail {
namespace {

void carry_fire_over(const Play& play, Level& rest) {
  rest.query.fires.clear();
  for (Cell cell; cell.row < rest.grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < rest.grid.cols(); ++cell.col) {
      if (!play.is_alight(cell)) continue;
      if (play.terrain(cell) == Terrain::Wall) {
        rest.grid.set(cell, Terrain::Bedrock);  // No winner enters a hot wall, and no fire does.
      } else {
        rest.query.fires.push_back(cell);
      }
    }
  }
}

}  // namespace

Level remainder_of(const Level& level, const Play& play) {
  Level rest = level;
  rest.query.starts = {play.runner()};
  for (const Cell cell : play.changed()) rest.grid.set(cell, play.terrain(cell));
  auto& goals = rest.query.goals;
  const auto is_under_ice = [&play](Cell goal) { return play.is_changed(goal); };
  goals.erase(std::remove_if(goals.begin(), goals.end(), is_under_ice), goals.end());

  if (auto* walk = std::get_if<Walk>(&rest.query.rules)) {
    walk->breaks -= static_cast<std::int64_t>(play.changed().size());
    // A wait shorter than the fire's period spreads nothing, and keeps the fire in step.
    walk->wait = walk->wait % walk->fire_every - walk->fire_every + play.moves() % walk->fire_every;
    if (walk->wait < 0) walk->wait += walk->fire_every;
    if (!level.query.fires.empty()) carry_fire_over(play, rest);
  }
  return rest;
}

}  // namespace waygrid::detail
