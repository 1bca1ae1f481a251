#include "analysis/ice_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "world/direction.hpp"

namespace waygrid::detail {
namespace {

/// What the two directions of search share: how ice behaves, and a queue for costs of 1 and 2.
class IceSearch {
 public:
  IceSearch(const FlatMap& map, const Query& query, const std::vector<Cell>& sources)
      : map_(map),
        skates_(std::holds_alternative<Skate>(query.rules)),
        goals_catch_(query.rules == Rules{Slide{.catch_goals = true}}),
        found_{Counts(map.size(), kNoCount), std::vector<std::uint8_t>(map.size())} {
    for (const Spot source : map.spots_of(sources)) offer(source, 0, 1);
  }

  /// Whether a slide that has come to `spot` by `step` goes no further.
  bool stops(Spot spot, Spot step) const { return grips(spot) || blocks(spot + step); }
  bool grips(Spot spot) const {
    return map_.terrain(spot) == Terrain::Rough || (goals_catch_ && map_.is_goal(spot));
  }
  bool blocks(Spot spot) const {
    return map_.is_wall(spot) || map_.terrain(spot) == Terrain::Bedrock;
  }

  /// Notes that `spot` is one slide further than `from`.
  void link(Spot from, Spot spot) { offer(spot, found_.moves[from] + 1, found_.routes[from]); }

  /// Calls `link_slides` for each spot in order of moves.
  template <class LinkSlides>
  IceWins run(const LinkSlides& link_slides) {
    for (Count moves = 0; !waiting(moves).empty() || !waiting(moves + 1).empty(); ++moves) {
      for (const Spot spot : waiting(moves)) {
        if (found_.moves[spot] != moves) continue;
        link_slides(spot);
        if (skates_) link_steps(spot);
      }
      waiting(moves).clear();
    }
    return std::move(found_);
  }

 private:
  std::vector<Spot>& waiting(Count moves) { return waiting_[moves % waiting_.size()]; }

  void link_steps(Spot from) {
    for (const Spot step : map_.steps()) {
      if (!blocks(from + step)) offer(from + step, found_.moves[from] + 2, found_.routes[from]);
    }
  }

  void offer(Spot spot, Count moves, std::uint8_t routes) {
    if (moves == found_.moves[spot]) found_.routes[spot] = 2;
    if (moves >= found_.moves[spot]) return;
    found_.moves[spot] = moves;
    found_.routes[spot] = routes;
    waiting(moves).push_back(spot);
  }

  const FlatMap& map_;
  bool skates_;
  bool goals_catch_;
  IceWins found_;
  std::array<std::vector<Spot>, 3> waiting_;
};

}  // namespace

IceReach reach_on_ice(const FlatMap& map, const Query& query, AtGoals at_goals) {
  IceSearch search(map, query, query.starts);
  // A bit for each direction in which a slide has left the spot, and one for having been there.
  constexpr std::uint8_t kTouched = 16;
  std::vector<std::uint8_t> marks(map.size());

  const auto slide = [&](Spot from, Spot step, std::uint8_t direction) {
    // A slide that joins an earlier one ends as that did, and no sooner.
    for (Spot spot = from; (marks[spot] & direction) == 0;) {
      marks[spot] |= direction;
      spot += step;
      if (!map.is_floor(spot)) return;
      marks[spot] |= kTouched;
      if (search.stops(spot, step)) return search.link(from, spot);
    }
  };
  IceWins found = search.run([&](Spot from) {
    marks[from] |= kTouched;
    if (at_goals == AtGoals::Stop && map.is_goal(from)) return;
    for (const Direction way : kDirections) {
      slide(from, map.steps()[index_of(way)], static_cast<std::uint8_t>(1U << index_of(way)));
    }
  });
  const auto untouched = std::count(marks.begin(), marks.end(), 0);
  return {std::move(found.moves), static_cast<std::int64_t>(marks.size()) - untouched};
}

IceWins wins_on_ice(const FlatMap& map, const Query& query) {
  IceSearch search(map, query, query.goals);
  return search.run([&](Spot end) {
    for (const Spot step : map.steps()) {
      if (!search.stops(end, step)) continue;
      for (Spot spot = end - step; map.is_floor(spot); spot -= step) {
        search.link(end, spot);
        if (search.grips(spot)) break;
      }
    }
  });
}

}  // namespace waygrid::detail
