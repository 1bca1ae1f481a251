// Where a slider can get to, and where it can no longer win.
//
// Under a limit, a slider is stuck wherever the moves made so far and the fewest that win from
// there come to more than the limit. A player may dawdle, so this needs the *latest* arrival at
// each state.
//
// The fronts of all walks are followed move by move. Nearly every slide can be undone, and whoever
// has been able to go there and back could have come any even number of moves later: such arrivals
// need following only once for each parity. The others die out, or come to repeat.
#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/analysis/inquiry.hpp"

namespace waygrid::detail {
namespace {

/// The runner's cell and keys.
struct SliderState {
  Cell cell;
  LetterSet keys;
  bool wins;
  std::vector<std::size_t> next{};  // None after a win.
  std::int64_t latest = -1;
  std::array<bool, 2> can_dawdle{};  // On the way to an arrival of that parity.
};

/// All that can be reached within the limit. `starts` is given the first ones.
std::vector<SliderState> slider_states(const Task& task, std::vector<std::size_t>& starts) {
  std::vector<SliderState> states;
  std::unordered_map<std::int64_t, std::size_t> numbers;
  IceRuns runs;
  Play play(task.grid, task.query, task.query.starts.front(), &runs);
  const auto number_of_play = [&] {
    const std::int64_t place =
        std::int64_t{play.runner().row} * task.grid.cols() + play.runner().col;
    const auto [entry, is_new] =
        numbers.try_emplace(place << kLetterCount | play.keys(), states.size());
    if (is_new) states.push_back({play.runner(), play.keys(), play.won()});
    return entry->second;
  };
  for (const Cell start : task.query.starts) {
    play.restart(start);
    starts.push_back(number_of_play());
  }
  std::size_t from = 0;
  for (std::int64_t moves = 0; moves < *task.query.limit && from < states.size(); ++moves) {
    for (const std::size_t end = states.size(); from < end; ++from) {
      heed_interrupt(32);
      for (const Direction way : kDirections) {
        play.restart(states[from].cell, states[from].keys);
        if (play.won() || play.step(way) != Failure::None) continue;
        const std::size_t to = number_of_play();
        states[from].next.push_back(to);
      }
    }
  }
  return states;
}

bool can_go_and_come_back(const std::vector<SliderState>& states, std::size_t from) {
  return std::any_of(states[from].next.begin(), states[from].next.end(), [&](std::size_t to) {
    return std::count(states[to].next.begin(), states[to].next.end(), from) != 0;
  });
}

void spend_visits(std::int64_t& left, std::int64_t visits) {
  heed_interrupt(visits + 1);
  left -= visits;
  if (left >= 0) return;
  throw Error("the one-way loops of this map take too long to follow up to so high a limit", {},
              Error::Kind::PastLimit);
}

void find_latest_arrivals(std::vector<SliderState>& states, std::vector<std::size_t> hurried,
                          std::int64_t limit) {
  std::int64_t visits_left = 100'000'000 + 100 * std::ssize(states);
  std::vector<std::size_t> dawdling;
  std::vector<std::size_t> seen_before;  // As in Brent's search for a cycle.
  for (std::int64_t moves = 0, seen_at = 0;; ++moves) {
    std::vector<std::size_t> next_hurried;
    std::vector<std::size_t> next_dawdling;
    const auto arrive = [&](std::size_t number, bool has_dawdled) {
      SliderState& state = states[number];
      bool& can_dawdle = state.can_dawdle[static_cast<std::size_t>(moves % 2)];
      if (can_dawdle) return;
      can_dawdle = has_dawdled || can_go_and_come_back(states, number);
      state.latest = std::max(state.latest, can_dawdle ? limit - (limit - moves) % 2 : moves);
      std::vector<std::size_t>& front = can_dawdle ? next_dawdling : next_hurried;
      front.insert(front.end(), state.next.begin(), state.next.end());
    };
    for (const std::size_t number : dawdling) arrive(number, true);
    for (const std::size_t number : hurried) arrive(number, false);
    dawdling = std::move(next_dawdling);
    hurried = std::move(next_hurried);
    if (moves == limit || (dawdling.empty() && hurried.empty())) return;
    std::sort(hurried.begin(), hurried.end());
    hurried.erase(std::unique(hurried.begin(), hurried.end()), hurried.end());

    if (!dawdling.empty()) {
      seen_before.clear();
    } else if (const std::int64_t period = moves - seen_at;
               period % 2 == 0 && hurried == seen_before) {
      moves += std::max<std::int64_t>((limit - moves) / period - 1, 0) * period;
      seen_before.clear();
    } else if (moves / 2 >= seen_at) {
      seen_before = hurried;
      seen_at = moves;
    }
    spend_visits(visits_left, std::ssize(hurried));
  }
}

void find_stuck_by_limit(const Task& task, CellSet& stuck) {
  std::vector<std::size_t> starts;
  std::vector<SliderState> states = slider_states(task, starts);
  find_latest_arrivals(states, starts, *task.query.limit);
  const std::vector<std::int64_t> to_win = moves_to_win(states);
  for (std::size_t at = 0; at < states.size(); ++at) {
    if (to_win[at] < 0 || states[at].latest > *task.query.limit - to_win[at])
      stuck.insert(states[at].cell);
  }
}

void find_stuck_for_good(Solver& solver, const Task& task, CellSet& stuck) {
  RunnerSearch& search = begin_search(solver, task, {.sources = Variation::Sources::Goals});
  StateTable<bool> can_win;
  can_win.reset(search.space().index_count(), search.space().is_sparse());
  while (const Runner* const runner = search.next()) {
    can_win[search.space().index_of(*runner)] = true;
    search.expand(*runner);
  }
  search.begin(task, nullptr);
  while (const Runner* const runner = search.next()) {
    if (!can_win.get(search.space().index_of(*runner))) stuck.insert(runner->cell);
    if (!search.space().wins(*runner)) search.expand(*runner);
  }
}

}  // namespace

std::vector<Cell> stuck_cells(Solver& solver, const Task& task) {
  CellSet stuck(task.grid, {});
  task.query.limit ? find_stuck_by_limit(task, stuck) : find_stuck_for_good(solver, task, stuck);
  return stuck.in_row_order();
}

std::int64_t touched_count(Solver& solver, const Task& task) {
  CellSet touched(task.grid, task.query.starts);
  RunnerSearch& search = begin_search(solver, task, {.touched = &touched});
  while (const Runner* const runner = search.next()) search.expand(*runner);
  return touched.size();
}

}  // namespace waygrid::detail
