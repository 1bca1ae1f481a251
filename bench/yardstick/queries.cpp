// Tuned scalar baselines for route lengths and distance fields. A diagonal move costs sqrt 2 and
// cuts no corner. It needs a little-endian machine.
#include "queries.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <vector>

namespace yardstick {
namespace {

constexpr int kFar = 1 << 30;    // The label of floor not yet reached. A wall's is -1.
constexpr double kSlack = 1e-7;  // Lengths this close differ only by rounding.
constexpr double kDiagonal = 1.4142135623730951;

double octile(int down, int across) {
  const int a = std::abs(down), b = std::abs(across);
  return std::max(a, b) + (kDiagonal - 1) * std::min(a, b);
}

// A label for each cell. A field begins with `wipe`; a route undoes only what the last touched.
template <class T>
struct Labels {
  std::vector<T> blank, value;
  std::vector<int> touched;
  explicit Labels(const Map& map) {
    for (const int cost : map.cost) blank.push_back(cost ? kFar : -1);
    value = blank;
  }
  T* wipe() { return (value = blank).data(); }
  T* undo() {
    for (const int cell : touched) value[cell] = kFar;
    touched.clear();
    return value.data();
  }
};

// Breadth-first search over the whole map.
struct Flood {
  const Map& map;
  Labels<std::int32_t> labels{map};
  std::vector<int> queue = std::vector<int>(map.cost.size());

  double operator()(Trip trip) {
    std::int32_t* const distance = labels.wipe();
    int cols = map.cols, *tail = queue.data();
    std::int64_t sum = 0;
    distance[*tail++ = trip.row * cols + trip.col] = 0;
    for (const int* head = queue.data(); head != tail; ++head) {
      const int cell = *head, here = distance[cell];
      const auto visit = [&](int next) {
        if (distance[next] == kFar) distance[*tail++ = next] = here + 1;
      };
      visit(cell - 1), visit(cell + 1), visit(cell - cols), visit(cell + cols);
      sum += here;
    }
    return sum;
  }
};

// A* for a route and Dial's algorithm for a field, on a ring of unsorted buckets. A bucket is one
// unit wide, except in 8-way A*: there a cell that improves is opened again, so it stays exact.
enum Rule { Four, Costs, Eight };
template <Rule kRule, bool kRoute>
struct Buckets {
  using T = std::conditional_t<kRule == Eight, double, std::int32_t>;
  static constexpr int kPerUnit = kRule == Eight && kRoute ? 16 : 1;
  static constexpr unsigned kRing = kRule == Costs ? 16 : 4 * kPerUnit;
  static constexpr T kTie = static_cast<T>(kSlack);
  struct Entry {
    T length;
    short row, col;
  };
  const Map& map;
  Labels<T> labels{map};
  std::vector<Entry> ring[kRing]{};

  [[gnu::flatten]] double operator()(Trip trip) {
    T* const label = kRoute ? labels.undo() : labels.wipe();
    const int cols = map.cols, goal = trip.goal_row * cols + trip.goal_col;
    const auto left = [&](int row, int col) -> T {
      const int down = row - trip.goal_row, across = col - trip.goal_col;
      return !kRoute ? 0 : kRule == Eight ? T(octile(down, across)) : abs(down) + abs(across);
    };
    const auto bucket = [](T estimate) -> int { return (estimate + kTie) * kPerUnit; };
    std::conditional_t<kRule == Eight, double, std::int64_t> sum = 0;
    int waiting = 0;
    const auto offer = [&](int y, int x, T length) {  // Says whether the cell is floor.
      const int cell = y * cols + x;
      if (kRule == Costs && length > 0) length += map.cost[cell] - 1;  // The start is free.
      if (length + kTie >= label[cell]) return label[cell] >= 0;
      ring[bucket(length + left(y, x)) % kRing].emplace_back() = {length, short(y), short(x)};
      label[cell] = length, ++waiting;
      if (kRoute) labels.touched.push_back(cell);
      return true;
    };
    for (auto& stack : ring) stack.clear();
    offer(trip.row, trip.col, 0);
    for (int level = bucket(left(trip.row, trip.col)); waiting > 0; ++level) {
      for (auto& stack = ring[level % kRing]; !stack.empty(); --waiting) {
        if (kRoute && label[goal] <= T(level) / kPerUnit) return label[goal];
        const auto [length, row, col] = stack.back();
        stack.pop_back();
        if (length > label[row * cols + col]) continue;
        if (kPerUnit > 1 && length + left(row, col) + kTie >= label[goal]) continue;
        sum += length;
        const bool north = offer(row - 1, col, length + 1), south = offer(row + 1, col, length + 1);
        const bool west = offer(row, col - 1, length + 1), east = offer(row, col + 1, length + 1);
        if (kRule != Eight) continue;
        if (north && west) offer(row - 1, col - 1, length + kDiagonal);
        if (north && east) offer(row - 1, col + 1, length + kDiagonal);
        if (south && west) offer(row + 1, col - 1, length + kDiagonal);
        if (south && east) offer(row + 1, col + 1, length + kDiagonal);
      }
    }
    return !kRoute ? sum : label[goal] < kFar ? label[goal] : 0;
  }
};

// The map at a bit a cell, by rows or by columns. Each line fills whole bytes, with 8 to spare.
struct Bits {
  int pitch;
  std::vector<std::uint8_t> bytes;
  Bits(const Map& map, bool transposed) : pitch((transposed ? map.rows : map.cols) / 8 + 9) {
    bytes.resize(pitch * ((transposed ? map.cols : map.rows) + 1));
    for (int cell = 0; cell < std::ssize(map.cost); ++cell) {
      const int row = cell / map.cols, col = cell % map.cols;
      const int bit = transposed ? index(col, row) : index(row, col);
      bytes[bit / 8] |= map.open(row, col) << bit % 8;
    }
  }
  int index(int line, int place) const { return (line * pitch + 8) * 8 + place; }

