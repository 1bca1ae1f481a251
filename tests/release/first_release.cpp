// A program written against release 0.1.0, which uses each of its public names. Every later release
// must compile it and print first_release.cpp.out. Never edit either file.
//
// Each map has just one shortest route, and no wording for people is printed, since those may
// change.
#include <waygrid/batch.hpp>
#include <waygrid/check.hpp>
#include <waygrid/error.hpp>
#include <waygrid/field.hpp>
#include <waygrid/grid.hpp>
#include <waygrid/level.hpp>
#include <waygrid/read.hpp>
#include <waygrid/report.hpp>
#include <waygrid/route.hpp>
#include <waygrid/solver.hpp>
#include <waygrid/version.hpp>
#include <waygrid/waygrid.hpp>

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace {

using waygrid::Cell;
using waygrid::Grid;
using waygrid::Level;
using waygrid::Query;
using waygrid::Route;
using waygrid::Terrain;

std::string text(std::int64_t number) { return std::to_string(number); }

std::string text(Cell cell) {
  const auto [row, col] = cell;
  return std::to_string(row) + "," + std::to_string(col);
}

std::string text(const waygrid::MovesWithBreaks& step) {
  const auto [breaks, moves] = step;
  return text(breaks) + ":" + text(moves);
}

template <class Item>
std::string text(const std::vector<Item>& items) {
  std::string all;
  for (const Item& item : items) all += (all.empty() ? "" : " ") + text(item);
  return "[" + all + "]";
}

std::string text(const Route& route) {
  return text(route.moves()) + " " + route.letters() + " from " + text(route.start()) + " to " +
         text(route.end()) + " breaking " + text(route.broken());
}

template <class Value>
std::string text(const std::optional<Value>& value) {
  return value ? text(*value) : "none";
}

// There is no default, so a new value would be a warning, and so an error.
char symbol(Terrain terrain) {
  switch (terrain) {
    case Terrain::Floor:
      return '.';
    case Terrain::Wall:
      return '#';
    case Terrain::Bedrock:
      return 'X';
    case Terrain::Rough:
      return '_';
    case Terrain::Pit:
      return 'O';
  }
  return '?';
}

// A new alternative would not compile.
struct Describe {
  std::string operator()(const waygrid::Walk& walk) const {
    return "walk " + text(walk.breaks) + " " + text(walk.fire_every) + " " + text(walk.wait) +
           (walk.safe_goals ? " safe" : "");
  }
  std::string operator()(const waygrid::Slide& slide) const {
    return slide.catch_goals ? "slide catch" : "slide";
  }
  std::string operator()(waygrid::Skate /*skate*/) const { return "skate"; }
};

void print(const Level& level) {
  const auto& [grid, query] = level;
  for (std::int32_t row = 0; row < grid.rows(); ++row) {
    for (std::int32_t col = 0; col < grid.cols(); ++col) std::cout << symbol(grid.at({row, col}));
    std::cout << '/';
  }
  std::cout << ' ' << text(query.starts) << text(query.goals) << query.to_edge << text(query.fires)
            << ' ' << query.rules.index() << ' ' << std::visit(Describe{}, query.rules) << '\n';
}

void grids() {
  std::cout << Grid::kMaxSide << ' ' << Grid::kMaxCells << '\n';
  Grid grid(2, 5, Terrain::Wall);
  for (std::uint8_t code = 0; code < 5; ++code) {
    grid.set(Cell{.row = 0, .col = code}, static_cast<Terrain>(code));
  }
  Grid copy = grid;
  copy.set({1, 1}, Terrain::Floor);
  std::cout << (copy == grid) << (copy != grid) << grid.contains({1, 4}) << grid.contains({2, 0});
  copy = grid;
  Grid moved = std::move(copy);
  std::cout << (moved == grid) << '\n';
  moved = Grid(1, 2);
  print(Level{grid});
  print(Level{.grid = moved, .query = {}});
  const std::set<Cell> ordered{{1, 0}, {0, 7}, {0, 2}};
  std::cout << text(std::vector<Cell>(ordered.begin(), ordered.end())) << '\n';
}

void rules() {
  constexpr waygrid::Walk kNamed{.breaks = 2, .fire_every = 3, .wait = 4, .safe_goals = true};
  const std::vector<waygrid::Rules> all{waygrid::Rules{},    kNamed,
                                        waygrid::Slide{},    waygrid::Walk{2, 3, 4, true},
                                        waygrid::Skate{},    waygrid::Slide{.catch_goals = true},
                                        waygrid::Slide{true}};
  for (const waygrid::Rules& each : all) {
    std::cout << std::visit(Describe{}, each) << ' ' << (each == waygrid::Rules{kNamed})
              << std::holds_alternative<waygrid::Slide>(each) << '\n';
  }
  const Query named{
      .starts = {{0, 0}}, .goals = {}, .to_edge = true, .fires = {{1, 1}}, .rules = kNamed};
  const Query in_order{{{0, 0}}, {}, true, {{1, 1}}, kNamed};
  std::cout << std::variant_size_v<waygrid::Rules> << (named == in_order) << (named == Query{})
            << std::get<waygrid::Walk>(named.rules).wait << '\n';
}

void searches() {
  waygrid::Solver first;
  waygrid::Solver solver = std::move(first);
  solver = waygrid::Solver();
  for (const std::string_view contents :
       {"S#G\n...\n", "breaks: 1\nS#G\n...\n", "S#G\n", "to: edge\n####\nFS..\n####\n",
        "move: slide\nS..\n#O.\nG..\n", "move: slide\ncatch: yes\nS.G.\n", "move: skate\nSG..\n"}) {
    auto [grid, query] = waygrid::parse_level(contents);
    const std::optional<std::int64_t> moves = solver.moves(grid, query);
    const std::optional<Route> route = solver.route(grid, query);
    std::cout << text(moves) << ' ' << text(route);
    if (route) std::cout << ' ' << text(waygrid::waypoints(grid, query, *route));
    std::cout << '\n';
  }
  const auto [grid, query] = waygrid::parse_level("breaks: 1\nS#G\n...\n");
  std::cout << (solver.route(grid, query) == Route({0, 0}, {0, 2}, "RR", {{0, 1}}))
            << (Route({0, 0}, {0, 2}, "RR") == Route({0, 0}, {0, 2}, "DRRU")) << '\n';
  for (const std::string_view letters : {"DRRU", "DD", "D"}) {
    const waygrid::Replay replay = waygrid::check(grid, query, letters);
    std::cout << replay.wins << ' ' << replay.moves << ' ' << text(replay.start) << ' '
              << text(replay.failed_at) << ' ' << replay.why.empty() << '\n';
  }
  const std::vector<Query> queries{query, {.starts = {{0, 0}}}, {.starts = {{9, 9}}}};
  for (const auto& answers : {waygrid::batch(grid, queries), waygrid::batch(grid, queries, 2)}) {
    for (const waygrid::BatchAnswer& answer : answers) {
      const auto& [route, error] = answer;
      std::cout << text(route) << ' ' << error.has_value() << answer.route.has_value()
                << answer.error.has_value() << '\n';
    }
  }
}

void fields() {
  const Level level = waygrid::parse_level("S.#G\n...F\n");
  const Level calm = waygrid::parse_level("S.#G\n....\n");
  using Kind = waygrid::FieldKind;
  for (const Kind kind : {Kind::Start, Kind::Goal, Kind::Fire, Kind::Margin}) {
    const Level& asked = kind == Kind::Goal ? calm : level;
    const waygrid::Field field = waygrid::field(asked.grid, asked.query, kind);
    const auto& [rows, cols, values] = field;
    std::cout << static_cast<int>(kind) << ' ' << rows << 'x' << cols << ' ' << field[{0, 1}]
              << ':';
    for (const double value : values) {
      std::cout << ' ' << (std::isnan(value) ? "-" : text(static_cast<std::int64_t>(value)));
    }
    std::cout << ' ' << field.rows << field.cols << field.values.size() << '\n';
  }
}

void reports() {
  for (const std::string_view contents :
       {"breaks: 2\nS#G\n...\n", "S.#.G\n", "F...S.G\n", "FXS.G\n", "move: slide\nS..#\n.G..\n"}) {
    const Level level = waygrid::parse_level(contents);
    const waygrid::Report found = waygrid::report(level.grid, level.query);
    std::cout << text(found.route) << ' ' << found.unique.has_value()
              << found.unique.value_or(false) << found.why.empty() << ' ' << text(found.nearest)
              << ' ' << text(found.fewest_breaks) << ' ' << text(found.moves_by_breaks) << ' '
              << text(found.latest_start) << ' ' << found.any_wait_wins << ' ' << text(found.stuck)
              << ' ' << text(found.touched) << '\n';
  }
  std::cout << (waygrid::MovesWithBreaks{.breaks = 1, .moves = 2} == waygrid::MovesWithBreaks{1, 2})
            << '\n';
}

void reading(const std::filesystem::path& folder) {
  const Level level = waygrid::read_level(folder / "level.txt");
  print(level);
  std::cout << (waygrid::parse_level(waygrid::to_text(level)) == level) << '\n';
  print(waygrid::read_level(folder / "level.tmx", {.wall_layers = {"Walls"}}));
  print(waygrid::read_level(folder / "level.tmx", {.wall_classes = {"stone"}}));
  print(waygrid::read_level(folder / "level.tmx", {"", {}, {}, {2}, {}}));
  int notes = 0;
  const waygrid::ReadOptions options{.problem = "boj-2206",
                                     .wall_tiles = {},
                                     .on_note = [&notes](const std::string&) { ++notes; }};
  print(waygrid::parse_level("Sample input\n2 2\n01\n00\n", options));
  std::cout << notes << '\n';
}

void errors() {
  try {
    waygrid::parse_level("S.G\nbreaks: many\n");
  } catch (const waygrid::Error& error) {
    const auto& [file, line, column] = error.position();
    std::cout << file.empty() << ' ' << line << ':' << column << ' '
              << std::string_view(error.what()).ends_with(error.message()) << '\n';
  }
  try {
    Grid(0, 1).at({0, 0});
  } catch (const std::runtime_error&) {
    std::cout << "refused\n";
  }
  const waygrid::Error own("mine", waygrid::Position{.file = "a.txt", .line = 2, .column = 3});
  std::cout << own.what() << ' ' << own.position().file << own.position().line
            << own.position().column << ' ' << waygrid::Error("bare").what() << '\n';
}

}  // namespace

// The argument is this file's folder.
int main(int /*argc*/, char** argv) try {
  grids();
  rules();
  searches();
  fields();
  reports();
  reading(argv[1]);
  errors();
  const std::string_view version = waygrid::version();
  const std::string_view cpu = waygrid::cpu_name();
  std::cout << version.empty() << cpu.empty() << '\n';
} catch (const std::exception& error) {
  std::cout << error.what() << '\n';
  return 1;
}
