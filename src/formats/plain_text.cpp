#include "formats/plain_text.hpp"

#include <fmt/format.h>

#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "formats/lines.hpp"
#include "formats/row_reader.hpp"
#include "rules/query.hpp"
#include "rules/settings.hpp"
#include "text/words.hpp"
#include "world/each_cell.hpp"
#include "world/terrain.hpp"

namespace waygrid::detail {
namespace {

Alphabet plain_alphabet() {
  Alphabet alphabet(symbol_of(Terrain::Floor), symbol_of(Terrain::Wall));
  for (const Terrain terrain : {Terrain::Bedrock, Terrain::Rough, Terrain::Pit}) {
    alphabet.add(symbol_of(terrain), {terrain});
  }
  alphabet.add('S', {.role = Alphabet::Role::Start});
  alphabet.add('G', {.role = Alphabet::Role::Goal});
  alphabet.add('F', {.role = Alphabet::Role::Fire});
  return alphabet;
}

// The `name: value` lines, each of which keeps its position until the map is there to judge it by.
class SettingLines {
 public:
  void add(const Input& input, std::string_view line) {
    require_utf8(input, line);
    const std::size_t colon = line.find(':');
    const std::string_view name = trim(line.substr(0, colon));
    const std::string_view value = trim(line.substr(colon + 1));
    const Position position = input.position(column_of(line, is_setting(name) ? value : name));
    lines_.push_back({{}, position});
    at(position, [&] {
      lines_.back().alone.set(name, value);
      all_.set(name, value);
    });
  }

  void apply_to(Level& level) const {
    Query& query = level.query;
    if (all_.move) query.rules = *all_.move;
    for (const Line& line : lines_) {
      const Settings& alone = line.alone;
      add_cells(level.grid, "start", alone.starts, query.starts, line.position);
      add_cells(level.grid, "goal", alone.goals, query.goals, line.position);
      add_cells(level.grid, "fire", alone.fires, query.fires, line.position);
      if (alone.to_edge) {
        query.to_edge = true;
        if (!query.goals.empty()) {
          throw Error("the goal is both the edge and a 'G'; expected one or the other",
                      line.position);
        }
      } else if (!alone.starts && !alone.goals && !alone.fires) {
        at(line.position, [&] { alone.apply_to(query); });
      }
    }
  }

 private:
  struct Line {
    Settings alone;
    Position position;
  };

  template <class Action>
  static void at(const Position& position, Action action) {
    try {
      action();
    } catch (const Error& error) {
      throw Error(error.message(), position);
    }
  }

  static void add_cells(const Grid& grid, std::string_view role,
                        const std::optional<std::vector<Cell>>& listed, std::vector<Cell>& cells,
                        const Position& position) {
    if (!listed) return;
    require_standable(grid, role, listed->front(), position);
    cells.push_back(listed->front());
  }

  Settings all_;  // Only so that lines which contradict each other are caught.
  std::vector<Line> lines_;
};

std::string rule_lines(const Query& query) {
  std::string text;
  if (const auto* walk = std::get_if<Walk>(&query.rules)) {
    if (walk->breaks != 0) text += fmt::format("breaks: {}\n", walk->breaks);
    if (walk->fire_every != 1) text += fmt::format("fire-every: {}\n", walk->fire_every);
    if (walk->wait != 0) text += fmt::format("wait: {}\n", walk->wait);
    if (walk->safe_goals) text += "safe-goals: yes\n";
  } else {
    text += fmt::format("move: {}\n", name_of(query.rules));
    if (query.rules == Rules{Slide{.catch_goals = true}}) text += "catch: yes\n";
  }
  if (query.to_edge) text += "to: edge\n";
  return text;
}

}  // namespace

Case read_plain_text(Input& input) {
  const Alphabet alphabet = plain_alphabet();
  SettingLines settings;
  std::optional<RowReader> rows;
  while (true) {
    if (rows && rows->take_clean_rows()) continue;
    const auto line = next_filled_line(input);
    if (!line) break;
    if (is_comment(*line)) continue;
    if (line->find(':') != std::string_view::npos) {
      settings.add(input, *line);
      continue;
    }
    if (!rows) {
      const std::int64_t cols = count_cells(*line);
      require_size_within_limits(1, cols, input.position());
      rows.emplace(input, alphabet, static_cast<std::int32_t>(cols),
                   std::numeric_limits<std::int64_t>::max());
    }
    rows->add_row(*line, ", as in the first row");
  }
  if (!rows) {
    throw Error(fmt::format("there is no map; expected rows of {}", alphabet.listed()),
                input.position_after());
  }
  Position position = rows->first_cell();
  Level level = std::move(*rows).finish();
  settings.apply_to(level);
  sort_cells(level.query);
  return {std::move(level), "plain text", nullptr, std::move(position)};
}

}  // namespace waygrid::detail

namespace waygrid {

using namespace detail;

std::string to_text(const Level& level) {
  const Grid& grid = level.grid;
  require_consistent(grid, level.query);
  const auto width = static_cast<std::size_t>(grid.cols()) + 1;
  const auto offset = [width](Cell cell) {
    return static_cast<std::size_t>(cell.row) * width + static_cast<std::size_t>(cell.col);
  };
  std::string rows(static_cast<std::size_t>(grid.rows()) * width, '\n');
  for_each_cell(grid.rows(), grid.cols(),
                [&](Cell cell) { rows[offset(cell)] = symbol_of(grid.at(cell)); });

  // A cell has room for one symbol; a second role, or one on rough floor, gets a line.
  std::string lines = rule_lines(level.query);
  const auto mark = [&](const std::vector<Cell>& cells, char symbol, std::string_view name) {
    for (const Cell cell : cells) {
      char& drawn = rows[offset(cell)];
      if (drawn == symbol_of(Terrain::Floor)) drawn = symbol;
      if (drawn != symbol) lines += fmt::format("{}: {},{}\n", name, cell.row, cell.col);
    }
  };
  mark(level.query.starts, 'S', "from");
  mark(level.query.goals, 'G', "to");
  mark(level.query.fires, 'F', "fire");
  rows.insert(0, lines);
  return rows;
}

}  // namespace waygrid
