// Repeats a short query on a small map and on a large one. A search should cost what it explores,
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
constexpr int kLimit = 20;

// The least time for one call of `search`, in nanoseconds, over several rounds.
template <class Search>
double least_time(int repeats, Search search) {
  constexpr int kRounds = 9;
  double least = std::numeric_limits<double>::infinity();
  for (int round = 0; round < kRounds; ++round) {
    const auto begin = std::chrono::steady_clock::now();
    for (int repeat = 0; repeat < repeats; ++repeat) {
      if (!search()) throw std::logic_error("wrong answer");
    }
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - begin;
    least = std::min(least, taken.count() / repeats);
  }
  return least;
}

double time_per_route(int side, const Rules& rules) {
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
  return least_time(20'000, [&] { return solver.route(grid, query).value().moves() == kMoves; });
}

// The goal is near, but behind a wall that is too long to go round within the limit.
double time_per_limited_search(int side, const Rules& rules) {
  const Cell start{side / 240 * 120 + 50, side / 240 * 120 + 50};  // Alike within tile and block.
  Grid grid(side, side);
  for (int row = -kLimit; row <= kLimit; ++row) {
    grid.set({start.row + row, start.col + 3}, Terrain::Wall);
  }
  const Query query{
      .starts = {start}, .goals = {{start.row, start.col + 4}}, .rules = rules, .limit = kLimit};
  Solver solver;
  return least_time(5'000, [&] { return !solver.cost(grid, query); });
}

void compare(const char* name, double (*time)(int, const Rules&), const Rules& rules) {
  const double small = time(100, rules);
  const double large = time(4000, rules);
  fmt::print("{:17}100 x 100: {:5.0f} ns   4000 x 4000: {:5.0f} ns   {:.2f}x\n", name, small, large,
             large / small);
}

}  // namespace

int main() try {
  compare("walk", time_per_route, Walk{});
  compare("breaks 3", time_per_route, Walk{.breaks = 3});
  compare("slide", time_per_route, Slide{});
  compare("skate", time_per_route, Skate{});
  compare("limit 20", time_per_limited_search, Walk{});
  compare("limit 20, 8-way", time_per_limited_search, Walk{.diagonals = Diagonals::Clear});
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
