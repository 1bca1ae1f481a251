// Every state is played out through `Play`, so the measures hold under any rule, even one that
// changes the world. That copies the map for each move, which is why the work is limited.
#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "core/analysis/inquiry.hpp"

namespace waygrid::detail {
namespace {

constexpr std::int64_t kMostMeasuredCells = 10'000;
constexpr std::int64_t kMostMeasuredStates = 5'000;
constexpr std::int64_t kMostStatesTimesCells = 10'000'000;
constexpr std::size_t kMostStatesTimesCosts = 2'000'000;
constexpr std::size_t kMostCosts = 10'000;

/// The states that can be reached alive, numbered as they are found, and the moves between them.
struct StateGraph {
  struct Node {
    bool wins = false;
    int choices = 0;  // The fatal moves too, which lead to no state.
    std::vector<std::size_t> next{};
    std::vector<std::size_t> prices{};  // Of the moves to those, by their places in the list.
  };

  std::vector<Node> nodes;
  std::vector<Cost> prices;
  std::size_t living_starts = 0;  // The first nodes.
  std::size_t starts = 0;
};

/// Empty past `most_states`.
std::optional<StateGraph> explore(const Task& task, std::size_t most_states) {
  StateGraph graph;
  std::deque<Play> frontier;
  std::map<Cost, std::size_t> places;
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
      const auto [price, is_new] = places.try_emplace(next.cost() - play.cost(), places.size());
      if (is_new) graph.prices.push_back(price->first);
      node.prices.push_back(price->second);
      node.next.push_back(number_of(std::move(next)));
    }
  }
  return frontier.empty() ? std::optional(std::move(graph)) : std::nullopt;
}

/// Spreads the chance of being in each state at each cost, cheapest first, so the first win is at
/// the par. It only divides and adds, in a fixed order, so every platform rounds alike.
std::optional<double> random_win_chance(const StateGraph& graph,
                                        const std::vector<std::int64_t>& to_win) {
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
      if (now[state] == kUnreached || to_win[state] < 0) continue;
      const StateGraph::Node& node = graph.nodes[state];
      if (node.wins) {
        won += now[state];
        most = most.value_or(cost + cost);
      }
      for (std::size_t move = 0; move < node.next.size(); ++move) {
        double*& later = after_paying[node.prices[move]];
        if (later == nullptr) later = chances_at(cost + graph.prices[node.prices[move]]);
        later[node.next[move]] = std::max(later[node.next[move]], 0.0) + now[state] / node.choices;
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
  const std::vector<std::int64_t> to_win = moves_to_win(graph->nodes);
  return {std::ssize(to_win), std::count(to_win.begin(), to_win.end(), -1),
          random_win_chance(*graph, to_win)};
}
