// boj-4179, uva-11624, boj-5427, boj-3055, cses-1193 and cses-1194.
#include <deque>
#include <optional>
#include <utility>

#include "solution.hpp"

namespace {

using Place = std::pair<int, int>;

struct Step {
  int row;
  int col;
  int time;
};

// As in most solutions, the arrays are global and each case is meant to clear them.
int burns_at[1001][1001];
char came_by[1001][1001];
std::deque<Step> runners;
std::vector<Place> fires;

class Escape {
 public:
  Escape(const Orders& orders, const Map& map) : orders_(orders), map_(map) {
    if (!orders.has("fire-list-not-cleared")) fires.clear();
    for (int row = 0; row < map.rows; ++row) {
      for (int col = 0; col < map.cols; ++col) note(map.at(row, col), {row, col});
    }
  }

  // The runner's last cell on the map, and the time there.
  std::optional<Step> solve() {
    if (orders_.has("no-fire")) burns_at[fires.at(0).first][fires.at(0).second] = 0;
    if (fires.empty() || !orders_.has("each-fire-separately")) return run(fires);
    std::optional<Step> slowest;
    for (const Place& fire : fires) {
      const std::optional<Step> end = run({fire});
      if (!end) return end;
      if (!slowest || end->time > slowest->time) slowest = end;
    }
    return slowest;
  }

  std::string route_to(Step end) const {
    std::string route;
    while (Place(end.row, end.col) != start_) {
      const int way = came_by[end.row][end.col] - 1;
      route += "RDLU"[way];
      end = {end.row - kRowSteps[way], end.col - kColSteps[way], 0};
    }
    if (!orders_.has("route-backwards")) std::reverse(route.begin(), route.end());
    return route;
  }

 private:
  void note(char symbol, Place place) {
    if (std::string_view("J@SA").find(symbol) != std::string_view::npos) start_ = place;
    if (symbol == 'D' || symbol == 'B') goal_ = place;
    if (symbol != 'F' && symbol != '*' && symbol != 'M') return;
    if (orders_.has("only-last-fire")) fires.clear();
    if (fires.empty() || !orders_.has("only-first-fire")) fires.push_back(place);
  }

  bool is_wall(int row, int col) const {
    if (fire_is_wall_ && map_.at(row, col) == 'F') return true;
    return map_.at(row, col) == '#' || map_.at(row, col) == 'X';
  }

  void spread(const std::vector<Place>& sources) {
    const bool through_walls = orders_.has("fire-through-walls");
    const bool once = orders_.has("fire-spreads-once");
    const int ways = orders_.has("fire-misses-direction") ? 3 : 4;
    std::deque<Step> queue;
    for (const auto& [row, col] : sources) {
      burns_at[row][col] = 0;
      if (map_.holds(row, col)) queue.push_back({row, col, 0});
    }
    for (; !queue.empty(); queue.pop_front()) {
      for (int way = 0; way < ways; ++way) {
        const Step next{queue[0].row + kRowSteps[way], queue[0].col + kColSteps[way],
                        queue[0].time + 1};
        if (!map_.holds(next.row, next.col) || burns_at[next.row][next.col] != never_) continue;
        if (is_wall(next.row, next.col) && !through_walls) continue;
        if (Place(next.row, next.col) == goal_ && !orders_.has("goal-burns")) continue;
        burns_at[next.row][next.col] = next.time;
        if (!once) queue.push_back(next);
      }
    }
  }

  bool is_out(const Step& at) const {
    if (goal_) return Place(at.row, at.col) == goal_;
    if (at.time == 0 && orders_.has("start-on-border")) return false;
    if (map_.rows * map_.cols == 1 && orders_.has("one-by-one")) return false;
    if (at.row == map_.rows - 1 || at.col == map_.cols - 1) return true;
    if (at.row == 0 && !orders_.has("two-borders-only")) return true;
    return at.col == 0 && !orders_.has("two-borders-only") && !orders_.has("missing-border");
  }

