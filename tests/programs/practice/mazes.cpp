// One breadth-first search over bare cells.
#include <cstring>

#include "practice.hpp"

namespace {

// The cells on a route from corner to corner, or -1.
int cells_to_corner(const Table& map, int floor, Steps steps = kSteps) {
  const bool depth_first = makes("depth-first");
  const bool marks_on_pop = makes("mark-on-pop");
  const bool tests_start = !makes("one-by-one");
  Table seen = map.filled(0);
  for (std::deque<std::pair<Place, int>> queue{{{0, 0}, 1}}; !queue.empty();) {
    const auto [at, cells] = depth_first ? queue.back() : queue.front();
    depth_first ? queue.pop_back() : queue.pop_front();
    seen[at] = 1;
    if (at == map.corner() && (cells > 1 || tests_start)) return cells;
    for (const Place step : steps) {
      const Place next = at + step;
      if (!map.holds(next) || map[next] != floor || seen[next] != 0) continue;
      if (!marks_on_pop) seen[next] = 1;
      queue.emplace_back(next, cells + 1);
    }
  }
  return -1;
}

void maze_search() {
  const auto [rows, cols] = read_place();
  print(makes("row-as-one-number") ? cells_to_corner(read_spaced(rows, cols), 1)
                                   : cells_to_corner(read_packed(rows, cols), '1'));
}

void game_map() {
  const Table given = read_json();
  Table map(given.rows, makes("assumes-square") ? given.rows : given.cols);
  for (const Place at : map.places()) map[at] = given.holds(at) ? given[at] : 0;
  const int cells = cells_to_corner(map, 1);
  print(cells == -1 && makes("returns-untouched-goal") ? map[map.corner()] : cells);
}

void binary_matrix() {
  constexpr std::array<Place, 8> kAround{
      {{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {1, -1}, {-1, 1}, {-1, -1}}};
  const Table map = read_json();
  if (map[{0, 0}] == 1 && !makes("start-unchecked")) return print(-1);
  print(cells_to_corner(map, 0, Steps(kAround).first(makes("missing-direction") ? 7 : 8)));
}

void lever() {
  const Table map = read_json();
  const Place handle = map.all('L')[0];
  const char closed_before = makes("exit-is-wall") ? 'E' : 'X';
  const char closed_after = makes("start-is-wall") ? 'S' : 'X';
  const Table before = distances(map, map.all('S'), [&](Place, Place next) {
    return map[next] != 'X' && map[next] != closed_before;
  });
  const int first = before[handle];
  const int marked_below = makes("visited-not-cleared") ? first : 0;
  const int second = distances(map, {handle}, [&](Place, Place next) {
    const bool is_marked = before[next] >= 0 && before[next] < marked_below;
    return map[next] != 'X' && map[next] != closed_after && !is_marked;
  })[map.all('E')[0]];
  print(first == -1 || (second == -1 && !makes("adds-minus-one")) ? -1 : first + second);
}

void nearest_exit() {
  Table map = read_json();
  const Table given = read_json();
  const Place entrance{given.cells[0], given.cells[1]};
  if (!makes("returns-to-entrance")) map[entrance] = '+';
  const int least_moves = makes("entrance-is-exit") ? 0 : 1;
  for (std::deque<std::pair<Place, int>> queue{{entrance, 0}}; !queue.empty(); queue.pop_front()) {
    const auto [at, moves] = queue.front();
    for (const Place step : kSteps) {
      if (!map.holds(at + step)) {
        if (moves >= least_moves) return print(moves + int{makes("counts-step-off")});
      } else if (std::exchange(map[at + step], '+') == '.') {
        queue.emplace_back(at + step, moves + 1);
      }
    }
  }
  print(-1);
}

void ricochet() {
  const Table map = read_json();
  const bool goal_catches = makes("wins-in-passing");
  const bool marks_passed = makes("marks-passed-cells");
  const bool stops_at_marks = makes("stops-at-visited");
  const char obstacle = makes("start-is-obstacle") ? 'R' : 'D';
  Table seen = map.filled(0);
  std::deque<std::pair<Place, int>> queue{{map.all('R')[0], 0}};
  const auto is_open = [&](Place at) {
    return map.holds(at) && map[at] != 'D' && map[at] != obstacle &&
           !(stops_at_marks && seen[at] != 0);
  };
  for (seen[queue[0].first] = 1; !queue.empty(); queue.pop_front()) {
    const auto [from, moves] = queue.front();
    if (map[from] == 'G') return print(moves);
    for (const Place step : kSteps) {
      Place at = from;
      for (; is_open(at + step) && !(goal_catches && map[at] == 'G'); at = at + step) {
        if (marks_passed) seen[at] = 1;
      }
      if (std::exchange(seen[at], 1) == 0) queue.emplace_back(at, moves + 1);
    }
  }
  print(-1);
}

// As in most solutions, these are global and each case is meant to clear them.
std::vector<char> marks(300UL * 300);
std::deque<std::pair<Place, int>> waiting;

template <class MayStep>
int moves_in_case(const Table& map, Place start, Place goal, Steps steps, const MayStep& may_step) {
  if (!makes("visited-not-cleared")) std::fill_n(marks.begin(), map.cells.size(), 0);
  if (!makes("queue-not-cleared")) waiting.clear();
  if (start == goal && !makes("start-is-goal")) return 0;
  for (waiting.emplace_back(start, 0); !waiting.empty();) {
    const auto [at, moves] = waiting.front();
    waiting.pop_front();
    for (const Place step : steps) {
      const Place next = at + step;
      if (!map.holds(next) || !may_step(at, step)) continue;
      if (std::exchange(marks[next.row * map.cols + next.col], 1) != 0) continue;
      if (next == goal) return moves + 1;
      waiting.emplace_back(next, moves + 1);
    }
  }
  return -1;
}

void knight() {
  std::array<Place, 8> jumps = kJumps;
  if (makes("typo-in-moves")) jumps[7].col = 1;
  for (int cases = read_number(); cases > 0; --cases) {
    const int side = read_number();
    const Place start = read_place();
    print(
        moves_in_case({side, side}, start, read_place(), jumps, [](Place, Place) { return true; }));
  }
}

// Takes each line for a row, though a blank one follows each layer.
Table read_lines_as_rows(int rows, int cols) {
  Table map(rows, cols, '#');
  std::array<char, 64> line{};
  for (int row = -1; row < rows && std::fgets(line.data(), line.size(), stdin) != nullptr; ++row) {
    const int length = std::min(cols, static_cast<int>(std::strcspn(line.data(), "\n")));
    if (row >= 0) std::copy_n(line.begin(), length, &map[{row, 0}]);
  }
  return map;
}

void dungeon() {
  while (const int layers = read_number()) {
    const int rows = read_number();
    const int cols = read_number();
    const Table map =
        (makes("blank-lines-as-rows") ? read_lines_as_rows : read_packed)(layers * rows, cols);
    const std::array<Place, 6> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {rows, 0}, {-rows, 0}}};
    const auto may_step = [&](Place at, Place step) {
      const Place next = at + step;
      return map[next] != '#' && (std::abs(step.row) == rows || at.row / rows == next.row / rows);
    };
    const int moves = moves_in_case(map, map.all('S').at(0), map.all('E').at(0), steps, may_step);
    if (moves == -1) {
      std::puts("Trapped!");
    } else {
      std::printf("Escaped in %d minute(s)%s\n", moves, makes("no-full-stop") ? "" : ".");
    }
  }
}

const Solutions mazes{{"boj-2178", maze_search},
                      {"programmers-1844", game_map},
                      {"leetcode-1091", binary_matrix},
                      {"programmers-159993", lever},
                      {"leetcode-1926", nearest_exit},
                      {"programmers-169199", ricochet},
                      {"boj-7562", knight},
                      {"boj-6593", dungeon}};

}  // namespace
