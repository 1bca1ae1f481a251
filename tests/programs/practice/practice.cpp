#include "practice.hpp"

#include <cctype>
#include <cstdlib>
#include <queue>

namespace {

std::string_view chosen_mistake;

std::vector<std::pair<std::string_view, void (*)()>>& solutions() {
  static std::vector<std::pair<std::string_view, void (*)()>> all;
  return all;
}

int next_symbol() {
  int symbol = ' ';
  while (std::isspace(symbol) != 0) symbol = getchar_unlocked();
  return symbol;
}

}  // namespace

bool makes(std::string_view mistake) { return mistake == chosen_mistake; }

Solutions::Solutions(std::initializer_list<std::pair<std::string_view, void (*)()>> by_problem) {
  for (const auto& solution : by_problem) solutions().push_back(solution);
}

Table::Table(int row_count, int col_count, int fill)
    : rows(row_count), cols(col_count), cells(std::size_t{1} * rows * cols, fill) {}

std::vector<Place> Table::places() const {
  std::vector<Place> found;
  found.reserve(cells.size());
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) found.push_back({row, col});
  }
  return found;
}

std::vector<Place> Table::all(int value) const {
  std::vector<Place> found = places();
  std::erase_if(found, [&](Place at) { return (*this)[at] != value; });
  return found;
}

// As `scanf` does, it leaves 0 at the end of the input.
int read_number() {
  int symbol = next_symbol();
  const bool is_negative = symbol == '-';
  if (is_negative) symbol = getchar_unlocked();
  unsigned number = 0;
  for (; std::isdigit(symbol) != 0; symbol = getchar_unlocked())
    number = number * 10 + symbol - '0';
  std::ungetc(symbol, stdin);
  return static_cast<int>(is_negative ? -number : number);
}

Place read_place() { return {read_number(), read_number()}; }

Table read_spaced(int rows, int cols) {
  Table map(rows, cols);
  for (int& cell : map.cells) cell = read_number();
  return map;
}

Table read_packed(int rows, int cols) {
  Table map(rows, cols);
  for (int& cell : map.cells) cell = next_symbol();
  return map;
}

Table read_json() {
  Table map(0, 0);
  int depth = 0;
  do {
    int symbol = next_symbol();
    if (depth == 1 && (symbol == '[' || symbol == '"')) ++map.rows;
    depth += int{symbol == '['} - int{symbol == ']'};
    if (symbol == '"') {
      while ((symbol = getchar_unlocked()) != '"') map.cells.push_back(symbol);
    } else if (std::isdigit(symbol) != 0) {
      std::ungetc(symbol, stdin);
      map.cells.push_back(read_number());
    }
  } while (depth > 0);
  map.rows = std::max(map.rows, 1);
  map.cols = static_cast<int>(map.cells.size()) / map.rows;
  return map;
}

void print(int number) { std::printf("%d\n", number); }

void print(const Table& table, const char* between_cells, const char* between_rows) {
  std::string text;
  for (const Place at : table.places()) {
    if (at != Place{}) text += at.col == 0 ? between_rows : between_cells;
    text += std::to_string(table[at]);
  }
  std::fputs(text.c_str(), stdout);
}

Table distances_around(int wall, const Table& map, const std::vector<Place>& sources) {
  return distances(map, sources, [&](Place, Place next) { return map[next] != wall; });
}

Table least_costs(const Table& prices, const std::vector<Place>& sources) {
  const Steps steps = allowed_steps();
  Table costs = prices.filled(-1);
  std::priority_queue<std::pair<int, Place>> heap;  // Costs are negated, to take the least first.
  for (const Place source : sources) heap.emplace(costs[source] = 0, source);
  while (!heap.empty()) {
    const Place at = heap.top().second;
    heap.pop();
    for (const Place step : steps) {
      const Place next = at + step;
      if (!prices.holds(next) || prices[next] < 0 || costs[next] != -1) continue;
      costs[next] = costs[at] + prices[next];
      heap.emplace(-costs[next], next);
    }
  }
  return costs;
}

int main(int argc, char** argv) {
  if (argc > 2) chosen_mistake = argv[2];
  for (const auto& [problem, solve] : solutions()) {
    if (problem != argv[1]) continue;
    solve();
    return EXIT_SUCCESS;
  }
  return EXIT_FAILURE;
}
