#include "rules/rule_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "rules/settings_table.hpp"
#include "text/messages.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {
namespace {

void require_sensible_value(const Grid& grid, const Query& query, const Setting& setting) {
  if (setting.type() != Setting::Type::Cells) {
    return setting.require_in_range(setting.member.get(query));
  }
  const Planes& planes = Planes::of(grid);
  for (const Cell cell : query.*setting.member.cells) {
    if (!grid.contains(cell) || !planes.is_open(cell)) require_standable(grid, setting.role, cell);
  }
}

void require_no_fire_on_goals(const Query& query) {
  std::vector<Cell> goals = query.goals;
  std::sort(goals.begin(), goals.end());
  for (const Cell fire : query.fires) {
    if (std::binary_search(goals.begin(), goals.end(), fire)) {
      throw Error(fmt::format("the fire at {} is on a safe goal", to_string(fire)));
    }
  }
}

}  // namespace

RuleSet::RuleSet(const Rules& rules) : move(move_of(rules)) {
  if (walks()) walk = std::get<Walk>(rules);
  if (slides()) slide = std::get<Slide>(rules);
}

Task resolve(const Grid& grid, const Query& query) {
  Task task{grid, Planes::of(grid), query, RuleSet(query.rules), 0};
  Features bit = 1;
  for (const Setting& setting : kSettings) {
    if (!setting.member.is_default(query)) {
      require_sensible_value(grid, query, setting);
      require_taken(setting.name, setting.moves, task.rules.move);
      task.features |= bit;
    }
    bit <<= 1U;
  }
  for (const LevelFeature& feature : kLevelFeatures) {
    if (feature.is_in(task)) {
      require_taken(feature.name, feature.moves, task.rules.move);
      task.features |= bit;
    }
    bit <<= 1U;
  }
  if (query.to_edge && !query.goals.empty()) throw Error(std::string(kEdgeAndCell));
  if (task.rules.walk.safe_goals && !query.fires.empty()) require_no_fire_on_goals(query);
  return task;
}

Task resolve_playable(const Grid& grid, const Query& query) {
  if (query.starts.empty()) throw Error("there is no start");
  return resolve(grid, query);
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

}  // namespace waygrid::detail
