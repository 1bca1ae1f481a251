// A* over the graph of jump points. A point is expanded once for each direction in which its least
// label arrives, so the best route that the graph describes is never lost to a tie. Goals are no
// part of the graph: each is tried directly from every point whose scans may have passed over it.
#include "core/search/jumps/jumps.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "core/search/shared/goal_heuristic.hpp"
#include "core/search/shared/label_scale.hpp"
#include "core/search/shared/map_sample.hpp"

namespace waygrid::detail::jumps {
namespace {

// Each start is scanned from afresh, and each goal is tried at every point.
constexpr std::size_t kMostEnds = 16;

// The graph knows nothing of avoided cells, but a best route that misses them all is still a best
// one. Each is checked against every leg.
constexpr std::size_t kMostAvoided = 256;

// Scans pay no heed to the goal, so across open ground they can cost far more than the route does.
// The search gives up at one that is longer than this, plus so many times the distance to the goal.
constexpr std::int64_t kLeastReach = 256;
constexpr std::int64_t kReachPerStep = 8;

// Among scattered walls, jumps are many and short, and the sweeps are several times faster. Where
// a sample of the map has not shown that, each branch of a fan spends this many steps of a credit,
// its length earns them back, and the search gives up when none is left.
constexpr std::int64_t kStepsPerBranch = 7;
constexpr std::int64_t kLeastCredit = 256;

// Scans heed no limit either. The sweeps cost little within this many steps.
constexpr std::int64_t kShortLimit = 64;

// The low bits of a key break ties in favour of the point nearest the goals.
constexpr int kTieBits = 12;
constexpr std::uint64_t kHighestLabel = std::uint64_t{1} << 50;

// Whether the diagonal moves and then the straight ones from one cell to another enter a third.
bool leg_enters(Cell from, Cell to, Cell cell) {
  const std::int32_t moves = std::max(std::abs(cell.row - from.row), std::abs(cell.col - from.col));
  return moves != 0 &&
         moves <= std::max(std::abs(to.row - from.row), std::abs(to.col - from.col)) &&
         cell.row == std::clamp(to.row, from.row - moves, from.row + moves) &&
         cell.col == std::clamp(to.col, from.col - moves, from.col + moves);
}

class JumpSearch {
 public:
  JumpSearch(JumpSpace& space, RouteRequest& request, const LabelScale& scale)
      : graph_(space.graph),
        queue_(space.queue),
        arrivals_(space.arrivals),
        reached_(space.reached),
        request_(request),
        query_(request.task.query),
        scale_(scale),
        heuristic_(request.task, request.targets, request.area, scale.open_ground()),
        tie_shift_(63 - std::countl_zero(scale.straight())),
        beyond_(scale.limit().value_or(kNone - 1) + 1) {
    const std::int64_t distance = manhattan(query_.starts.front(), query_.goals.front());
    reach_ = static_cast<std::int32_t>(
        std::min<std::int64_t>(kLeastReach + kReachPerStep * distance, JumpGraph::kFarthest));
    if (query_.limit)
      reach_ = static_cast<std::int32_t>(
          std::min<std::int64_t>(reach_, *query_.limit / request.task.rules.walk.step_cost));
    credit_ = kLeastCredit + distance;
    for (const PointId point : reached_) arrivals_[point] = {};
    reached_.clear();
    queue_.reset(0);
    graph_.follow(request.task.planes, reach_);
  }

  RouteAnswer run() {
    for (const Cell start : query_.starts) {
      const PointId point = graph_.point_at(start);
      make_room();
      if (arrivals_[point].label == kNone) reached_.push_back(point);
      arrivals_[point] = {0, point, kEveryWay, 0};
      for (const Cell goal : query_.goals) try_goal(point, goal);
    }
    for (const Cell start : query_.starts) {
      if (heuristic_(start) < beyond_ &&
          !offer_jumps(graph_.point_at(start), graph_.fan_of_start(start)))
        return {};
    }
    while (!queue_.empty()) {
      const IndexedHeap::Entry next = queue_.pop();
      const std::uint64_t estimate = next.key >> kTieBits;
      if (estimate >= beyond_) break;
      if (estimate > scale_.ceiling() || !expand(next.item)) return {};
      if (const std::optional<SearchEnd> end = request_.spend(1)) return {*end};
    }
    if (best_ == kNone) return {SearchEnd::Exhausted};
    if (best_ > scale_.ceiling() || meets_avoided_cell()) return {};
    if (!request_.wants_route) return {SearchEnd::Found, scale_.cost_of(best_)};
    std::string letters;
    const Cell start = for_each_leg([&](Cell from, Cell to) {
      const auto [diagonal, straight] = stretches_between(from, to, true);
      for (const Stretch each : {straight, diagonal})
        letters.append(static_cast<std::size_t>(each.moves), letter_of(each.way));
    });
    std::reverse(letters.begin(), letters.end());
    return request_.found(start, goal_, std::move(letters), scale_.cost_of(best_));
  }

