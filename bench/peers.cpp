// Races the library against libtcod and Boost.Graph on a Moving AI scenario: one thread, routes
// included, each answer checked.
//
//   peers MAP SCENARIO [MOST_QUERIES]
#include <fmt/format.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <array>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <numbers>
#include <utility>

#include "questions.hpp"

namespace {

using namespace waygrid;
using namespace waygrid::bench;

constexpr std::array kQuestions{
    Question{"4-way route", Asks::Route, Diagonals::No, Costs::None},
    Question{"8-way route", Asks::Route, Diagonals::Clear, Costs::None},
    Question{"Weighted route", Asks::Route, Diagonals::No, Costs::Patches},
    Question{"4-way field", Asks::Field, Diagonals::No, Costs::None},
    Question{"8-way field", Asks::Field, Diagonals::Clear, Costs::None},
    Question{"Weighted field", Asks::Field, Diagonals::No, Costs::Patches},
};

constexpr std::size_t kMostFields = 5;

// The costs in a plain array, with 0 for a wall, as a game would keep them for either library.
class CostMap {
 public:
  explicit CostMap(const Grid& grid) : cols_(grid.cols()) {
    for_each_cell(grid, [&](Cell cell) {
      costs_.push_back(is_floor(grid, cell) ? static_cast<float>(grid.cost(cell)) : 0);
    });
  }

  std::uint32_t index(Cell cell) const {
    return static_cast<std::uint32_t>(cell.row * cols_ + cell.col);
  }
  Cell cell(std::uint32_t index) const {
    return {static_cast<int>(index) / cols_, static_cast<int>(index) % cols_};
  }

  /// The cost of the cell entered, or 0 if it or a side cell is a wall.
  float entering(Cell from, Cell to) const {
    const bool clear =
        costs_[index({from.row, to.col})] != 0 && costs_[index({to.row, from.col})] != 0;
    return clear ? costs_[index(to)] : 0;
  }

  double weight(Cell from, Cell to) const {
    return entering(from, to) *
           (from.row != to.row && from.col != to.col ? std::numbers::sqrt2 : 1);
  }

 private:
  std::int32_t cols_;
  std::vector<float> costs_;
};

// One path object serves every query; a diagonal cost of 0 forbids diagonal moves. Costs and the
// rule on corners need a callback, and a plain 4-way question takes libtcod's own map.
Contender tcod_contender(const Grid& grid, const Question& question) {
  const auto costs = std::make_shared<CostMap>(grid);
  const std::shared_ptr<TCOD_Map> map(TCOD_map_new(grid.cols(), grid.rows()), TCOD_map_delete);
  for_each_cell(grid, [&](Cell cell) {
    TCOD_map_set_properties(map.get(), cell.col, cell.row, true, is_floor(grid, cell));
  });
  const TCOD_path_func_t entering = [](int col, int row, int to_col, int to_row, void* data) {
    return static_cast<const CostMap*>(data)->entering({row, col}, {to_row, to_col});
  };
  const float diagonal = question.diagonals == Diagonals::No ? 0 : std::numbers::sqrt2_v<float>;
  const bool plain = question.diagonals == Diagonals::No && question.costs == Costs::None;
  if (question.asks == Asks::Field) {
    const std::shared_ptr<TCOD_Dijkstra> field(
        plain ? TCOD_dijkstra_new(map.get(), 0)
              : TCOD_dijkstra_new_using_function(grid.cols(), grid.rows(), entering, costs.get(),
                                                 diagonal),
        TCOD_dijkstra_delete);
    return {[costs, map, field](const Trip& trip) {
              TCOD_dijkstra_compute(field.get(), trip.from.col, trip.from.row);
            },
            [&grid, field] {
              double sum = 0;
              for_each_cell(grid, [&](Cell cell) {
                sum += std::max(0.0F, TCOD_dijkstra_get_distance(field.get(), cell.col, cell.row));
              });
              return sum;
            }};
  }
  const std::shared_ptr<TCOD_Path> path(
      plain
          ? TCOD_path_new_using_map(map.get(), 0)
          : TCOD_path_new_using_function(grid.cols(), grid.rows(), entering, costs.get(), diagonal),
      TCOD_path_delete);
  return {[map, path](const Trip& trip) {
            TCOD_path_compute(path.get(), trip.from.col, trip.from.row, trip.to.col, trip.to.row);
          },
          [costs, path] {
            double cost = 0;
            Cell cell;
            TCOD_path_get_origin(path.get(), &cell.col, &cell.row);
            for (Cell next; TCOD_path_walk(path.get(), &next.col, &next.row, false); cell = next)
              cost += costs->weight(cell, next);
            return cost;
          }};
}

// Boost's most compact graph, built once, under breadth-first search where every move costs 1, and
// else A* or Dijkstra's algorithm. Its manual ends a search early by throwing.
class BoostSearch {
 public:
  BoostSearch(const Grid& grid, const Question& question) : question_(question), costs_(grid) {
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Edge> weights;
    for_each_cell(grid, [&](Cell cell) {
      for (int key = 0; key < 9 && is_floor(grid, cell); ++key) {
        const Cell next{cell.row + key / 3 - 1, cell.col + key % 3 - 1};
        if (next == cell || (key % 2 == 0 && question.diagonals == Diagonals::No)) continue;
        if (!grid.contains(next) || costs_.entering(cell, next) == 0) continue;
        edges.emplace_back(costs_.index(cell), costs_.index(next));
        weights.push_back({costs_.weight(cell, next)});
      }
    });
    const Vertex count = costs_.index({grid.rows(), 0});
    graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(), count);
    parents_.resize(count);
    colours_.resize(count);
    distances_.resize(count);
    estimates_.resize(count);
  }