  // The steps from bit `from` to the goal or past the end of a wall alongside; 0 at a dead end.
  int jump(int from, int way, int goal) const {
    for (int at = from;; at += 56 * way) {
      const auto load = [&](int line) {  // Bit `at` comes lowest going forward, else highest.
        std::uint64_t word;
        std::memcpy(&word, &bytes[(at >> 3) + line * pitch - (way > 0 ? 0 : 7)], 8);
        return way > 0 ? word >> (at & 7) : word << (~at & 7);
      };
      const auto opens = [&](auto side) { return side & (way > 0 ? ~side << 1 : ~side >> 1); };
      const std::uint64_t walls = ~load(0), stops = walls | opens(load(-1)) | opens(load(1));
      const int run = way > 0 ? std::countr_zero(stops) : std::countl_zero(stops);
      if (run > 56) continue;
      const unsigned steps = (at - from) * way + run, to_goal = (goal - from) * way;
      return to_goal <= steps ? to_goal : walls >> (way > 0 ? run : 63 - run) & 1 ? 0 : steps;
    }
  }
};

// Jump point search (Harabor and Grastien, 2014): scans by blocks, and queues no diagonal stops.
struct Jumps {
  struct Entry {
    double estimate, length;
    int row, col, down, across;  // The cell, and the straight step that entered it.
    bool operator<(const Entry& other) const { return estimate > other.estimate; }
  };
  const Map& map;
  Bits by_row{map, false}, by_col{map, true};
  Labels<double> labels{map};
  std::vector<Entry> heap{};

  [[gnu::flatten]] double operator()(Trip trip) {
    double* const label = labels.undo();
    const int row_goal = by_row.index(trip.goal_row, trip.goal_col);
    const int col_goal = by_col.index(trip.goal_col, trip.goal_row);
    const auto offer = [&](int row, int col, int down, int across, double length) {
      if (length + kSlack >= label[row * map.cols + col]) return;
      label[labels.touched.emplace_back(row * map.cols + col)] = length;
      const double left = octile(row - trip.goal_row, col - trip.goal_col) * (1 + 1e-12);  // Ties.
      heap.emplace_back() = {length + left, length, row, col, down, across};
      std::push_heap(heap.begin(), heap.end());
    };
    const auto straight = [&](int row, int col, int down, int across, double length) {
      const int steps = down ? by_col.jump(by_col.index(col, row), down, col_goal)
                             : by_row.jump(by_row.index(row, col), across, row_goal);
      if (steps) offer(row + steps * down, col + steps * across, down, across, length + steps);
    };
    const auto diagonal = [&](int row, int col, int down, int across, double length) {
      while (map.open(row + down, col) && map.open(row, col + across)) {
        row += down, col += across;
        if (!map.open(row, col)) return;
        length += kDiagonal;
        if (row == trip.goal_row && col == trip.goal_col) return offer(row, col, 0, 0, length);
        straight(row, col, down, 0, length), straight(row, col, 0, across, length);
      }
    };
    heap.clear();
    for (offer(trip.row, trip.col, 0, 0, 0); !heap.empty();) {
      const auto [estimate, length, row, col, down, across] = heap.front();
      if (row == trip.goal_row && col == trip.goal_col) return length;
      std::pop_heap(heap.begin(), heap.end()), heap.pop_back();
      if (length > label[row * map.cols + col]) continue;
      if (length > 0) straight(row, col, down, across, length);
      for (const int side : {-1, 1}) {
        if (length == 0) {  // The start takes every way; others turn only round the end of a wall.
          straight(row, col, side, 0, 0), straight(row, col, 0, side, 0);
          diagonal(row, col, side, -1, 0), diagonal(row, col, side, 1, 0);
        } else if (!map.open(row - down + side * across, col - across + side * down)) {
          straight(row, col, side * across, side * down, length);
          diagonal(row, col, down + side * across, across + side * down, length);
        }
      }
    }
    return 0;
  }
};

template <class Search>
Baseline own(const Map& map) {
  const auto copy = std::make_shared<const Map>(map);
  return [copy, search = Search{*copy}](Trip trip) mutable { return search(trip); };
}

}  // namespace

Baseline baseline(std::string_view name, const Map& map) {
  if (std::max(map.rows, map.cols) > 8192) throw std::range_error("the map is too large");
  if (name == "astar4") return own<Buckets<Four, true>>(map);
  if (name == "astar8") return own<Buckets<Eight, true>>(map);
  if (name == "jps8") return own<Jumps>(map);
  if (name == "costs4") return own<Buckets<Costs, true>>(map);
  if (name == "field4") return own<Flood>(map);
  if (name == "field8") return own<Buckets<Eight, false>>(map);
  if (name == "costfield4") return own<Buckets<Costs, false>>(map);
  throw std::range_error("no such baseline");
}

}  // namespace yardstick