 private:
  static constexpr std::uint64_t kNone = Arrival{}.label;
  static constexpr std::uint8_t kEveryWay = 15;

  void make_room() {
    if (arrivals_.size() >= graph_.size()) return;
    arrivals_.resize(2 * graph_.size());
    queue_.grow(arrivals_.size());
  }

  std::uint64_t weight_of(std::int32_t diagonals, std::int32_t straights) const {
    return static_cast<std::uint64_t>(diagonals) * scale_.diagonal() +
           static_cast<std::uint64_t>(straights) * scale_.straight();
  }

  void try_goal(PointId point, Cell goal) {
    const auto [diagonal, straight] = stretches_between(graph_.cell_of(point), goal, true);
    const std::uint64_t label = arrivals_[point].label + weight_of(diagonal.moves, straight.moves);
    if (label >= beyond_ || !graph_.is_direct(graph_.cell_of(point), goal)) return;
    best_ = beyond_ = label;
    goal_ = goal;
    last_point_ = point;
  }

  // Returns false to give up.
  bool expand(PointId point) {
    for (unsigned ways = std::exchange(arrivals_[point].waiting, 0); ways != 0; ways &= ways - 1) {
      const Fan& fan = graph_.fan_of(point, static_cast<Direction>(std::countr_zero(ways)));
      for (const Cell goal : query_.goals) {
        if (fan.scanned.contains(goal)) try_goal(point, goal);
      }
      if (!offer_jumps(point, fan)) return false;
    }
    return true;
  }

  WAYGRID_INLINE bool offer_jumps(PointId from, const Fan& fan) {
    credit_ += fan.longest - (fan.count - 1) * kStepsPerBranch;
    if (fan.longest > reach_ || credit_ < 0) return false;
    make_room();
    const std::uint64_t so_far = arrivals_[from].label;
    for (const Jump jump : graph_.jumps_of(fan)) {
      const std::uint64_t label = so_far + weight_of(jump.diagonals, jump.straights);
      Arrival& arrival = arrivals_[jump.point];
      if (label > arrival.label) continue;
      const auto way = static_cast<std::uint8_t>(1U << jump.way_in);
      if (label < arrival.label) {
        if (arrival.label == kNone) reached_.push_back(jump.point);
        arrival = {label, from, way, way};
      } else if ((arrival.ways_in & way) == 0) {
        arrival.ways_in |= way;
        arrival.waiting |= way;
      } else {
        continue;
      }
      const std::uint64_t left = heuristic_(graph_.cell_of(jump.point));
      const std::uint64_t tie = std::min<std::uint64_t>(left >> tie_shift_, (1U << kTieBits) - 1);
      queue_.offer({(label + left) << kTieBits | tie, jump.point});
    }
    return true;
  }

  // Calls `visit(from, to)` for each leg of the best route, from the last, and returns its start.
  template <class Visit>
  Cell for_each_leg(Visit visit) const {
    Cell to = goal_;
    for (PointId point = last_point_;; point = arrivals_[point].parent) {
      const Cell from = graph_.cell_of(point);
      visit(from, std::exchange(to, from));
      if (arrivals_[point].label == 0) return from;
    }
  }

  bool meets_avoided_cell() const {
    if (query_.avoid.empty()) return false;
    bool meets = false;
    for_each_leg([&](Cell from, Cell to) {
      if (meets || !CellBox::around(std::array{from, to}).contains_any(query_.avoid)) return;
      for (const Cell cell : query_.avoid) meets |= cell != goal_ && leg_enters(from, to, cell);
    });
    return meets;
  }

  JumpGraph& graph_;
  IndexedHeap& queue_;
  std::vector<Arrival>& arrivals_;
  std::vector<PointId>& reached_;
  RouteRequest& request_;
  const Query& query_;
  const LabelScale& scale_;
  GoalHeuristic<std::uint64_t> heuristic_;
  int tie_shift_;
  std::uint64_t beyond_;  // The least estimate that is of no use.
  std::int32_t reach_;
  std::int64_t credit_;
  std::uint64_t best_ = kNone;
  Cell goal_;
  PointId last_point_ = 0;
};

}  // namespace

RouteAnswer find_route(JumpSpace& space, RouteRequest& request) {
  const Task& task = request.task;
  const Query& query = task.query;
  if (task.rules.walk.diagonals != Diagonals::Clear || query.avoid.size() > kMostAvoided ||
      query.starts.size() > kMostEnds || query.goals.size() > kMostEnds ||
      (query.limit && *query.limit / task.rules.walk.step_cost <= kShortLimit)) {
    return {};
  }
  const LabelScale scale(task, kWideRoot, kHighestLabel);
  if (scale.diagonal() <= scale.straight() || scale.diagonal() >= 2 * scale.straight()) return {};
  const EditLog& log = task.planes.edits();
  if (const std::pair version(log.identity(), log.count()); version != space.sampled) {
    space.is_speckled = is_speckled(task.planes);
    space.sampled = version;
  }
  if (space.is_speckled) return {};
  return JumpSearch(space, request, scale).run();
}

}  // namespace waygrid::detail::jumps
