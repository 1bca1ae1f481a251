#include "judge/inputs/board.hpp"

#include "core/rules/rule_set.hpp"
#include "core/world/each_cell.hpp"
#include "judge/problems/level_of.hpp"

namespace waygrid::detail {

Board::Board(const Level& level) : Board(level.grid.rows(), level.grid.cols()) {
  for_each_cell(rows, cols, [&](Cell cell) {
    if (level.grid.at(cell) != Terrain::Floor) (*this)[cell] = kWall;
  });
  const Query& query = level.query;
  for (const Cell fire : query.fires) (*this)[fire] = kFire;
  if (!query.starts.empty()) start = query.starts.front();
  if (!query.goals.empty()) goal = query.goals.front();
  breaks = RuleSet(query.rules).walk.breaks;
}

std::vector<Cell> Board::fires() const {
  std::vector<Cell> found;
  for (auto at = cells.find(kFire); at != std::string::npos; at = cells.find(kFire, at + 1)) {
    const auto place = static_cast<std::int32_t>(at);
    found.push_back({place / cols, place % cols});
  }
  return found;
}

Board board_of(const Problem& problem, const Instance& instance) {
  Board board(level_of(problem, instance));
  if (problem.to.is_one_cell()) board.goal = problem.to.in(instance);
  return board;
}

Instance instance_of(const Problem& problem, const Board& board) {
  Instance instance{.rows = board.rows, .cols = board.cols};
  const std::int32_t floor = problem.symbol_for(kPlainFloor)->first();
  const std::int32_t wall = problem.symbol_for(kPlainWall)->first();
  instance.cells.reserve(board.cells.size());
  for (const char cell : board.cells) instance.cells.push_back(cell == Board::kWall ? wall : floor);
  if (const Limits::Number* const breaks = problem.given_breaks()) {
    instance.numbers[breaks->name] = board.breaks;
  }
  put_pieces(problem, board, instance);
  return instance;
}

void put_pieces(const Problem& problem, const Board& board, Instance& instance) {
  const bool has_rim = problem.generated.symbol_at({Place::Kind::Border}).has_value();
  const Cell start = instance.nearest_within(board.start, has_rim);
  const Cell goal = instance.nearest_within(board.goal, has_rim);
  for (const std::string& name : problem.limits.listed) {
    const bool is_start = problem.from.name.empty()
                              ? instance.listed.empty() && name != problem.to.name
                              : name == problem.from.name;
    instance.listed[name] = is_start ? start : goal;
  }
  if (const Symbol* const fire = problem.symbol_for({.role = Role::Fire})) {
    for (const Cell cell : board.fires()) {
      if (instance.contains(cell)) instance[cell] = fire->first();
    }
  }
  for (const Symbol& symbol : problem.symbols) {
    if (symbol.is(Role::Goal) || symbol.is_end) instance[goal] = symbol.first();
  }
  for (const Symbol& symbol : problem.symbols) {
    if (symbol.is(Role::Start) || symbol.is_end) instance[start] = symbol.first();
  }
}

}  // namespace waygrid::detail
