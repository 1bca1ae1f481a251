// Races the library against the tuned scalar searches of yardstick/queries.cpp, on one thread, and
// checks every answer. Each map has its scenario beside it, as MAP.scen.
//
//   queries MAP...
#include "yardstick/queries.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <set>

#include "questions.hpp"

namespace {

using namespace waygrid;
using namespace waygrid::bench;

// Each starts with a new solver, so what the library caches is paid for in each.
constexpr int kPasses = 3;

struct Row {
  Question question;
  const char* baseline;
  std::size_t most_trips;
  bool edits = false;  // Whether a cell changes before each query. The baseline is spared that.
};

constexpr Diagonals kFour = Diagonals::No;
constexpr Diagonals kEight = Diagonals::Clear;

constexpr std::array kRows{
    Row{{"8-way cost", Asks::Cost, kEight, Costs::None}, "jps8", 1000},
    Row{{"8-way cost, with edits", Asks::Cost, kEight, Costs::None}, "jps8", 1000, true},
    Row{{"Weighted cost", Asks::Cost, kFour, Costs::Patches}, "costs4", 50},
    Row{{"Weighted cost, with edits", Asks::Cost, kFour, Costs::Patches}, "costs4", 50, true},
    Row{{"Weighted cost, noise", Asks::Cost, kFour, Costs::Noise}, "costs4", 50},
    Row{{"4-way field", Asks::Field, kFour, Costs::None}, "field4", 50},
    Row{{"8-way field", Asks::Field, kEight, Costs::None}, "field8", 15},
    Row{{"Weighted field", Asks::Field, kFour, Costs::Patches}, "costfield4", 15},
    Row{{"Weighted field, noise", Asks::Field, kFour, Costs::Noise}, "costfield4", 15},
    Row{{"4-way moves", Asks::Cost, kFour, Costs::None}, "astar4", 200},
};

Contender baseline_contender(std::string_view name, const Grid& grid) {
  yardstick::Map map{grid.rows() + 2, grid.cols() + 2, {}};
  for (Cell cell{-1, 0}; cell.row <= grid.rows(); ++cell.row) {
    for (cell.col = -1; cell.col <= grid.cols(); ++cell.col) {
      map.cost.push_back(static_cast<std::uint8_t>(is_floor(grid, cell) ? grid.cost(cell) : 0));
    }
  }
  return answering_at_once([search = yardstick::baseline(name, map)](const Trip& trip) {
    return search({trip.from.row + 1, trip.from.col + 1, trip.to.row + 1, trip.to.col + 1});
  });
}

Timing time_baseline(std::string_view name, const Grid& grid, const std::vector<Trip>& trips) {
  Timing timing;
  timing.add_pass(baseline_contender(name, grid), trips);
  return timing;
}

// Jump point search stands against the library only on maps where it beats plain A*.
std::string_view faster_baseline(std::string_view name, const Grid& grid,
                                 const std::vector<Trip>& trips) {
  if (name != "jps8") return name;
  const std::vector<Trip> few = sample_of(trips, 20);
  return time_baseline("astar8", grid, few).microseconds() <
                 time_baseline(name, grid, few).microseconds()
             ? "astar8"
             : name;
}

// A game's loop: in turn a random floor cell is walled up, and opened again. With `forgets`, each
// query has a new solver, whose answers can owe nothing to a cache.
Contender editing_contender(const Grid& original, const Question& question,
                            const std::vector<Trip>& trips, bool forgets) {
  std::set<Cell> ends;
  for (const Trip& trip : trips) ends.insert({trip.from, trip.to});
  std::vector<Cell> spare;
  for_each_cell(original, [&](Cell cell) {
    if (is_floor(original, cell) && !ends.contains(cell)) spare.push_back(cell);
  });
  if (spare.empty()) throw std::runtime_error("the map has no cell to edit");
  const auto grid = std::make_shared<Grid>(original);
  return answering_at_once([=, library = waygrid_contender(*grid, question),
                            random = std::mt19937(1),
                            cell = spare.front()](const Trip& trip) mutable {
    const bool builds = is_floor(*grid, cell);
    if (builds) cell = spare[random() % spare.size()];
    grid->set(cell, builds ? Terrain::Wall : Terrain::Floor);
    if (forgets) library = waygrid_contender(*grid, question);
    library.search(trip);
    return library.answer();
  });
}

// Prints one map's line, and gives how many times faster the library is.
double race(const Row& row, const std::filesystem::path& path) {
  const Grid grid = with_costs(read_level(path.string()).grid, row.question.costs);
  const std::vector<Trip> trips = sample_of(read_trips(path.string() + ".scen"), row.most_trips);
  const std::string_view name = faster_baseline(row.baseline, grid, trips);
  const Contender baseline = baseline_contender(name, grid);
  Timing theirs;
  Timing ours;
  for (int pass = 0; pass < kPasses; ++pass) {
    theirs.add_pass(baseline, trips);
    ours.add_pass(row.edits ? editing_contender(grid, row.question, trips, false)
                            : waygrid_contender(grid, row.question),
                  trips);
  }
  Timing afresh;
  if (row.edits) afresh.add_pass(editing_contender(grid, row.question, trips, true), trips);
  ours.require_answers_of(row.edits ? afresh : theirs);
  const double ratio = theirs.microseconds() / ours.microseconds();
  fmt::print("  {:18}{:11}{:9.1f} us   waygrid{:9.1f} us{:7.2f}x\n", path.stem().string(), name,
             theirs.microseconds(), ours.microseconds(), ratio);
  return ratio;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: queries MAP...");
  std::string table = fmt::format("\nTimes faster on {:12}  mean  worst\n", cpu_name());
  for (const Row& row : kRows) {
    fmt::print("{}\n", row.question.name);
    double logs = 0;
    double worst = std::numeric_limits<double>::infinity();
    for (int map = 1; map < argc; ++map) {
      const double ratio = race(row, argv[map]);
      logs += std::log(ratio);
      worst = std::min(worst, ratio);
    }
    table +=
        fmt::format("{:28}{:6.2f}{:7.2f}\n", row.question.name, std::exp(logs / (argc - 1)), worst);
  }
  fmt::print("{}", table);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  std::fputs("\n", stderr);
  return 1;
}