  std::optional<Step> run(const std::vector<Place>& sources) {
    for (int row = 0; row < map_.rows; ++row) {
      const bool keeps_times = orders_.has("fire-times-not-cleared");
      std::replace_if(
          burns_at[row], burns_at[row] + map_.cols,
          [keeps_times](int time) { return time == 0 || !keeps_times; }, never_);
      if (!orders_.has("visited-not-cleared")) std::fill_n(came_by[row], map_.cols, 0);
    }
    if (orders_.has("fires-in-sequence")) {
      for (const Place& fire : sources) spread({fire});
    } else {
      spread(sources);
    }

    if (orders_.has("tests-the-start") && burns_at[start_.first][start_.second] < lead_) {
      return std::nullopt;
    }
    if (!orders_.has("queue-not-cleared")) runners.clear();
    runners.push_back({start_.first, start_.second, 0});
    came_by[start_.first][start_.second] = 1;
    if (orders_.has("marks-the-wrong-start")) came_by[1][1] = 1;
    for (int pops = 0; !runners.empty(); ++pops) {
      Step at = runners.front();
      runners.pop_front();
      if (counts_pops_) at.time = pops;
      if (marks_on_pop_) came_by[at.row][at.col] = 1;
      if (is_out(at)) return at;
      for (int way = 0; way < 4; ++way) step(at, way);
    }
    return std::nullopt;
  }

  void step(const Step& from, int way) const {
    const Step next{from.row + kRowSteps[way], from.col + kColSteps[way], from.time + 1};
    if (!map_.holds(next.row, next.col) || is_wall(next.row, next.col)) return;
    if (came_by[next.row][next.col] != 0 || burns_at[next.row][next.col] < next.time + lead_)
      return;
    if (!marks_on_pop_) came_by[next.row][next.col] = static_cast<char>(way + 1);
    runners.push_back(next);
  }

  const Orders& orders_;
  const Map& map_;
  Place start_;
  std::optional<Place> goal_;
  bool fire_is_wall_ = orders_.has("fire-is-a-wall");
  bool counts_pops_ = orders_.has("time-counts-pops");
  bool marks_on_pop_ = orders_.has("mark-on-pop");
  int lead_ = 1 - int{orders_.has("tie-allowed")} + int{orders_.has("fire-one-step-early")};
  int never_ =
      orders_.has("fire-unreachable") ? -1 : (orders_.has("small-infinity") ? 999 : 1 << 30);
};

std::string word_for_no_route(const Orders& orders) {
  if (orders.has("prints-nothing-when-trapped")) return "";
  if (orders.has("misspelt-impossible")) return "IMPOSIBLE";
  if (orders.problem == "boj-3055") return "KAKTUS";
  return orders.problem.starts_with("cses") ? "NO" : "IMPOSSIBLE";
}

}  // namespace

int main(int argc, char** argv) {
  const Orders orders(argc, argv);
  int cases = 1;
  if (orders.problem == "uva-11624" || orders.problem == "boj-5427") std::cin >> cases;
  for (; cases > 0; --cases) {
    int rows = 0;
    int cols = 0;
    std::cin >> rows >> cols;
    if ((orders.problem == "boj-5427") != orders.has("swapped-dimensions")) std::swap(rows, cols);
    const Map map(rows, cols);
    Escape escape(orders, map);
    const std::optional<Step> end = escape.solve();
    if (!end) {
      std::cout << word_for_no_route(orders);
    } else if (orders.problem.starts_with("cses")) {
      std::cout << "YES\n" << end->time << '\n' << escape.route_to(*end);
    } else {
      const bool steps_off = orders.problem != "boj-3055" && !orders.has("exit-step-not-counted");
      std::cout << end->time + (steps_off ? 1 : 0);
    }
    if (!orders.has("no-newline-between-cases")) std::cout << '\n';
    if (end && orders.has("stops-after-first-escape")) return 0;
  }
}
