// The questions that the benchmarks put to each contender on a Moving AI map, and how they are
// timed.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <functional>
#include <limits>
#include <memory>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>
#include <waygrid/waygrid.hpp>

namespace waygrid::bench {

struct Trip {
  Cell from;
  Cell to;
};

inline std::vector<Trip> read_trips(const std::string& path) {
  std::ifstream file(path);
  std::string word;
  std::getline(file, word);
  std::vector<Trip> trips;
  for (Trip trip; file >> word >> word >> word >> word >> trip.from.col >> trip.from.row >>
                  trip.to.col >> trip.to.row >> word;) {
    trips.push_back(trip);
  }
  if (trips.empty()) throw std::runtime_error(path + " has no queries");
  return trips;
}

/// At most so many, evenly spaced.
inline std::vector<Trip> sample_of(const std::vector<Trip>& trips, std::size_t most) {
  std::vector<Trip> sample(std::min(most, trips.size()));
  for (std::size_t each = 0; each < sample.size(); ++each) {
    sample[each] = trips[(2 * each + 1) * trips.size() / (2 * sample.size())];
  }
  return sample;
}

inline bool is_floor(const Grid& grid, Cell cell) {
  return grid.contains(cell) && grid.at(cell) == Terrain::Floor;
}

template <class Visit>
void for_each_cell(const Grid& grid, Visit visit) {
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) visit(cell);
  }
}

/// Costs from 1 to 9, the same over each square of 8 x 8 cells or drawn afresh for each cell.
enum class Costs { None, Patches, Noise };

inline Grid with_costs(Grid grid, Costs costs) {
  if (costs == Costs::None) return grid;
  std::mt19937 random(1);
  for_each_cell(grid, [&](Cell cell) {
    const std::int64_t patch = cell.row / 8 * 7 + cell.col / 8 * 13;
    grid.set_cost(cell,
                  1 + (costs == Costs::Noise ? static_cast<std::int64_t>(random()) : patch) % 9);
  });
  return grid;
}

enum class Asks { Cost, Route, Field };

struct Question {
  const char* name;
  Asks asks;
  Diagonals diagonals;
  Costs costs;
};

/// Only `search` is timed. `answer` is then the cost, or 0 with no route, or the sum of a field.
struct Contender {
  std::function<void(const Trip&)> search;
  std::function<double()> answer;
};

template <class Search>
Contender answering_at_once(Search search) {
  const auto last = std::make_shared<double>();
  return {[last, search = std::move(search)](const Trip& trip) mutable { *last = search(trip); },
          [last] { return *last; }};
}

template <class Value>
double sum_of_field(const std::vector<Value>& values) {
  double sum = 0;
  for (const Value value : values)
    sum += value > 0 && value < std::numeric_limits<Value>::max() ? value : 0;
  return sum;
}

/// The library through its public calls, on a new solver.
inline Contender waygrid_contender(const Grid& grid, const Question& question) {
  const auto solver = std::make_shared<Solver>();
  auto ask = [query = Query{.rules = Walk{.diagonals = question.diagonals}}](
                 const Trip& trip) mutable -> const Query& {
    query.starts = {trip.from};
    query.goals = {trip.to};
    return query;
  };
  const auto field_of = [&]<class Value>(Value /*type*/) -> Contender {
    const auto values =
        std::make_shared<std::vector<Value>>(std::int64_t{grid.rows()} * grid.cols());
    return {[&grid, solver, ask, values](const Trip& trip) mutable {
              solver->field(grid, ask(trip), FieldKind::Start, *values);
            },
            [values] { return sum_of_field(*values); }};
  };
  if (question.asks == Asks::Field)
    return question.diagonals == Diagonals::No ? field_of(std::int32_t{}) : field_of(0.0);
  return answering_at_once([&grid, solver, ask, asks = question.asks](const Trip& trip) mutable {
    if (asks == Asks::Cost) return solver->cost(grid, ask(trip)).value_or(0);
    const std::optional<Route> route = solver->route(grid, ask(trip));
    return route ? route->cost() : 0;
  });
}

/// A contender's answers, and the least time that each trip took in any pass.
class Timing {
 public:
  void add_pass(const Contender& contender, const std::vector<Trip>& trips) {
    least_.resize(trips.size(), std::numeric_limits<double>::infinity());
    answers_.resize(trips.size());
    for (std::size_t trip = 0; trip < trips.size(); ++trip) {
      const auto begin = std::chrono::steady_clock::now();
      contender.search(trips[trip]);
      const std::chrono::duration<double, std::micro> taken =
          std::chrono::steady_clock::now() - begin;
      least_[trip] = std::min(least_[trip], taken.count());
      answers_[trip] = contender.answer();
    }
  }

  double microseconds() const {
    return std::accumulate(least_.begin(), least_.end(), 0.0) / static_cast<double>(least_.size());
  }
  const std::vector<double>& answers() const { return answers_; }

  /// Throws unless each answer is the other's, to within a share of it.
  void require_answers_of(const Timing& other, double tolerance = 1e-10) const {
    for (std::size_t trip = 0; trip < answers_.size(); ++trip) {
      if (std::abs(answers_[trip] - other.answers_[trip]) <= tolerance * answers_[trip]) continue;
      throw std::runtime_error("the answers differ: " + std::to_string(answers_[trip]) + " and " +
                               std::to_string(other.answers_[trip]));
    }
  }

 private:
  std::vector<double> least_;
  std::vector<double> answers_;
};

}  // namespace waygrid::bench
