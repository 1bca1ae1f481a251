#include "generate/sketch.hpp"

#include <cmath>

#include "core/ranges.hpp"
#include "core/rules/rule_set.hpp"
#include "core/world/direction.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/planes.hpp"
#include "core/world/terrain.hpp"
#include "generate/shapes.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail {
namespace {

// The piece as it is or, for an arrow, one that points any way.
PuzzleCell turned_at_random(PuzzleCell piece, Random& random) {
  using Kind = PuzzleCell::Kind;
  if (piece.kind != Kind::Up) return piece;
  return {random.pick(std::array{Kind::Up, Kind::Down, Kind::Left, Kind::Right})};
}

Level bare_level(const Brief& brief, Random& random) {
  constexpr std::int32_t kLeastSideToFrame = 5;
  const std::int32_t usual_percent =
      RuleSet(*brief.rules).walks() ? random.between(25, 40) : random.between(12, 20);
  // With an open border, the way out is nearly always a straight line.
  const bool has_gaps = brief.confines.start_is_free && brief.confines.ends_on_border &&
                        std::min(brief.rows, brief.cols) >= kLeastSideToFrame;
  const std::int32_t frame = has_gaps ? 1 : brief.margin;
  Grid terrain = make_terrain(brief.shape, brief.rows - 2 * frame, brief.cols - 2 * frame,
                              brief.wall_percent.value_or(usual_percent), random);
  if (frame != 0) terrain = framed(terrain, has_gaps ? random.between(2, 4) : 0, random);
  if (!brief.base)
    return {std::move(terrain), {.to_edge = brief.confines.to_edge, .rules = *brief.rules}};
  Level filled = brief.base->level;
  for (const Cell cell : brief.base->blanks) filled.grid.set(cell, terrain.at(cell));
  return filled;
}

}  // namespace

Sketch::Sketch(const Brief& brief, Random& random)
    : level(bare_level(brief, random)), brief_(&brief), random_(&random) {
  thin_walls();
  scatter_everyone();
}

void Sketch::scatter_everyone() {
  const Confines& confines = brief_->confines;
  Query& query = level.query;
  if (!confines.start_is_free && !brief_->base) return confines.imply_ends(level);
  for (const Cell cell : std::exchange(pieces, {})) level.grid.set(cell, Terrain::Floor);
  std::vector<Cell> floor;
  std::vector<Cell> walls;
  for_each_cell(brief_->rows, brief_->cols, [&](Cell cell) {
    if (brief_->is_blank(cell))
      (level.grid.at(cell) == Terrain::Floor ? floor : walls).push_back(cell);
  });
  const auto take = [&] {
    std::vector<Cell>& cells = floor.empty() ? walls : floor;
    if (cells.empty()) return query.starts.front();  // A rink of one cell.
    const Cell cell = std::exchange(cells[random_->index_below(cells.size())], cells.back());
    cells.pop_back();
    level.grid.set(cell, Terrain::Floor);
    return cell;
  };
  if (confines.start_is_free) query.starts = {take()};
  if (confines.goal_is_free) query.goals = {take()};
  query.fires.resize(brief_->fixed_fires);
  for (std::int64_t lit = 0; lit < brief_->fires; ++lit) query.fires.push_back(take());
  for (const PuzzleCell piece : brief_->pieces) {
    pieces.push_back(take());
    level.grid.set_puzzle(pieces.back(), turned_at_random(piece, *random_));
  }
  confines.imply_ends(level);
}

void Sketch::mutate(std::span<const Cell> waypoints, const std::vector<std::size_t>& idle_pieces) {
  if (!pieces.empty() && random_->percent(50)) {
    const bool takes_idle = !idle_pieces.empty() && random_->percent(70);
    return move_piece(takes_idle ? random_->pick(idle_pieces) : random_->index_below(pieces.size()),
                      waypoints);
  }
  const std::span added_fires = std::span(level.query.fires).subspan(brief_->fixed_fires);
  const std::int32_t kind = random_->below(100);
  if (kind < 8 && brief_->confines.start_is_free) {
    move_someone(level.query.starts.front());
  } else if (kind < 16 && brief_->confines.goal_is_free) {
    move_someone(level.query.goals.front());
  } else if (kind < 24 && !added_fires.empty()) {
    move_someone(added_fires[random_->index_below(added_fires.size())]);
  } else {
    // Flips alone would fill the map until it is half wall, so some changes seek a wall to clear.
    flip(kind < 75 ? cell_near(waypoints, 1) : any_cell(), /*seeks_wall=*/kind >= 85);
  }
  brief_->confines.imply_ends(level);
}

void Sketch::aim_goal() {
  Query aimless = level.query;
  aimless.goals.clear();
  const Field away = field(level.grid, aimless, FieldKind::Start);
  double least_miss = std::numeric_limits<double>::infinity();
  std::int32_t ties = 0;
  for_each_cell(away.rows, away.cols, [&](Cell cell) {
    // With an infinite aim, the dearest cell is the nearest.
    const double miss = std::isinf(brief_->aim) ? -away[cell] : std::abs(brief_->aim - away[cell]);
    if (!(away[cell] > 0) || miss > least_miss || !is_standable(level.grid.at(cell))) return;
    if (!brief_->is_blank(cell) || contains(pieces, cell)) return;
    ties = miss < least_miss ? 1 : ties + 1;
    least_miss = miss;
    if (random_->below(ties) == 0) level.query.goals.front() = cell;
  });
}

