// A program that follows what the manual of release 0.3.0 added. Every later release must compile
// it and print third_release.cpp.out.
//
// Each map has just one best route, and no wording for people is printed, since those may change.
#include <iostream>
#include <vector>
#include <waygrid/waygrid.hpp>

namespace {

using waygrid::Error;
using waygrid::Walk;

void print(const std::vector<waygrid::Cell>& cells) {
  for (const auto [row, col] : cells) std::cout << ' ' << row << ',' << col;
  std::cout << '\n';
}

void other_runners() {
  auto [grid, query] = waygrid::parse_level("S.O.G\n..O..");
  waygrid::Solver solver;
  query.treat = {"pit=floor cost 3"};
  for (const Walk& walk : {Walk{}, Walk{.size = 2}, Walk{.within = 3},
                           Walk{.turn_cost = 5, .heading = waygrid::Heading::Down}}) {
    query.rules = walk;
    std::cout << solver.route(grid, query)->letters() << ' ' << *solver.cost(grid, query) << '\n';
  }
}

void questions() {
  const auto [grid, query] = waygrid::parse_level("S#G\n...");
  waygrid::Solver solver;
  std::vector<waygrid::Reached> range;
  solver.reachable(grid, query, range);
  std::cout << range.size() << ' ' << range[4].cost << ' ' << range[4].last_move;
  print({range[4].cell});
  std::cout << *waygrid::hint(grid, query, {0, 0}, "D") << ' '
            << solver.hint(grid, query, {0, 0}, "R").has_value() << ' '
            << waygrid::visible(grid, query, {1, 0}, {1, 2}) << ' '
            << solver.visible(grid, query, {0, 0}, {1, 1}) << ' '
            << solver.check(grid, query, "DRRU").wins << ' ' << *solver.report(grid, query).unique;
  print(solver.chokepoints(grid, query).cells);
  print(waygrid::smooth(grid, query, *solver.route(grid, query)));
  print(solver.smooth(grid, query, *solver.route(grid, query)));
}

void interrupts() {
  const waygrid::Grid grid(200, 200);
  std::vector<waygrid::Reached> range;
  waygrid::Solver solver;
  solver.set_interrupt([] { return true; });
  try {
    solver.reachable(grid, {.starts = {{0, 0}}}, range);
  } catch (const Error& error) {
    std::cout << (error.kind() == Error::Kind::Interrupted) << ' ';
  }
  solver.set_interrupt({});
  solver.reachable(grid, {.starts = {{0, 0}}}, range);
  std::cout << range.size() << '\n';
}

void advice() {
  try {
    waygrid::parse_level("S,,\n#,#,\nG,,");
  } catch (const Error& error) {
    for (const waygrid::Advice& each : error.advice())
      std::cout << each.options[0].name << ':' << each.options[0].value << ' ';
  }
  const waygrid::ReadOptions options{.trim = true, .standalone = true};
  std::cout << waygrid::parse_level("S,,\n#,#,\nG,,", options).grid.cols() << '\n';
}

}  // namespace

int main() {
  other_runners();
  questions();
  interrupts();
  advice();
}
