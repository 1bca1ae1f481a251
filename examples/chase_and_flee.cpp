// A digger tunnels to the player, and a mouse runs from the player, even by way of the only door.
#include <cstdint>
#include <iostream>
#include <optional>
#include <vector>
#include <waygrid/waygrid.hpp>

namespace {

bool digger_arrives() {
  auto [grid, level] = waygrid::parse_level("S.#..#.\n..#..#G\n..X....\n");
  waygrid::Cell digger = level.starts.front();
  const waygrid::Cell player = level.goals.front();
  std::int64_t picks = 1;
  waygrid::Solver solver;

  while (digger != player) {
    const waygrid::Query query{
        .starts = {digger}, .goals = {player}, .rules = waygrid::Walk{.breaks = picks}};
    const std::optional<waygrid::Route> route = solver.route(grid, query);
    if (!route) break;
    digger = waygrid::waypoints(grid, query, *route)[1];
    if (grid.at(digger) == waygrid::Terrain::Wall) {
      grid.set(digger, waygrid::Terrain::Floor);
      --picks;
    }
  }

  return digger == player && picks == 0;
}

waygrid::Cell flee(waygrid::Solver& solver, const waygrid::Grid& grid, waygrid::Cell mouse,
                   waygrid::Cell player) {
  waygrid::Field danger = waygrid::field(grid, {.goals = {player}}, waygrid::FieldKind::Goal);
  for (double& value : danger.values) value *= -1.5;
  solver.relax(grid, {.avoid = {player}}, danger.values);

  const auto [row, col] = mouse;
  for (const waygrid::Cell next :
       {waygrid::Cell{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
    // A wall is NaN, which is never smaller.
    if (grid.contains(next) && next != player && danger[next] < danger[mouse]) mouse = next;
  }
  return mouse;
}

bool mouse_escapes() {
  const auto [grid, level] = waygrid::parse_level(
      "S...#################\n"
      ".G...................\n"
      "....#################\n");
  waygrid::Cell mouse = level.starts.front();
  waygrid::Solver solver;
  for (int turn = 0; turn < 30; ++turn) mouse = flee(solver, grid, mouse, level.goals.front());
  return mouse == waygrid::Cell{1, 20};
}

}  // namespace

int main() try {
  return digger_arrives() && mouse_escapes() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
