// Every state is played out through `Play`, so the measures hold under any rule, even one that
// changes the world. That copies the map for each move, which is why the work is limited.
#include "waygrid/difficulty.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "core/rules/play.hpp"

namespace waygrid::detail {
namespace {

constexpr std::int64_t kMostMeasuredCells = 10'000;
constexpr std::int64_t kMostMeasuredStates = 5'000;
constexpr std::int64_t kMostStatesTimesCells = 10'000'000;
constexpr std::size_t kMostStatesTimesCosts = 2'000'000;
constexpr std::size_t kMostCosts = 10'000;

/// The states that can be reached alive, numbered as they are found, and the moves between them.
struct StateGraph {
  struct Edge {
    std::size_t to;
    Cost price;
    std::size_t price_number;
  };
  struct Node {
    bool wins = false;
    int choices = 0;  // The fatal moves too, which have no edge.
    std::vector<Edge> edges{};
  };

  std::vector<Node> nodes;
  std::map<Cost, std::size_t> prices;  // The number of each.
  std::size_t living_starts = 0;       // The first nodes.
  std::size_t starts = 0;
};

/// Empty past `most_states`.
std::optional<StateGraph> explore(const Task& task, std::size_t most_states) {
  StateGraph graph;
  std::deque<Play> frontier;
  // Many states share their marks, which are as large as the map, so those are stored once.
  std::map<Marks, std::size_t> worlds;
  std::map<std::pair<std::size_t, Play::State>, std::size_t> numbers;
  const auto number_of = [&](Play&& play) {
    Play::State state = play.state();
    const auto world = worlds.try_emplace(std::exchange(state.marks, {}), worlds.size()).first;
    const auto [found, is_new] = numbers.try_emplace({world->second, state}, numbers.size());
    if (is_new) frontier.push_back(std::move(play));
    return found->second;
  };
  const std::set<Cell> starts(task.query.starts.begin(), task.query.starts.end());
  if (starts.size() > most_states) return std::nullopt;
  for (const Cell start : starts) {
    Play play(task.grid, task.query, start);
    if (play.loss() == Failure::None) number_of(std::move(play));
  }
  graph.starts = starts.size();
  graph.living_starts = numbers.size();
  for (; !frontier.empty() && numbers.size() <= most_states; frontier.pop_front()) {
    const Play& play = frontier.front();
    StateGraph::Node& node = graph.nodes.emplace_back(StateGraph::Node{.wins = play.won()});
    if (node.wins) continue;
    for (const Direction way : directions_of(task.rules.walk)) {
      Play next = play;
      const Failure failure = next.step(way);
      if (failure != next.loss()) continue;  // It is not allowed.
      ++node.choices;
      if (failure != Failure::None) continue;
      const auto price = graph.prices.try_emplace(next.cost() - play.cost(), graph.prices.size());
      node.edges.push_back({number_of(std::move(next)), price.first->first, price.first->second});
    }
  }
  return frontier.empty() ? std::optional(std::move(graph)) : std::nullopt;
}

std::vector<bool> states_that_can_win(const StateGraph& graph) {
  std::vector<std::vector<std::size_t>> sources(graph.nodes.size());
  std::vector<std::size_t> stack;
  for (std::size_t state = 0; state < graph.nodes.size(); ++state) {
    for (const StateGraph::Edge& edge : graph.nodes[state].edges) sources[edge.to].push_back(state);
    if (graph.nodes[state].wins) stack.push_back(state);
  }
  std::vector<bool> can_win(graph.nodes.size());
  while (!stack.empty()) {
    const std::size_t state = stack.back();
    stack.pop_back();
    if (can_win[state]) continue;
    can_win[state] = true;
    stack.insert(stack.end(), sources[state].begin(), sources[state].end());
  }
  return can_win;
}

/// Spreads the chance of being in each state at each cost, cheapest first, so the first win is at
/// the par. It only divides and adds, in a fixed order, so every platform rounds alike.
std::optional<double> random_win_chance(const StateGraph& graph, const std::vector<bool>& can_win) {
  constexpr double kUnreached = -1;  // A chance of 0 may be one too small for a double.
  const std::size_t states = graph.nodes.size();
  std::map<Cost, std::vector<double>> chances;
  const auto chances_at = [&](Cost cost) {
    return chances.try_emplace(cost, states, kUnreached).first->second.data();
  };
  std::fill_n(chances_at({}), graph.living_starts, 1 / static_cast<double>(graph.starts));
  std::optional<Cost> most;
  double won = 0;
  for (std::size_t costs_done = 0; !chances.empty(); chances.erase(chances.begin()), ++costs_done) {
    const auto& [cost, now] = *chances.begin();
    if (most && cost > *most) break;
    std::vector<double*> after_paying(graph.prices.size());
    for (std::size_t state = 0; state < states; ++state) {
      if (now[state] == kUnreached || !can_win[state]) continue;
      const StateGraph::Node& node = graph.nodes[state];
      if (node.wins) {
        won += now[state];
        most = most.value_or(cost + cost);
      }
      for (const StateGraph::Edge& edge : node.edges) {
        double*& later = after_paying[edge.price_number];
        if (later == nullptr) later = chances_at(cost + edge.price);
        later[edge.to] = std::max(later[edge.to], 0.0) + now[state] / node.choices;
      }
      const std::size_t costs = costs_done + chances.size();
      if (costs > kMostCosts || costs * states > kMostStatesTimesCosts) return std::nullopt;
    }
  }
  return std::min(won, 1.0);
}

}  // namespace
}  // namespace waygrid::detail

waygrid::Difficulty waygrid::difficulty(const Grid& grid, const Query& query) {
  using namespace detail;
  const Task task = resolve_playable(grid, query);
  const std::int64_t cells = std::int64_t{grid.rows()} * grid.cols();
  if (cells > kMostMeasuredCells) return {};
  const std::optional<StateGraph> graph = explore(
      task, static_cast<std::size_t>(std::min(kMostMeasuredStates, kMostStatesTimesCells / cells)));
  if (!graph) return {};
  const std::vector<bool> can_win = states_that_can_win(*graph);
  return {std::ssize(can_win), std::count(can_win.begin(), can_win.end(), false),
          random_win_chance(*graph, can_win)};
}
