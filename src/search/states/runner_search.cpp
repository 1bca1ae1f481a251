#include "search/states/runner_search.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <string>
#include <utility>
#include <vector>

namespace waygrid::detail {
namespace {

struct Parent {
  std::uint32_t place;  // In the list of parents, whose first places stand for the starts.
  Direction way;
};

Route route_to(const Task& task, const Runner& last, const std::deque<Parent>& parents) {
  std::string letters;
  std::uint32_t place = last.note;
  for (; place >= task.query.starts.size(); place = parents[place].place) {
    letters += letter_of(parents[place].way);
  }
  std::reverse(letters.begin(), letters.end());
  std::vector<Cell> broken;
  Cell cell = task.query.starts[place];
  for (std::size_t move = 0; broken.size() < last.breaks; ++move) {
    cell = neighbour(cell, *direction_of(letters[move]));
    if (task.planes.is_wall(cell)) broken.push_back(cell);
  }
  const Cell end = task.query.to_edge ? neighbour(last.cell, opposite(last.way)) : last.cell;
  return {task.query.starts[place], end, std::move(letters), std::move(broken)};
}

}  // namespace

void RunnerSearch::begin(const Task& task, const FireTimes* fire, const Variation& variation) {
  search_.begin(space_.emplace(task, fire, variation, buffers_));
}

void RunnerSearch::expand(const Runner& runner) { search_.expand(runner); }

std::optional<Runner> RunnerSearch::best_win() {
  std::optional<Runner> best;
  while (const Runner* const runner = !best || search_.has_tie() ? next() : nullptr) {
    if (!space_->wins(*runner)) {
      expand(*runner);
    } else if (best) {
      space_->merge(*best, *runner);
    } else {
      best = *runner;
    }
  }
  return best;
}

std::optional<Route> find_route_in_states(RunnerSearch& search, const Task& task) {
  const FireTimes fire(task);
  search.begin(task, &fire);
  std::deque<Parent> parents(task.query.starts.size());
  while (Runner* const runner = search.next()) {
    if (search.cost() != RunnerSearch::Cost{}) {
      if (parents.size() == std::numeric_limits<std::uint32_t>::max()) throw std::bad_alloc();
      parents.push_back({runner->note, runner->way});
      runner->note = static_cast<std::uint32_t>(parents.size() - 1);
    }
    if (search.space().wins(*runner)) return route_to(task, *runner, parents);
    search.expand(*runner);
  }
  return std::nullopt;
}

}  // namespace waygrid::detail
