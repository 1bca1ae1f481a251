// Repeats a 10-move query on a small map and on a large one. A search should cost what it explores,
// whatever the size of the map.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <stdexcept>
#include <waygrid/waygrid.hpp>

namespace {

using namespace waygrid;

constexpr int kMoves = 10;

// The least time for one route, in nanoseconds, over several rounds.
double time_per_route(int side, const Rules& rules) {
  constexpr int kRounds = 9;
  constexpr int kRepeats = 20'000;
  const Cell start{side / 16 * 8, side / 16 * 8};  // At the same place within a tile on both maps.
  Grid grid(side, side);
  // A staircase with walls on both sides takes ten moves under every rule.
  Cell goal = start;
  for (int row = -1; row <= kMoves; ++row) {
    for (int col = -1; col <= kMoves; ++col)
      grid.set({start.row + row, start.col + col}, Terrain::Wall);
  }
  grid.set(start, Terrain::Floor);
  for (int move = 0; move < kMoves; ++move) {
    ++(move % 2 == 0 ? goal.col : goal.row);
    grid.set(goal, Terrain::Floor);
  }
  const Query query{.starts = {start}, .goals = {goal}, .rules = rules};

  Solver solver;
  double least = std::numeric_limits<double>::infinity();
  for (int round = 0; round < kRounds; ++round) {
    const auto begin = std::chrono::steady_clock::now();
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
      if (solver.route(grid, query).value().moves() != kMoves)
        throw std::logic_error("wrong length");
    }
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - begin;
    least = std::min(least, taken.count() / kRepeats);
  }
  return least;
}

void compare(const char* name, const Rules& rules) {
  const double small = time_per_route(100, rules);
  const double large = time_per_route(4000, rules);
  fmt::print("{:10}100 x 100: {:5.0f} ns   4000 x 4000: {:5.0f} ns   {:.2f}x\n", name, small, large,
             large / small);
}

}  // namespace

int main() try {
  compare("walk", Walk{});
  compare("breaks 3", Walk{.breaks = 3});
  compare("slide", Slide{});
  compare("skate", Skate{});
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
