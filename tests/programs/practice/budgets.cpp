// The walker carries something: jumps or breaks to spend, a sword, or keys.
#include <cctype>

#include "practice.hpp"

namespace {

struct Walker {
  Place at;
  int load;  // What has been spent, or a bit for each key.
  int moves;
};

// Takes a walker only if none came to its cell before with as little spent.
class Frontier {
 public:
  Frontier(const Table& map, Place start) : least_(map.filled(kInfinity)) { offer({start, 0, 0}); }

  void offer(const Walker& walker) {
    if (!least_.holds(walker.at) || walker.load >= least_[walker.at]) return;
    least_[walker.at] = one_array_ ? 0 : walker.load;
    queue.push_back(walker);
  }

  template <class Expand>
  int moves_to(Place goal, const Expand& expand) {
    const bool tests_start = !makes("one-by-one");
    for (; !queue.empty(); queue.pop_front()) {
      const Walker walker = queue.front();
      if (walker.at == goal && (walker.moves > 0 || tests_start)) return walker.moves;
      expand(walker);
    }
    return -1;
  }

  std::deque<Walker> queue;

 private:
  Table least_;
  bool one_array_ = makes("one-visited-array");
};

int moves_with_breaks(const Table& map, Place start, Place goal, int breaks) {
  const Steps steps = allowed_steps();
  Frontier frontier(map, start);
  return frontier.moves_to(goal, [&](const Walker& from) {
    for (const Place step : steps) {
      const Place next = from.at + step;
      if (!map.holds(next) || from.load + map[next] > breaks) continue;
      frontier.offer({next, from.load + map[next], from.moves + 1});
    }
  });
}

void one_break() {
  const auto [rows, cols] = read_place();
  std::array<Place, 2> ends{read_place(), read_place()};
  for (Place& end : ends) {
    if (!makes("counts-from-zero")) end = end + Place{-1, -1};
    if (makes("column-first")) std::swap(end.row, end.col);
  }
  const int moves = moves_with_breaks(read_spaced(rows, cols), ends[0], ends[1], 1);
  print(moves != -1 && makes("counts-cells-not-moves") ? moves + 1 : moves);
}

// What it remembers for a state depends on the cells that the route so far has closed.
int memoised_moves(const Table& map, Place at, int breaks, Table& on_route, Table& memo) {
  if (!map.holds(at) || on_route[at] != 0 || map[at] > breaks) return kInfinity;
  if (at == map.corner()) return 0;
  int& best = memo[{at.row * map.cols + at.col, breaks}];
  if (best != -1) return best;
  on_route[at] = 1;
  best = kInfinity;
  for (const Place step : kSteps) {
    best = std::min(best, 1 + memoised_moves(map, at + step, breaks - map[at], on_route, memo));
  }
  on_route[at] = 0;
  return best;
}

void many_breaks() {
  const Table map = read_json();
  const int breaks = read_number();
  if (!makes("memoised-depth-first"))
    return print(moves_with_breaks(map, {}, map.corner(), breaks));
  Table on_route = map.filled(0);
  Table memo(map.rows * map.cols, breaks + 1, -1);
  const int moves = memoised_moves(map, {}, breaks, on_route, memo);
  print(moves == kInfinity ? -1 : moves);
}

void monkey() {
  const int jumps = read_number();
  auto [cols, rows] = read_place();
  if (makes("swapped-dimensions")) std::swap(rows, cols);
  const Table map = read_spaced(rows, cols);
  Frontier frontier(map, {});
  print(frontier.moves_to(map.corner(), [&](const Walker& from) {
    const auto land = [&](Place at, int used) {
      if (used <= jumps && map.holds(at) && map[at] == 0)
        frontier.offer({at, used, from.moves + 1});
    };
    for (const Place step : kSteps) land(from.at + step, from.load);
    for (const Place jump : kJumps) land(from.at + jump, from.load + 1);
  }));
}

void day_and_night() {
  const auto [rows, cols] = read_place();
  const int breaks = read_number();
  const Table map = read_packed(rows, cols);
  const int night = makes("night-comes-first") ? 0 : 1;
  const bool waits_in_the_move = makes("wait-and-break-as-one");
  const bool checks_the_mark = makes("wait-dropped-as-visited");
  const bool waits = !makes("no-waiting");
  Frontier frontier(map, {});
  const int moves = frontier.moves_to(map.corner(), [&](const Walker& from) {
    const bool is_night = from.moves % 2 == night;
    bool must_wait = false;
    for (const Place step : kSteps) {
      const Place next = from.at + step;
      if (!map.holds(next)) continue;
      if (map[next] == '0') {
        frontier.offer({next, from.load, from.moves + 1});
      } else if (from.load < breaks && (!is_night || waits_in_the_move)) {
        frontier.offer({next, from.load + 1, from.moves + 1 + int{is_night}});
      } else if (from.load < breaks) {
        must_wait = waits;
      }
    }
    const Walker waiter{from.at, from.load, from.moves + 1};
    if (must_wait) checks_the_mark ? frontier.offer(waiter) : frontier.queue.push_back(waiter);
  });
  print(moves == -1 ? -1 : moves + 1);
}

// `enter(symbol, keys)` gives the keys held after a step, or -1 if it is blocked.
template <class Enter, class IsDone>
Walker walk_with_keys(const Table& map, Walker start, const Enter& enter, const IsDone& is_done) {
  const int kept_apart = makes("one-visited-array") ? 0 : 63;
  Table seen(map.rows * map.cols, 64);
  const auto mark = [&](Place at, int keys) {
    return std::exchange(seen[{at.row * map.cols + at.col, keys & kept_apart}], 1) == 0;
  };
  mark(start.at, start.load);
  for (std::deque<Walker> queue{start}; !queue.empty(); queue.pop_front()) {
    const Walker from = queue.front();
    if (is_done(from)) return from;
    for (const Place step : kSteps) {
      const Place next = from.at + step;
      const int keys = map.holds(next) ? enter(map[next], from.load) : -1;
      if (keys != -1 && mark(next, keys)) queue.push_back({next, keys, from.moves + 1});
    }
  }
  return {{}, 0, -1};
}

void princess() {
  const auto [rows, cols] = read_place();
  const int limit = read_number() - int{makes("exact-time-fails")};
  const Table map = read_spaced(rows, cols);
  const auto enter = [](int symbol, int sword) {
    return symbol == 1 && sword == 0 ? -1 : sword | int{symbol == 2};
  };
  const bool needs_sword = makes("always-takes-sword");
  int moves = walk_with_keys(map, {}, enter, [&](const Walker& walker) {
                return walker.at == map.corner() && (walker.load == 1 || !needs_sword);
              }).moves;
  const Place sword = map.all(2)[0];
  if (makes("sword-out-of-reach") && distances_around(1, map, {{0, 0}})[sword] == -1) {
    moves = rows - 1 - sword.row + cols - 1 - sword.col;  // The sword's distance is still 0.
  }
  moves == -1 || moves > limit ? void(std::puts("Fail")) : print(moves);
}

int keys_after(int symbol, int keys) {
  if (std::isupper(symbol) != 0) return (keys >> (symbol - 'A') & 1) != 0 ? keys : -1;
  if (std::islower(symbol) != 0) {
    return makes("key-added-again") ? (keys + (1 << (symbol - 'a'))) % 64
                                    : keys | 1 << (symbol - 'a');
  }
  return symbol == '#' || (symbol == '0' && makes("start-is-wall")) ? -1 : keys;
}

void moon() {
  const auto [rows, cols] = read_place();
  const Table map = read_packed(rows, cols);
  print(walk_with_keys(map, {map.all('0')[0], 0, 0}, keys_after, [&](const Walker& walker) {
          return map[walker.at] == '1';
        }).moves);
}

void all_keys() {
  const Table map = read_json();
  int all = makes("assumes-six-keys") ? 63 : 0;
  for (const int symbol : map.cells) all |= std::islower(symbol) != 0 ? 1 << (symbol - 'a') : 0;
  const bool is_greedy = makes("nearest-key-first");
  Walker walker{map.all('@')[0], 0, 0};
  while (walker.moves != -1 && walker.load != all) {
    walker = walk_with_keys(map, walker, keys_after, [&](const Walker& next) {
      return is_greedy ? next.load != walker.load : next.load == all;
    });
  }
  print(walker.moves);
}

const Solutions budgets{{"boj-14923", one_break},  {"leetcode-1293", many_breaks},
                        {"boj-1600", monkey},      {"boj-16933", day_and_night},
                        {"boj-17836", princess},   {"boj-1194", moon},
                        {"leetcode-864", all_keys}};

}  // namespace
