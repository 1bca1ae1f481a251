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
  print_lengths(grid, {{.starts = {{1, 8}}, .goals = query.starts}, query});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
