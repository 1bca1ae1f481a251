#include "game/levels.hpp"

#include <utility>
#include <vector>

#include "core/rules/settings.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/planes.hpp"
#include "io/legend/legend.hpp"

namespace waygrid::detail::js {
namespace {

const Grid* chosen_grid = nullptr;
Query chosen_query;

Json settings_of(const Query& query) {
  Json settings = Json::object();
  for (const Setting& setting : kSettings) {
    if (setting.member.is_default(query)) continue;
    settings[name_in_javascript(setting)] = setting.type() == Setting::Type::Cells
                                                ? Json(query.*setting.member.cells)
                                                : value_of(setting, query);
  }
  if (query.to_edge) settings["toEdge"] = true;
  if (!query.fire_name.empty()) settings["fireName"] = query.fire_name;
  return settings;
}

}  // namespace

const Grid& current_grid() { return *chosen_grid; }
const Query& current_query() { return chosen_query; }

Solver& solver() {
  static Solver only;
  return only;
}

std::string name_in_javascript(const Setting& setting) {
  std::string name = setting.keyword_name();
  for (auto at = name.find('_'); at != std::string::npos; at = name.find('_')) {
    name.replace(at, 2, 1, static_cast<char>(name[at + 1] - 'a' + 'A'));
  }
  return name;
}

Json value_of(const Setting& setting, const Query& query) {
  if (setting.type() == Setting::Type::Texts) return query.*setting.member.texts;
  const std::int64_t value = setting.member.get(query);
  if (setting.type() == Setting::Type::Switch) return value != 0;
  if (setting.type() != Setting::Type::Count) return setting.format(value);
  return value == Setting::kAbsent ? Json() : Json(value);
}

void give_level(const Level& level) {
  const Grid& grid = level.grid;
  const Planes& planes = Planes::of(grid);
  std::vector<std::uint8_t> terrain(
      static_cast<std::size_t>(std::int64_t{grid.rows()} * grid.cols()));
  planes.store_terrain(terrain.data());
  std::vector<std::uint16_t> costs;
  for_each_cell(planes.has_costs() ? grid.rows() : 0, grid.cols(), [&](Cell cell) {
    costs.push_back(static_cast<std::uint16_t>(planes.cost_at(cell)));
  });
  Json puzzle = Json::array();
  planes.puzzle().for_each([&](Cell cell) {
    puzzle.push_back({cell.row, cell.col, to_string(Meaning{.puzzle = planes.puzzle_at(cell)})});
  });
  give_json({{"rows", grid.rows()},
             {"cols", grid.cols()},
             {"puzzle", puzzle},
             {"settings", settings_of(level.query)}});
  give_array(terrain);
  give_array(costs);
}

/// Takes the terrain and any costs, which the host has checked. The host keeps the address, and
/// drops the grid when it has too many.
WAYGRID_EXPORT(add_grid)(std::int32_t rows, std::int32_t cols) {
  guarded([&] {
    Planes planes(rows, cols);
    planes.load_terrain(take_array<std::uint8_t>().data());
    if (const auto costs = take_array<std::uint16_t>(); !costs.empty())
      planes.load_costs(costs.data());
    const Grid* const grid = new Grid(std::move(planes).into_grid());
    give_number(static_cast<double>(reinterpret_cast<std::uintptr_t>(grid)));
  });
}

WAYGRID_EXPORT(drop_grid)(const Grid* grid) { delete grid; }

/// Takes the meaning of its puzzle cell, which may be empty.
WAYGRID_EXPORT(set_cell)(Grid* grid, int row, int col, Terrain terrain, int cost) {
  guarded([&] {
    grid->set({row, col}, terrain);
    grid->set_cost({row, col}, cost);
    if (const std::string puzzle = take_text(); !puzzle.empty())
      grid->set_puzzle({row, col}, parse_meaning(puzzle).puzzle);
  });
}

/// Takes the fire's name, and then a name and a value, as plain text spells them, for each. They
/// last until the next call.
WAYGRID_EXPORT(choose_settings)(int count) {
  guarded([&] {
    chosen_query = {.fire_name = take_text()};
    Settings settings;
    for (int done = 0; done < count; ++done) {
      const std::string name = take_text();
      settings.set(name, take_text());
    }
    settings.apply_to(chosen_query);
  });
}

/// Takes a list for each setting that has cells.
WAYGRID_EXPORT(choose_grid)(const Grid* grid, bool to_edge) {
  guarded([&] {
    chosen_grid = grid;
    chosen_query.to_edge = to_edge;
    for (const Setting& setting : kSettings) {
      if (setting.type() != Setting::Type::Cells) continue;
      std::vector<Cell>& cells = chosen_query.*setting.member.cells;
      cells.resize(next_size() / sizeof(Cell));
      if (!cells.empty()) take_into(cells.data());
    }
  });
}

}  // namespace waygrid::detail::js
