// What else a game may ask: a report, fields, and many routes at once.
#include <iostream>
#include <vector>
#include <waygrid/waygrid.hpp>

namespace {

bool the_cave_is_fair() {
  auto [grid, query] = waygrid::read_level("examples/ice_cave.txt");
  const waygrid::Report report = waygrid::report(grid, query);
  const bool fair = report.unique == true && report.stuck.empty();
  return fair;
}

double ticks_to_spare_in_the_office() {
  auto [grid, query] = waygrid::read_level("examples/office.txt");
  const waygrid::Field margin = waygrid::field(grid, query, waygrid::FieldKind::Margin);
  const double spare = margin[{7, 8}];  // NaN if there is none
  return spare;
}

void close_in(const waygrid::Grid& grid, std::vector<waygrid::Cell>& monsters,
              waygrid::Cell player) {
  const waygrid::Field away = waygrid::field(grid, {.goals = {player}}, waygrid::FieldKind::Goal);

  for (waygrid::Cell& monster : monsters) {
    const auto [row, col] = monster;
    for (const waygrid::Cell next :
         {waygrid::Cell{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
      // A cell with no way to the player is NaN, which is never smaller.
      if (grid.contains(next) && away[next] < away[monster]) monster = next;
    }
  }
}

void print_lengths(const waygrid::Grid& grid, const std::vector<waygrid::Query>& queries) {
  for (const waygrid::BatchAnswer& answer : waygrid::batch(grid, queries)) {
    if (answer.error) std::cerr << answer.error->what() << '\n';
    if (answer.route) std::cout << answer.route->moves() << '\n';
  }
}

}  // namespace

int main() try {
  std::cout << "The cave is " << (the_cave_is_fair() ? "fair" : "unfair") << '\n';
  std::cout << ticks_to_spare_in_the_office() << " ticks to spare\n";

  auto [grid, query] = waygrid::read_level("examples/dungeon.tmx", {.wall_layers = {"Collision"}});
  const waygrid::Cell player = query.starts.front();
  std::vector<waygrid::Cell> monsters{{1, 8}, {4, 8}};
  print_lengths(grid, {{.starts = {monsters[0]}, .goals = {player}}, query});
  for (int turn = 0; turn < 13; ++turn) close_in(grid, monsters, player);
  return monsters == std::vector{player, player} ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
