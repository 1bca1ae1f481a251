// Races the library against libtcod's A* and Boost.Graph's breadth-first search on Moving AI
// scenarios: one thread, 4-way moves, routes included, each length checked.
//
//   peers MAP SCENARIO [EVERY_NTH]
#include <fmt/format.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>
#include <waygrid/waygrid.hpp>

#include "world/direction.hpp"

namespace {

using namespace waygrid;
using namespace waygrid::detail;

struct Trip {
  Cell from;
  Cell to;
};

// Finds a route and gives its number of moves, or -1.
using Finder = std::function<std::int64_t(const Trip&)>;

std::vector<Trip> read_trips(const char* path, std::size_t every) {
  std::ifstream file(path);
  std::string word;
  std::getline(file, word);
  std::vector<Trip> trips;
  Trip trip;
  for (std::size_t line = 0; file >> word >> word >> word >> word >> trip.from.col >>
                             trip.from.row >> trip.to.col >> trip.to.row >> word;
       ++line) {
    if (line % every == 0) trips.push_back(trip);
  }
  if (trips.empty()) throw std::runtime_error("the scenario has no queries");
  return trips;
}

bool is_floor(const Grid& grid, Cell cell) {
  return grid.contains(cell) && grid.at(cell) == Terrain::Floor;
}

template <class Visit>
void for_each_cell(const Grid& grid, Visit visit) {
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) visit(cell);
  }
}

Finder waygrid_finder(const Grid& grid) {
  return [&grid, solver = std::make_shared<Solver>(), query = Query{}](const Trip& trip) mutable {
    query.starts = {trip.from};
    query.goals = {trip.to};
    const std::optional<Route> route = solver->route(grid, query);
    return route ? route->moves() : -1;
  };
}

// One map and one path object serve every query; a diagonal cost of 0 forbids diagonal moves.
Finder tcod_finder(const Grid& grid) {
  const std::shared_ptr<TCOD_Map> map(TCOD_map_new(grid.cols(), grid.rows()), TCOD_map_delete);
  for_each_cell(grid, [&](Cell cell) {
    TCOD_map_set_properties(map.get(), cell.col, cell.row, true, is_floor(grid, cell));
  });
  const std::shared_ptr<TCOD_Path> path(TCOD_path_new_using_map(map.get(), 0), TCOD_path_delete);
  return [map, path](const Trip& trip) -> std::int64_t {
    const bool found =
        TCOD_path_compute(path.get(), trip.from.col, trip.from.row, trip.to.col, trip.to.row);
    return found ? TCOD_path_size(path.get()) : -1;
  };
}

// Boost's most compact graph, built once. Its manual ends a search early by throwing.
class BoostFinder {
 public:
  explicit BoostFinder(const Grid& grid) : cols_(grid.cols()) {
    std::vector<std::pair<Vertex, Vertex>> edges;
    for_each_cell(grid, [&](Cell cell) {
      for (const Direction way : kDirections) {
        const Cell next = neighbour(cell, way);
        if (is_floor(grid, cell) && is_floor(grid, next))
          edges.emplace_back(vertex(cell), vertex(next));
      }
    });
    const Vertex count = vertex({grid.rows(), 0});
    graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), count);
    parents_.resize(count);
    colours_.resize(count);
  }

  std::int64_t operator()(const Trip& trip) {
    const Vertex start = vertex(trip.from);
    try {
      const Visitor visitor{{}, parents_.data(), vertex(trip.to)};
      boost::breadth_first_search(graph_, start,
                                  boost::visitor(visitor).color_map(colours_.data()));
      return -1;
    } catch (const Found&) {
      route_.clear();
      for (Vertex at = vertex(trip.to); at != start; at = parents_[at]) route_.push_back(at);
      return static_cast<std::int64_t>(route_.size());
    }
  }

 private:
  using Vertex = std::uint32_t;
  using Graph =
      boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                         boost::no_property, Vertex, Vertex>;

  struct Found {};

  struct Visitor : boost::default_bfs_visitor {
    Vertex* parents;
    Vertex goal;

    void tree_edge(Graph::edge_descriptor edge, const Graph& graph) const {
      parents[boost::target(edge, graph)] = boost::source(edge, graph);
    }
    void discover_vertex(Vertex found, const Graph& /*graph*/) const {
      if (found == goal) throw Found{};
    }
  };

  Vertex vertex(Cell cell) const { return static_cast<Vertex>(cell.row * cols_ + cell.col); }

  std::int32_t cols_;
  Graph graph_;
  std::vector<Vertex> parents_;
  std::vector<boost::default_color_type> colours_;
  std::vector<Vertex> route_;
};

struct Timing {
  double microseconds;  // For each query.
  std::vector<std::int64_t> moves;
};

// Short scenarios are repeated until the clock means something.
Timing time_trips(const Finder& find, const std::vector<Trip>& trips) {
  constexpr std::chrono::milliseconds kLeastTime{200};
  const auto begin = std::chrono::steady_clock::now();
  std::vector<std::int64_t> moves;
  for (double queries = 0;;) {
    moves.clear();
    for (const Trip& trip : trips) moves.push_back(find(trip));
    queries += static_cast<double>(trips.size());
    const std::chrono::duration<double, std::micro> taken =
        std::chrono::steady_clock::now() - begin;
    if (taken >= kLeastTime) return {taken.count() / queries, moves};
  }
}

void report_peer(const char* name, const Timing& peer, const Timing& ours) {
  std::size_t longer = 0;
  for (std::size_t trip = 0; trip < ours.moves.size(); ++trip) {
    if (peer.moves[trip] < ours.moves[trip] || (peer.moves[trip] < 0) != (ours.moves[trip] < 0)) {
      throw std::runtime_error(fmt::format("{} disagrees on query {}", name, trip + 1));
    }
    longer += peer.moves[trip] > ours.moves[trip] ? 1U : 0U;
  }
  fmt::print("{:12}{:10.2f} us  {:7.1f}x  {} routes longer\n", name, peer.microseconds,
             peer.microseconds / ours.microseconds, longer);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) throw std::runtime_error("usage: peers MAP SCENARIO [EVERY_NTH]");
  const Grid grid = read_level(argv[1]).grid;
  const std::vector<Trip> trips =
      read_trips(argv[2], argc > 3 ? std::max(1UL, std::stoul(argv[3])) : 1);
  const Timing ours = time_trips(waygrid_finder(grid), trips);
  fmt::print("{:12}{:10.2f} us for each of {} queries\n", "waygrid", ours.microseconds,
             trips.size());
  report_peer("libtcod", time_trips(tcod_finder(grid), trips), ours);
  report_peer("Boost.Graph", time_trips(BoostFinder(grid), trips), ours);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  std::fputs("\n", stderr);
  return 1;
}
