#include "core/search/keys/key_graph.hpp"

#include <algorithm>
#include <array>

#include "core/search/states/best_first.hpp"

namespace waygrid::detail {
namespace {

/// Breadth-first searches of the floor, which enter the stops (keys and doors) but go no further.
class FloorPaths {
 public:
  /// A cell's place in `CellIndex`.
  using Place = std::uint32_t;

  struct Tree {
    struct Leaf {
      Place place;
      std::uint32_t moves;
    };
    std::vector<Leaf> stops;
    std::optional<Leaf> nearest_goal;
    std::vector<std::uint8_t> codes;
  };

  FloorPaths(const Task& task, std::span<const Cell> stops)
      : index_(task.grid), blank_(index_.count(), kClosed), queue_(index_.count() + 1) {
    const auto stride = static_cast<Place>(task.grid.cols() + 2);
    steps_ = {Place{0} - stride, stride, Place{0} - 1, 1};
    const Tiling& tiling = task.planes.tiling();
    for (std::int32_t row = 0; row < task.grid.rows(); ++row) {
      // A tile has a byte for each column, so a row is one bit of each of a run of bytes.
      const auto* const columns =
          reinterpret_cast<const std::uint8_t*>(task.planes.open() + tiling.tile_of({row, 0}));
      const auto bit = static_cast<std::uint8_t>(1U << (row % kTileSide));
      std::transform(columns, columns + task.grid.cols(), &blank_[place_of({row, 0})],
                     [bit](std::uint8_t column) { return (column & bit) != 0 ? kFloor : kClosed; });
    }
    for (const Cell goal : task.query.goals) blank_[goals_.emplace_back(place_of(goal))] = kGoal;
    std::sort(goals_.begin(), goals_.end());
    for (const Cell stop : stops) blank_[place_of(stop)] = kStop;
  }

  Place place_of(Cell cell) const { return static_cast<Place>(index_(cell)); }
  Cell cell_at(Place place) const { return index_.cell_at(place); }

  /// A source may be left even if it is a stop.
  Tree search_from(std::span<const Cell> sources) {
    Tree tree{.stops = {}, .nearest_goal = {}, .codes = blank_};
    std::uint8_t* const codes = tree.codes.data();
    Place* tail = add_sources(sources, tree);
    const std::array<Place, 4> steps = steps_;  // A store of a byte might change the member.
    std::uint32_t moves = 1;
    for (const Place* head = queue_.data(); head != tail; ++moves) {
      heed_interrupt((tail - head) / 4 + 1);
      for (const Place* const end = tail; head != end; ++head) {
        const Place from = *head;
        for (std::size_t way = 0; way < steps.size(); ++way) {
          const Place place = from + steps[way];
          const std::uint8_t code = codes[place];
          if (code >= kClosed) continue;
          codes[place] = static_cast<std::uint8_t>(kEntered + way);
          if (code != kStop) *tail++ = place;
          if (code != kFloor) note_leaf(tree, code, {place, moves});
        }
      }
    }
    return tree;
  }

  /// Adds the moves from a source to `place`, last first, and returns that source.
  Place trace_back(const Tree& tree, Place place, std::string& letters) const {
    while (tree.codes[place] != kSource) {
      const std::size_t way = tree.codes[place] - std::size_t{kEntered};
      letters += letter_of(kDirections[way]);
      place -= steps_[way];
    }
    return place;
  }

 private:
  // A cell that has been entered has `kEntered` + the direction.
  static constexpr std::uint8_t kFloor = 0;
  static constexpr std::uint8_t kGoal = 1;
  static constexpr std::uint8_t kStop = 2;
  static constexpr std::uint8_t kClosed = 3;
  static constexpr std::uint8_t kSource = 4;
  static constexpr std::uint8_t kEntered = 5;

  // Returns the end of the queue.
  Place* add_sources(std::span<const Cell> sources, Tree& tree) {
    Place* tail = queue_.data();
    for (const Cell source : sources) {
      const Place place = place_of(source);
      if (tree.codes[place] == kSource) continue;
      if (tree.codes[place] == kStop) tree.stops.push_back({place, 0});
      if (std::binary_search(goals_.begin(), goals_.end(), place)) tree.nearest_goal = {place, 0};
      tree.codes[*tail++ = place] = kSource;
    }
    return tail;
  }

  static void note_leaf(Tree& tree, std::uint8_t code, Tree::Leaf leaf) {
    if (code == kStop) tree.stops.push_back(leaf);
    if (code == kGoal && !tree.nearest_goal) tree.nearest_goal = leaf;
  }

  CellIndex index_;
  std::array<Place, 4> steps_;  // Unsigned sums wrap.
  std::vector<std::uint8_t> blank_;
  std::vector<Place> goals_;
  std::vector<Place> queue_;
};

/// A node for each stop, in row order, then one for the starts and one for the goals.
class KeyGraph {
 public:
  struct State {
    std::uint32_t node;
    std::uint32_t keys;
    std::uint32_t parent;  // In the list of settled states.
  };
  using Cost = std::int64_t;

