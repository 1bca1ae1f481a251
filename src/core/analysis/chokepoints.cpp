// The cells that no route can do without: in one pass where those are articulation points, and
// otherwise by trying each cell of a route as bedrock.
#include <algorithm>
#include <cmath>
#include <map>

#include "core/analysis/inquiry.hpp"
#include "core/rules/settings_table.hpp"

namespace waygrid::detail {
namespace {

using Cells = std::vector<Cell>;

/// In row order, each once, and only those on which something could be built.
Cells building_sites(const Task& task, const CellSet& ends, Cells cells) {
  std::erase_if(cells, [&](Cell cell) {
    return !task.planes.is_open(cell) || ends.contains(cell) ||
           task.planes.puzzle_at(cell).kind != PuzzleKind::None;
  });
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

Cells common_to(const Cells& left, const Cells& right) {
  Cells both;
  std::set_intersection(left.begin(), left.end(), right.begin(), right.end(),
                        std::back_inserter(both));
  return both;
}

/// All that a route passes over, and the side cells of its diagonal moves.
Cells cells_used_by(const Grid& grid, Query query, const Route& route) {
  query.fires.clear();
  Play play(grid, query, route.start());
  Cells cells;
  for (const char letter : route.letters()) {
    play.step(*direction_of(letter));
    for (std::size_t at = 0; at < play.legs().size(); at += 2) {
      const CellBox leg = CellBox::around(std::span(play.legs()).subspan(at, 2));
      for (Cell cell = leg.first; cell.row <= leg.last.row; ++cell.row) {
        for (cell.col = leg.first.col; cell.col <= leg.last.col; ++cell.col) cells.push_back(cell);
      }
    }
  }
  return cells;
}

/// Under any rules. Only the cells that a route uses are tried as bedrock.
Cells chokepoints_by_trial(Solver& solver, const Task& task, const CellSet& ends,
                           const Query& query) {
  Grid grid = task.grid;
  const auto sites_on_a_route = [&](const Query& asked) -> std::optional<Cells> {
    const std::optional<Route> route = solver.route(grid, asked);
    if (!route || !route->solved()) return std::nullopt;
    return building_sites(task, ends, cells_used_by(grid, asked, *route));
  };
  Cells found;
  for (Cells untried = sites_on_a_route(query).value_or(Cells{}); !untried.empty();) {
    const Cell cell = untried.back();
    untried.pop_back();
    Query asked = query;
    std::erase(asked.fires, cell);
    grid.set(cell, Terrain::Bedrock);
    if (const std::optional<Cells> other = sites_on_a_route(asked)) {
      // On ice or with fire, the other route may depend on that bedrock.
      if (task.rules.walks() && query.fires.empty()) untried = common_to(untried, *other);
    } else {
      found.push_back(cell);
    }
    grid.set(cell, task.grid.at(cell));
  }
  return {found.rbegin(), found.rend()};
}

/// A depth-first search from the goals, as if all were joined to one root, by Gabow's path-based
/// method: a cell's parent cuts it off if nothing below the cell has a way back to above the
/// parent. A new cell's neighbours that have been seen are all on the path, so a depth for each
/// cell is enough to find both its ways back and its parent.
class CutSearch {
 public:
  CutSearch(const Task& task, Movement::Buffers& buffers, const CellSet& starts)
      : task_(task), starts_(starts), movement_(task, 0, buffers), depths_(index_.count()) {}

  /// For each start that has a way to a goal, the cells that lie on every such way.
  std::map<Cell, Cells> cuts() && {
    for_each_winning_cell(task_, movement_.goals().cells(), [this](Cell cell) {
      const Cell inside{std::clamp(cell.row, 0, task_.grid.rows() - 1),
                        std::clamp(cell.col, 0, task_.grid.cols() - 1)};
      if (depths_[index_(inside)] == 0 && is_free(inside)) search_from(inside);
    });
    return std::move(cuts_);
  }

 private:
  // Along the rows first, as memory lies.
  static constexpr std::array<Cell, 8> kBeside{
      {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}}};
  static constexpr std::uint32_t kBlocked = ~std::uint32_t{0};

  /// A cell of the path at which a biconnected block may begin.
  struct Top {
    std::uint32_t depth;
    std::uint32_t starts_before;
  };

  bool is_free(Cell cell) const {
    return task_.planes.is_open(cell) && !movement_.is_avoided(cell);
  }

  /// The first neighbour whose depth passes the test, or else the cell itself.
  template <class Test>
  Cell find_beside(Cell cell, const Test& passes) {
    WAYGRID_UNROLL(8)
    for (std::size_t way = 0; way < kBeside.size(); ++way) {
      if (way == kDirections.size() && !has_diagonals_) break;
      const Cell next{cell.row + kBeside[way].row, cell.col + kBeside[way].col};
      if (passes(next, depths_[index_(next)])) return next;
    }
    return cell;
  }

  WAYGRID_FLATTEN void search_from(Cell cell) {
    std::uint32_t depth = 1;
    for (enter(cell, depth); depth != 0; countdown_.spend()) {
      const Cell child = find_beside(cell, [this](Cell next, std::uint32_t& seen) {
        if (seen == 0 && !is_free(next)) seen = kBlocked;
        return seen == 0;
      });
      if (child != cell) {
        enter(cell = child, ++depth);
        continue;
      }
      --depth;
      cell =
          find_beside(cell, [depth](Cell /*next*/, std::uint32_t seen) { return seen == depth; });
      if (tops_.back().depth <= depth) continue;
      for (std::size_t at = tops_.back().starts_before; depth != 0 && at < met_.size(); ++at) {
        met_[at]->push_back(cell);
      }
      tops_.pop_back();
    }
  }

  void enter(Cell cell, std::uint32_t depth) {
    depths_[index_(cell)] = depth;
    std::uint32_t highest = depth - 1;  // The least depth that it has a way back to.
    find_beside(cell, [&highest](Cell /*next*/, std::uint32_t seen) {
      if (seen != 0) highest = std::min(highest, seen);
      return false;
    });
    if (movement_.is_goal(cell) || (task_.query.to_edge && !inland_.contains(cell))) highest = 0;
    if (highest + 1 == depth) tops_.push_back({depth, static_cast<std::uint32_t>(met_.size())});
    while (tops_.back().depth > highest + 1) tops_.pop_back();
    if (starts_.contains(cell)) meet(cell);
  }

  WAYGRID_NOINLINE void meet(Cell start) { met_.push_back(&cuts_[start]); }

  const Task& task_;
  const CellSet& starts_;
  const bool has_diagonals_ = task_.rules.walk.diagonals == Diagonals::Always;
  const CellIndex index_{task_.grid};
  const CellBox inland_{{1, 1}, {task_.grid.rows() - 2, task_.grid.cols() - 2}};
  const Movement movement_;
  ZeroedArray<std::uint32_t> depths_;  // 0 until a cell has been seen.
  std::vector<Top> tops_;
  std::map<Cell, Cells> cuts_;
  std::vector<Cells*> met_;  // The starts' lists, in the order in which the search came to them.
  InterruptCountdown countdown_;
};

/// The query from one of its starts. The others stay exempt from `avoid`.
Query from_one_start(const Query& query, Cell start, const CellSet& starts) {
  Query one = query;
  one.starts = {start};
  std::erase_if(one.avoid, [&starts](Cell cell) { return starts.contains(cell); });
  return one;
}

/// The cost from each start: by a route each if they are few, and otherwise from one field.
std::vector<Chokepoints::OfStart> costs_from_starts(Solver& solver, const Task& task,
                                                    const CellSet& starts, bool has_field) {
  constexpr std::size_t kFewStarts = 4;
  const Query& query = task.query;
  Field field{task.grid.rows(), task.grid.cols()};
  if (has_field && query.starts.size() > kFewStarts && !query.partial) {
    field.values.resize(static_cast<std::size_t>(std::int64_t{field.rows} * field.cols));
    solver.field(task.grid, query, FieldKind::Goal, field.values);
  }
  std::vector<Chokepoints::OfStart> costs;
  for (const Cell start : query.starts) {
    std::optional<double>& cost = costs.emplace_back(Chokepoints::OfStart{start}).cost;
    if (field.values.empty()) cost = solver.cost(task.grid, from_one_start(query, start, starts));
    if (!field.values.empty() && !std::isnan(field[start])) cost = field[start];
  }
  return costs;
}

// Whether only terrain and avoided cells decide if there is a route, by moves that go both ways.
bool suits_one_pass(const Task& task) {
  constexpr Features kObstacles =
      features_named({"move", "breaks", "fire", "limit", "a puzzle cell"});
  // A diagonal move by an open side cell joins nothing new, unless that cell is avoided.
  constexpr Features kSides = features_named({"diagonals that need an open side cell", "avoid"});
  return (task.features & kObstacles) == 0 && (task.features & kSides) != kSides;
}

Chokepoints find_chokepoints(Solver& solver, const Task& task) {
  const Query& query = task.query;
  const CellSet starts(task.grid, query.starts);
  CellSet ends(task.grid, query.starts);
  for (const Cell goal : query.goals) ends.insert(goal);
  Chokepoints found;
  const bool is_one_pass = suits_one_pass(task);
  if (query.starts.size() > 1)
    found.by_start = costs_from_starts(solver, task, starts, is_one_pass);
  if (!is_one_pass) {
    for (Chokepoints::OfStart& each : found.by_start) {
      each.cells =
          chokepoints_by_trial(solver, task, ends, from_one_start(query, each.start, starts));
    }
    found.cells = chokepoints_by_trial(solver, task, ends, query);
    return found;
  }
  std::map<Cell, Cells> cuts = CutSearch(task, workspace_of(solver).spare, starts).cuts();
  for (auto& [start, cells] : cuts) {
    cells = building_sites(task, ends, std::move(cells));
    found.cells = start == cuts.begin()->first ? cells : common_to(found.cells, cells);
  }
  for (Chokepoints::OfStart& each : found.by_start) each.cells = cuts[each.start];
  return found;
}

}  // namespace
}  // namespace waygrid::detail

waygrid::Chokepoints waygrid::Solver::chokepoints(const Grid& grid, const Query& query) {
  using namespace detail;
  const InterruptScope scope(workspace_->says_stop);
  const Task task = task_to_analyse(*workspace_, grid, query);
  require_taken("chokepoints", kWalking | kSliding, task.rules.move);
  if (task.rules.walk.size != 1) {
    throw Error("chokepoints are for a runner of size 1", {}, Error::Kind::Unsupported);
  }
  if (query.treat.empty() || suits_one_pass(task)) return find_chokepoints(*this, task);
  Query plain = query;  // What is built on trial must be seen as bedrock.
  plain.treat.clear();
  return chokepoints(Planes(task.planes).into_grid(), plain);
}

waygrid::Chokepoints waygrid::chokepoints(const Grid& grid, const Query& query) {
  return Solver().chokepoints(grid, query);
}