std::vector<Cell> Sketch::added_walls() const {
  std::vector<Cell> walls;
  for_each_cell(brief_->rows, brief_->cols, [&](Cell cell) {
    if (level.grid.at(cell) == Terrain::Wall && brief_->is_blank(cell)) walls.push_back(cell);
  });
  random_->shuffle(walls);
  return walls;
}

Cell Sketch::any_cell() const {
  if (brief_->base) return random_->pick(brief_->base->blanks);
  const std::int32_t margin = brief_->margin;
  return {random_->between(margin, brief_->rows - 1 - margin),
          random_->between(margin, brief_->cols - 1 - margin)};
}

Cell Sketch::cell_near(std::span<const Cell> waypoints, std::int32_t reach) const {
  if (waypoints.size() < 2) return any_cell();
  const std::span move = waypoints.subspan(random_->index_below(waypoints.size() - 1));
  const auto about = [&](std::int32_t one, std::int32_t other) {
    return random_->between(std::min(one, other) - reach, std::max(one, other) + reach);
  };
  const Cell cell{about(move[0].row, move[1].row), about(move[0].col, move[1].col)};
  return brief_->is_blank(cell) ? cell : any_cell();
}

bool Sketch::is_vacant(Cell cell) const {
  const Query& query = level.query;
  return brief_->is_blank(cell) && !contains(query.starts, cell) && !contains(query.fires, cell) &&
         !contains(pieces, cell) && !(brief_->confines.goal_is_free && contains(query.goals, cell));
}

void Sketch::flip(Cell cell, bool seeks_wall) {
  constexpr int kTriesForAWall = 8;
  Grid& grid = level.grid;
  for (int tries = 0; seeks_wall && tries < kTriesForAWall; ++tries) {
    if (grid.at(cell) == Terrain::Floor) cell = any_cell();
  }
  if (!is_vacant(cell)) return;
  grid.set(cell, grid.at(cell) == Terrain::Floor ? Terrain::Wall : Terrain::Floor);
  if (grid.at(cell) == Terrain::Wall) thin_walls(cell);
}

void Sketch::move_someone(Cell& someone) {
  const Cell cell =
      random_->percent(50) ? neighbour(someone, random_->pick(kDirections)) : any_cell();
  if (!is_vacant(cell)) return;
  level.grid.set(cell, Terrain::Floor);
  someone = cell;
}

// A key is likeliest to matter a little way off the route, and any other piece on it.
void Sketch::move_piece(std::size_t piece, std::span<const Cell> waypoints) {
  const PuzzleCell::Kind kind = brief_->pieces[piece].kind;
  const bool is_key = kind == PuzzleCell::Kind::Key;
  if ((is_key || kind == PuzzleCell::Kind::Door) && !waypoints.empty() && random_->percent(60)) {
    return move_key_and_door(is_key ? piece : piece - 1, waypoints);
  }
  put_piece(piece, random_->percent(65) ? cell_near(waypoints, is_key ? 2 : 0) : any_cell());
  if (kind == PuzzleCell::Kind::Portal && random_->percent(50))
    put_piece(piece ^ 1U, cell_near(waypoints, 0));
}

// The door goes to a narrow place on the route, and its key to floor beside an earlier part.
void Sketch::move_key_and_door(std::size_t key, std::span<const Cell> waypoints) {
  constexpr int kTries = 12;
  const Planes& planes = Planes::of(level.grid);
  const auto is_narrow = [&planes](Cell cell) {
    const auto is_shut = [&](Direction way) { return !planes.is_open(neighbour(cell, way)); };
    return (is_shut(Direction::Up) && is_shut(Direction::Down)) ||
           (is_shut(Direction::Left) && is_shut(Direction::Right));
  };
  std::size_t door = random_->index_below(waypoints.size());
  for (int tries = 0; tries < kTries && !is_narrow(waypoints[door]); ++tries) {
    door = random_->index_below(waypoints.size());
  }
  const std::span<const Cell> earlier = waypoints.first(door);
  Cell spot = cell_near(earlier, 3);
  for (int tries = 0; tries < kTries && (!planes.is_open(spot) || contains(earlier, spot));
       ++tries) {
    spot = cell_near(earlier, 3);
  }
  put_piece(key + 1, waypoints[door]);
  put_piece(key, spot);
}

void Sketch::put_piece(std::size_t piece, Cell cell) {
  if (!is_vacant(cell)) return;
  level.grid.set(std::exchange(pieces[piece], cell), Terrain::Floor);
  level.grid.set_puzzle(cell, turned_at_random(brief_->pieces[piece], *random_));
}

void Sketch::thin_walls(Cell keep) {
  if (!brief_->max_walls) return;
  std::vector<Cell> walls = added_walls();
  std::stable_partition(walls.begin(), walls.end(), [keep](Cell cell) { return cell == keep; });
  for (; std::ssize(walls) > brief_->max_walls; walls.pop_back())
    level.grid.set(walls.back(), Terrain::Floor);
}

}  // namespace waygrid::detail
