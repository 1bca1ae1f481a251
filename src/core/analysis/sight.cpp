// Straight lines between the centres of cells: `visible`, and `smooth`, which is made of it.
#include <algorithm>

#include "core/analysis/bisection.hpp"
#include "core/analysis/inquiry.hpp"
#include "core/rules/settings_table.hpp"

namespace waygrid {

using namespace detail;

namespace {

class Sight {
 public:
  /// With no `seen` planes, each place is worked out when a line comes to it.
  Sight(const Grid& grid, const Query& query, const Planes* seen, AvoidedPlaces& avoided)
      : task_(resolve(grid, query, seen)),
        viewpoint_(seen != nullptr ? Viewpoint(Query{}) : Viewpoint(query)),
        avoided_(avoided),
        keys_(keys_held_in(query)) {
    require_solvable(task_);
    if (!query.avoid.empty()) avoided.assign(task_);
  }

  bool visible(Cell from, Cell to) const {
    for (const Cell end : {from, to}) require_inside(task_.grid, "cell", end);
    return is_clear(from, to, Grid::kMaxCost);
  }

  std::vector<Cell> smooth(const Route& route) const {
    require_plain_ground();
    const std::vector<Cell> cells = waypoints(task_.grid, task_.query, route);
    std::vector<std::int64_t> costs(cells.size());
    for (std::size_t at = 0; at < cells.size(); ++at) {
      heed_interrupt_at(at);
      require_inside(task_.grid, "cell", cells[at]);
      costs[at] = viewpoint_.place(task_.planes, cells[at]).cost;
    }
    const auto joins = [&](std::int64_t from, std::int64_t to) {
      const std::int64_t dearest = *std::max_element(costs.begin() + from, costs.begin() + to + 1);
      return is_clear(cells.begin()[from], cells.begin()[to], dearest);
    };
    // Each line is stretched in doubling strides, so a long one is not walked once for each cell.
    // Whenever the corner before it turns out to be needless, it is stretched from the one before.
    std::vector<std::int64_t> kept{0};
    for (std::int64_t to = 1; to < std::ssize(cells);) {
      const auto is_too_far = [&](std::int64_t at) { return !joins(kept.back(), at); };
      to = first_to_pass(to + 1, std::ssize(cells), is_too_far) - 1;
      if (kept.size() > 1 && joins(kept.end()[-2], to)) {
        kept.pop_back();
      } else {
        kept.push_back(to++);
      }
    }
    std::vector<Cell> corners;
    corners.reserve(kept.size());
    for (const std::int64_t at : kept) corners.push_back(cells.begin()[at]);
    return corners;
  }

 private:
  // Under these, it matters where or when the runner passes, and a short cut would change that.
  void require_plain_ground() const {
    require_taken("smooth", kWalking, task_.rules.move);
    constexpr Features kUneven = features_named({"breaks", "fire", "'to edge'", "a puzzle cell"});
    if (const Features found = task_.features & kUneven; found != 0) {
      const auto bit = static_cast<std::size_t>(std::countr_zero(found));
      throw Error(fill_in("smooth does not take {}", describe_feature(task_, bit)), {},
                  Error::Kind::Unsupported);
    }
  }

  bool is_clear(Cell from, Cell to, std::int64_t dearest) const {
    const auto is_free = [&](Cell cell) {
      const SeenCell seen = viewpoint_.place(task_.planes, cell);
      return is_standable(seen.terrain) && seen.cost <= dearest &&
             (task_.query.avoid.empty() || !avoided_.set.contains(cell)) &&
             (!task_.planes.has_puzzle_cells() || lets_line_through(cell, from, to));
    };
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t cols = std::abs(to.col - from.col);
    // Positive if the line leaves the cell by its top or bottom, and 0 if by a corner.
    std::int64_t lean = rows - cols;
    InterruptCountdown countdown;
    for (Cell at = from; is_free(at); countdown.spend()) {
      if (at == to) return true;
      const Cell ahead = step_towards(at, to);
      if (lean == 0 && !(is_free({ahead.row, at.col}) && is_free({at.row, ahead.col}))) break;
      at = {lean >= 0 ? ahead.row : at.row, lean <= 0 ? ahead.col : at.col};
      lean += (lean <= 0 ? 2 * rows : 0) - (lean >= 0 ? 2 * cols : 0);
    }
    return false;
  }

  bool lets_line_through(Cell cell, Cell from, Cell to) const {
    const PuzzleCell here = task_.planes.puzzle_at(cell);
    if (here.kind == PuzzleKind::Door) return (keys_ & set_of(here.letter)) != 0;
    if (here.kind == PuzzleKind::Portal) return cell == from || cell == to;
    const bool is_column = from.col == to.col;
    const Direction way =
        is_column || from.row == to.row ? direction_along(is_column, from < to) : Direction::UpLeft;
    return from == to || lets_through(here, way);
  }

  const Task task_;
  const Viewpoint viewpoint_;
  const AvoidedPlaces& avoided_;
  const LetterSet keys_;
};

}  // namespace

bool Solver::visible(const Grid& grid, const Query& query, Cell from, Cell to) {
  const InterruptScope scope(workspace_->says_stop);
  const Planes* const seen = workspace_->views.seen_in(grid, query);
  return Sight(grid, query, seen, workspace_->direct).visible(from, to);
}

std::vector<Cell> Solver::smooth(const Grid& grid, const Query& query, const Route& route) {
  const InterruptScope scope(workspace_->says_stop);
  const Planes* const seen = workspace_->views.seen_in(grid, query);
  return Sight(grid, query, seen, workspace_->direct).smooth(route);
}

bool visible(const Grid& grid, const Query& query, Cell from, Cell to) {
  AvoidedPlaces avoided;
  return Sight(grid, query, nullptr, avoided).visible(from, to);
}

std::vector<Cell> smooth(const Grid& grid, const Query& query, const Route& route) {
  AvoidedPlaces avoided;
  return Sight(grid, query, nullptr, avoided).smooth(route);
}

}  // namespace waygrid
