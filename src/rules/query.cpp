#include "rules/query.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "text/messages.hpp"
#include "world/planes.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {
namespace {

void require_all_standable(const Grid& grid, std::string_view role,
                           const std::vector<Cell>& cells) {
  const Planes& planes = Planes::of(grid);
  for (const Cell cell : cells) {
    if (!grid.contains(cell) || !planes.is_open(cell)) require_standable(grid, role, cell);
  }
}

void require_at_least(std::string_view setting, std::int64_t value, std::int64_t least) {
  if (value < least) {
    throw Error(fmt::format("{} is {}; expected {} or more", setting, value, least));
  }
}

void require_consistent_walk(const Walk& walk, const Query& query) {
  require_at_least("breaks", walk.breaks, 0);
  require_at_least("fire-every", walk.fire_every, 1);
  require_at_least("wait", walk.wait, 0);
  if (query.to_edge && !query.goals.empty()) {
    throw Error("the goal is both the edge and a cell; expected one or the other");
  }
  if (!walk.safe_goals || query.fires.empty()) return;
  std::vector<Cell> goals = query.goals;
  std::sort(goals.begin(), goals.end());
  for (const Cell fire : query.fires) {
    if (std::binary_search(goals.begin(), goals.end(), fire)) {
      throw Error(fmt::format("the fire at {} is on a safe goal", to_string(fire)));
    }
  }
}

void require_consistent_on_ice(const Grid& grid, const Query& query) {
  const std::string_view rule = name_of(query.rules);
  if (!query.fires.empty()) throw Error(fmt::format("fire belongs to walk, not to {}", rule));
  if (query.to_edge) throw Error(fmt::format("'to edge' belongs to walk, not to {}", rule));
  if (std::holds_alternative<Skate>(query.rules) && Planes::of(grid).has_rough_or_pits()) {
    throw Error("skate takes no rough floor or pits; slide does");
  }
}

}  // namespace

std::string_view name_of(const Rules& rules) {
  constexpr std::array<std::string_view, 3> kNames{"walk", "slide", "skate"};
  return kNames.at(rules.index());
}

void require_standable(const Grid& grid, std::string_view role, Cell cell,
                       const Position& position) {
  if (!grid.contains(cell)) throw Error(outside_message(grid, role, cell), position);
  if (const Terrain terrain = grid.at(cell); !is_standable(terrain)) {
    throw Error(fmt::format("the {} at {} is on {}; expected floor", role, to_string(cell),
                            name_of(terrain)),
                position);
  }
}

void require_consistent(const Grid& grid, const Query& query) {
  require_all_standable(grid, "start", query.starts);
  require_all_standable(grid, "goal", query.goals);
  require_all_standable(grid, "fire", query.fires);
  if (const auto* walk = std::get_if<Walk>(&query.rules)) {
    require_consistent_walk(*walk, query);
  } else {
    require_consistent_on_ice(grid, query);
  }
}

void require_playable(const Grid& grid, const Query& query) {
  if (query.starts.empty()) throw Error("there is no start");
  require_consistent(grid, query);
}

}  // namespace waygrid::detail