  void search(const Trip& trip) {
    const Vertex start = costs_.index(trip.from);
    const Vertex goal = question_.asks == Asks::Field ? kNoVertex : costs_.index(trip.to);
    route_.clear();
    try {
      run(start, goal);
    } catch (const Found&) {
      for (Vertex at = goal; at != start; at = parents_[at]) route_.push_back(at);
    }
  }

  double answer() const {
    if (question_.asks == Asks::Field) return sum_of_field(distances_);
    double cost = 0;
    for (const Vertex at : route_)
      cost += costs_.weight(costs_.cell(parents_[at]), costs_.cell(at));
    return cost;
  }

 private:
  using Vertex = std::uint32_t;
  static constexpr Vertex kNoVertex = ~Vertex{0};

  struct Edge {
    double weight;
  };
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                   boost::no_property, Vertex, Vertex>;

  struct Found {};

  template <class Event>
  struct StopAt {
    using event_filter = Event;
    Vertex goal;
    void operator()(Vertex vertex, const Graph& /*graph*/) const {
      if (vertex == goal) throw Found{};
    }
  };

  void run(Vertex start, Vertex goal) {
    const auto weights = boost::get(&Edge::weight, graph_);
    const auto by_vertex = [this](std::vector<double>& values) {
      return boost::make_iterator_property_map(values.begin(),
                                               boost::get(boost::vertex_index, graph_));
    };
    const bool counts_moves =
        question_.diagonals == Diagonals::No && question_.costs == Costs::None;
    const auto breadth_first = [&](auto events) {
      boost::breadth_first_search(
          graph_, start,
          boost::visitor(boost::make_bfs_visitor(events)).color_map(colours_.data()));
    };
    if (counts_moves && goal == kNoVertex) {
      std::fill(distances_.begin(), distances_.end(), 0);
      breadth_first(boost::record_distances(distances_.data(), boost::on_tree_edge()));
    } else if (counts_moves) {
      breadth_first(std::pair(boost::record_predecessors(parents_.data(), boost::on_tree_edge()),
                              StopAt<boost::on_discover_vertex>{goal}));
    } else if (goal == kNoVertex) {
      boost::dijkstra_shortest_paths(
          graph_, start, boost::weight_map(weights).distance_map(by_vertex(distances_)));
    } else {
      const double saving = question_.diagonals == Diagonals::No ? 0 : 2 - std::numbers::sqrt2;
      const auto heuristic = [this, saving, end = costs_.cell(goal)](Vertex vertex) {
        const int rows = std::abs(costs_.cell(vertex).row - end.row);
        const int cols = std::abs(costs_.cell(vertex).col - end.col);
        return rows + cols - saving * std::min(rows, cols);
      };
      boost::astar_search(
          graph_, start, heuristic,
          boost::weight_map(weights)
              .distance_map(by_vertex(distances_))
              .rank_map(by_vertex(estimates_))
              .predecessor_map(parents_.data())
              .color_map(colours_.data())
              .visitor(boost::make_astar_visitor(StopAt<boost::on_examine_vertex>{goal})));
    }
  }

  Question question_;
  CostMap costs_;
  Graph graph_;
  std::vector<Vertex> parents_;
  std::vector<boost::default_color_type> colours_;
  std::vector<double> distances_;
  std::vector<double> estimates_;
  std::vector<Vertex> route_;
};

Contender boost_contender(const Grid& grid, const Question& question) {
  const auto graph = std::make_shared<BoostSearch>(grid, question);
  return {[graph](const Trip& trip) { graph->search(trip); }, [graph] { return graph->answer(); }};
}

void race(const Question& question, const Grid& grid, const std::vector<Trip>& trips) {
  constexpr int kPasses = 2;
  const Contender tcod = tcod_contender(grid, question);
  const Contender boost = boost_contender(grid, question);
  Timing ours;
  Timing tcods;
  Timing boosts;
  for (int pass = 0; pass < kPasses; ++pass) {
    ours.add_pass(waygrid_contender(grid, question), trips);
    tcods.add_pass(tcod, trips);
    boosts.add_pass(boost, trips);
  }
  ours.require_answers_of(boosts);
  // libtcod rounds a diagonal move to 1.41 in a field, and its routes are not always the best.
  ours.require_answers_of(tcods, 0.1);
  const double excess = sum_of_field(tcods.answers()) / sum_of_field(ours.answers()) - 1;
  fmt::print("{:16}{:6}{:10.2f} us{:9.1f}x{:+8.2f}%{:12.1f}x\n", question.name, trips.size(),
             ours.microseconds(), tcods.microseconds() / ours.microseconds(), 100 * excess,
             boosts.microseconds() / ours.microseconds());
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) throw std::runtime_error("usage: peers MAP SCENARIO [MOST_QUERIES]");
  const Grid grid = read_level(argv[1]).grid;
  const std::vector<Trip> all = read_trips(argv[2]);
  const std::vector<Trip> trips =
      sample_of(all, argc > 3 ? std::max(1UL, std::stoul(argv[3])) : all.size());
  fmt::print("{:15}{:>7}{:>13}{:>10}{:>9}{:>13}\n", "", "queries", "waygrid", "libtcod", "off by",
             "Boost.Graph");
  for (const Question& question : kQuestions) {
    race(question, with_costs(grid, question.costs),
         question.asks == Asks::Field ? sample_of(trips, kMostFields) : trips);
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  std::fputs("\n", stderr);
  return 1;
}
