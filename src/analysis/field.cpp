#include "waygrid/field.hpp"

#include <limits>

#include "analysis/move_counts.hpp"
#include "rules/query.hpp"

namespace waygrid {

using namespace detail;

namespace {

constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();

template <class NumberAt>
Field tabulate(const Grid& grid, const FlatMap& map, const NumberAt& number_at) {
  Field table{grid.rows(), grid.cols()};
  table.values.reserve(map.size());
  for (Spot spot = 0; spot < map.size(); ++spot) {
    if (!map.is_outside(spot)) table.values.push_back(number_at(spot));
  }
  return table;
}

Field tabulate_counts(const Grid& grid, const FlatMap& map, const Counts& counts) {
  return tabulate(grid, map,
                  [&](Spot spot) { return counts[spot] == kNoCount ? kNoNumber : counts[spot]; });
}

void require_answerable(const Grid& grid, const Query& query, FieldKind kind) {
  if (kind == FieldKind::Start || kind == FieldKind::Margin) return require_playable(grid, query);
  require_consistent(grid, query);
  if (kind != FieldKind::Goal) return;
  if (!query.fires.empty()) {
    throw Error("there is no goal field with fire: the way from a cell depends on the time");
  }
  if (std::holds_alternative<Skate>(query.rules)) {
    throw Error("there is no goal field under skate: the way from a cell depends on the grown ice");
  }
}

}  // namespace

Field field(const Grid& grid, const Query& query, FieldKind kind) {
  require_answerable(grid, query, kind);
  const FlatMap map(grid, query);
  if (kind == FieldKind::Goal) return tabulate_counts(grid, map, moves_to_win(map, query));

  const FireTimes fire(map, query);
  if (kind == FieldKind::Fire) {
    return tabulate(grid, map, [&](Spot spot) { return fire.tick(spot); });
  }
  const Counts moves = moves_from_starts(map, fire, query);
  if (kind == FieldKind::Start) return tabulate_counts(grid, map, moves);
  return tabulate(grid, map, [&](Spot spot) {
    return moves[spot] == kNoCount ? kNoNumber : fire.margin(spot, moves[spot]);
  });
}

}  // namespace waygrid