  explicit KeyGraph(RouteRequest& request)
      : request_(request),
        task_(request.task),
        movement_(request.movement()),
        stops_(stops_of(task_, movement_)),
        starts_(static_cast<std::uint32_t>(stops_.size())),
        goals_(starts_ + 1),
        floor_(task_, stops_),
        trees_(goals_) {}

  bool wins(const State& state) const { return state.node == goals_; }

  RouteAnswer route_to(State state, const std::vector<State>& settled) const {
    std::string letters;
    const FloorPaths::Place end = trees_[settled[state.parent].node]->nearest_goal->place;
    FloorPaths::Place place = end;
    while (state.node != starts_) {
      state = settled[state.parent];
      place = floor_.trace_back(*trees_[state.node], place, letters);
    }
    std::reverse(letters.begin(), letters.end());
    const detail::Cost cost{std::ssize(letters)};
    return request_.found(floor_.cell_at(place), floor_.cell_at(end), std::move(letters), cost);
  }

  std::uint64_t index_count() const { return std::uint64_t{goals_ + 1} << movement_.key_count(); }
  bool is_sparse() const { return index_count() > kMostDenseStates; }
  std::uint64_t index_of(const State& state) const {
    return std::uint64_t{state.keys} * (goals_ + 1) + state.node;
  }

  template <class Offer>
  void for_each_start(const Offer& offer) const {
    offer({starts_, 0, 0}, 0);
  }

  /// `from.parent` must be its own place in the list.
  template <class Offer>
  void for_each_move(const State& from, Cost cost, const Offer& offer) {
    std::optional<FloorPaths::Tree>& tree = trees_[from.node];
    if (!tree) {
      tree = floor_.search_from(from.node == starts_ ? std::span(task_.query.starts)
                                                     : std::span(&stops_[from.node], 1));
      // From here on a leaf's place is its node.
      for (FloorPaths::Tree::Leaf& leaf : tree->stops)
        leaf.place = node_at(floor_.cell_at(leaf.place));
    }
    moves_tried_ += tree->stops.size();
    if (moves_tried_ > kMostMoves) refuse_for_too_many_keys();
    for (const auto [node, moves] : tree->stops) {
      const Cell cell = stops_[node];
      if ((movement_.key_to_enter(cell) & ~from.keys) != 0) continue;
      offer({node, from.keys | movement_.key_at(cell), from.parent}, cost + moves);
    }
    if (tree->nearest_goal && movement_.has_keys_to_win(from.keys)) {
      offer({goals_, 0, from.parent}, cost + tree->nearest_goal->moves);
    }
  }

 private:
  static constexpr std::uint64_t kMostDenseStates = std::uint64_t{1} << 24;
  static constexpr std::size_t kMostMoves = std::size_t{1} << 24;  // Each may wait in the queue.

  static std::vector<Cell> stops_of(const Task& task, const Movement& movement) {
    std::vector<Cell> stops;
    task.planes.puzzle().for_each([&](Cell cell) {
      if (movement.key_at(cell) != 0 || movement.key_to_enter(cell) != 0) stops.push_back(cell);
    });
    return stops;
  }

  std::uint32_t node_at(Cell cell) const {
    return static_cast<std::uint32_t>(std::lower_bound(stops_.begin(), stops_.end(), cell) -
                                      stops_.begin());
  }

  RouteRequest& request_;
  const Task& task_;
  const Movement& movement_;
  const std::vector<Cell> stops_;
  const std::uint32_t starts_;
  const std::uint32_t goals_;
  FloorPaths floor_;
  std::vector<std::optional<FloorPaths::Tree>> trees_;
  std::size_t moves_tried_ = 0;
};

}  // namespace

std::int64_t work_of_key_graph(const Task& task, const Movement& movement) {
  // Each stop may cost a search of the map and a byte a cell, where each set of keys would.
  constexpr std::int64_t kMostBytes = std::int64_t{1} << 26;
  constexpr std::int64_t kSearchesForEachSet = 8;
  constexpr std::int64_t kCellsPerWork = 8;
  const PuzzleLayer& puzzle = task.planes.puzzle();
  const std::int64_t stops = puzzle.size();
  const auto cells = static_cast<std::int64_t>(CellIndex(task.grid).count());
  const bool pays = puzzle.has_only_keys_and_doors() &&
                    stops <= kSearchesForEachSet << movement.key_count() &&
                    stops + 8 <= kMostBytes / cells;
  return pays ? stops * cells / kCellsPerWork : 0;
}

RouteAnswer find_route_in_key_graph(RouteRequest& request) {
  KeyGraph graph(request);
  BestFirst<KeyGraph> search;
  search.begin(graph);
  std::vector<KeyGraph::State> settled;
  while (KeyGraph::State* const state = search.next()) {
    if (graph.wins(*state)) return graph.route_to(*state, settled);
    settled.push_back(*state);
    state->parent = static_cast<std::uint32_t>(settled.size() - 1);
    search.expand(*state);
  }
  return {SearchEnd::Exhausted};
}

}  // namespace waygrid::detail
