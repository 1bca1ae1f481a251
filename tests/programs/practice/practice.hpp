// Solutions of the practice problems, run as `practice PROBLEM [MISTAKE]`. Each file is one family.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Whether the program was told to make this mistake.
bool makes(std::string_view mistake);

struct Solutions {
  Solutions(std::initializer_list<std::pair<std::string_view, void (*)()>> by_problem);
};

constexpr int kInfinity = 1'000'000'000;

struct Place {
  int row = 0;
  int col = 0;

  Place operator+(Place step) const { return {row + step.row, col + step.col}; }
  auto operator<=>(const Place&) const = default;
};

using Steps = std::span<const Place>;
constexpr std::array<Place, 4> kSteps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Place, 8> kJumps{
    {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}};

inline Steps allowed_steps() { return Steps(kSteps).first(makes("right-and-down-only") ? 2 : 4); }

struct Table {
  Table(int row_count, int col_count, int fill = 0);

  int& operator[](Place at) { return cells[at.row * cols + at.col]; }
  int operator[](Place at) const { return cells[at.row * cols + at.col]; }
  bool holds(Place at) const {
    return at.row >= 0 && at.col >= 0 && at.row < rows && at.col < cols;
  }
  Place corner() const { return {rows - 1, cols - 1}; }
  Table filled(int value) const { return {rows, cols, value}; }
  /// Both in reading order.
  std::vector<Place> places() const;
  std::vector<Place> all(int value) const;

  int rows;
  int cols;
  std::vector<int> cells;
};

int read_number();
Place read_place();
/// A cell is a number in the first, a character in the second, and as written in the third.
Table read_spaced(int rows, int cols);
Table read_packed(int rows, int cols);
Table read_json();

void print(int number);
void print(const Table& table, const char* between_cells, const char* between_rows);

/// A breadth-first search, which leaves -1 where it does not come.
template <class MayStep>
Table distances(const Table& map, const std::vector<Place>& sources, const MayStep& may_step,
                Steps steps = kSteps) {
  Table moves = map.filled(-1);
  std::vector<Place> queue = sources;
  for (const Place source : sources) moves[source] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Place at = queue[head];
    for (const Place step : steps) {
      const Place next = at + step;
      if (!map.holds(next) || moves[next] != -1 || !may_step(at, next)) continue;
      moves[next] = moves[at] + 1;
      queue.push_back(next);
    }
  }
  return moves;
}

/// The same through every cell that is not `wall`.
Table distances_around(int wall, const Table& map, const std::vector<Place>& sources);

/// The least sum of the prices of the cells entered. A negative price is a wall.
Table least_costs(const Table& prices, const std::vector<Place>& sources);
